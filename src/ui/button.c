#include "ui/button.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/plank.h"
#include "ui/tooltip.h"

enum { FULL_PLANK_HEIGHT = 36 };

#define PALE_WOOD 0xFFA66D39U
#define BRIGHT_GOLD 0xFFFFDF80U

static const char *name_of(Button button)
{
    const char *names[] = {button.name, button.label, button.tip, button.icon};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i])
            return names[i];
    return NULL;
}

Interaction ui_button_interact(Ui *ui, Rect box, Button button)
{
    Interaction interaction = ui_interact_named(ui, box, name_of(button));
    ui_last_control(ui)->disabled = button.disabled;
    ui_last_control(ui)->chosen = button.chosen;
    interaction.clicked |= ui_key(ui, button.key);
    if (button.tip && interaction.focused)
        tooltip_show(ui, box, button.tip, button.tip_body,
                     button.key ? button.key : button.key_shown);
    if (interaction.clicked)
        ui_sound(ui, button.disabled ? SOUND_REFUSE : SOUND_CLICK);
    interaction.clicked &= !button.disabled;
    return interaction;
}

static float text_size(Rect box, Button button)
{
    return button.text_size > 0 ? button.text_size : fminf(21, roundf(box.h * 0.5F));
}

static bool has_room_for_studs(Canvas *canvas, Rect box, Button button)
{
    float size = text_size(box, button);
    float words = text_width(canvas, button.label, BOLD(size, 0, ALIGN_CENTRE));
    return box.h >= FULL_PLANK_HEIGHT && !button.detail &&
           words + (button.icon ? 1.5F * size : 0) < box.w - 2 * PLANK_STUD_ROOM * box.h;
}

static Plank plank_for(Canvas *canvas, Rect box, Button button, Interaction interaction)
{
    Plank plank = {.wood = button.primary ? COLOUR_MADDER : COLOUR_BARK,
                   .trim = button.primary ? COLOUR_BRASS : PALE_WOOD,
                   .pointed = button.label && box.w > 2.4F * box.h,
                   .focused = interaction.focused};
    plank.studded = plank.pointed && has_room_for_studs(canvas, box, button);
    if (button.chosen) {
        plank.wood = COLOUR_LINEN;
        plank.trim = COLOUR_MADDER;
    } else if (button.disabled) {
        plank.wood = colour_mix(COLOUR_PANEL, COLOUR_RAISED, 0.5F);
        plank.trim = COLOUR_RAISED;
    } else if (interaction.held && interaction.hovered) {
        plank.wood = colour_mix(plank.wood, COLOUR_INK, 0.3F);
    } else if (interaction.focused) {
        plank.wood = colour_mix(plank.wood, COLOUR_GOLD, 0.1F);
    }
    plank.trim = interaction.focused ? BRIGHT_GOLD : plank.trim;
    return plank;
}

static void draw_content(Canvas *canvas, Rect box, Button button)
{
    Colour ink = button.chosen ? COLOUR_INK : button.disabled ? COLOUR_RULE : COLOUR_LINEN;
    float size = text_size(box, button);
    box = rect_inset(box, button.label ? 6 : 4, 0);
    if (button.detail) {
        box = rect_inset(box, 10, box.h > BUTTON_HEIGHT ? 8 : 5);
        text_draw_line(canvas, rect_cut_bottom(&box, 19), button.detail,
                       PLAIN(14, button.disabled ? ink : colour_faded(ink, 0.8F), ALIGN_CENTRE));
    }
    TextStyle style = BOLD(size, ink, ALIGN_CENTRE);
    float label = button.label ? text_width(canvas, button.label, style) : 0;
    if (button.icon) {
        float icon = button.label ? size : roundf(fminf(box.w, box.h) * 0.62F);
        float gap = button.label ? size / 2 : 0;
        box = rect_around(rect_centre(box), fminf(box.w, icon + gap + label), box.h);
        vector_icon(canvas, button.icon, rect_centre(rect_cut_left(&box, icon)), icon, ink);
        rect_cut_left(&box, gap);
    }
    if (button.label)
        text_draw_line(canvas, box, button.label, style);
}

void ui_face(Ui *ui, Rect box, Colour colour, bool focused)
{
    vector_box(ui->canvas, (Rect){box.x, box.y + 2, box.w, box.h}, BUTTON_CORNER,
               colour_faded(COLOUR_INK, 0.6F));
    vector_box(ui->canvas, box, BUTTON_CORNER, colour);
    if (focused)
        vector_outline(ui->canvas, box, BUTTON_CORNER, 2, COLOUR_GOLD);
}

static void draw_switch(Canvas *canvas, Rect box, Button button, bool focused)
{
    enum { TICK_BOX = 22, TICK = 16, CORNER = 4, ICON = 22 };
    Rect tick = rect_around(rect_centre(rect_cut_left(&box, TICK_BOX)), TICK_BOX, TICK_BOX);
    vector_box(canvas, tick, CORNER, button.chosen ? COLOUR_LINEN : COLOUR_INK);
    vector_outline(canvas, tick, CORNER, focused ? 2 : 1, focused ? COLOUR_GOLD : COLOUR_RULE);
    if (button.chosen)
        vector_icon(canvas, "check", rect_centre(tick), TICK, COLOUR_INK);
    Colour ink = focused ? COLOUR_LINEN : COLOUR_MUTED;
    if (button.label)
        text_draw_line(canvas, rect_inset(box, BUTTON_GAP, 0), button.label,
                       BOLD(button.text_size, ink, ALIGN_LEFT));
    else
        vector_icon(canvas, button.icon, rect_centre(box), ICON, ink);
}

bool ui_button(Ui *ui, Rect box, Button button)
{
    Interaction interaction = ui_button_interact(ui, box, button);
    if (button.is_switch) {
        draw_switch(ui->canvas, box, button, interaction.focused);
    } else {
        plank_draw(ui->canvas, box, plank_for(ui->canvas, box, button, interaction));
        draw_content(ui->canvas, box, button);
    }
    return interaction.clicked;
}

Rect ui_next_row(Rect *column)
{
    Rect row = rect_cut_top(column, BUTTON_HEIGHT);
    rect_cut_top(column, BUTTON_GAP);
    return row;
}
