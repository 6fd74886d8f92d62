#include "ui/button.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/tooltip.h"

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

static Colour face_colour(Button button, Interaction interaction)
{
    if (button.chosen)
        return COLOUR_LINEN;
    if (button.disabled)
        return colour_mix(COLOUR_PANEL, COLOUR_RAISED, 0.4F);
    Colour face = button.primary ? COLOUR_PRIMARY : COLOUR_RAISED;
    if (interaction.held && interaction.hovered)
        return colour_mix(face, COLOUR_INK, 0.3F);
    return interaction.focused ? colour_mix(face, COLOUR_GOLD, 0.14F) : face;
}

static void draw_content(Canvas *canvas, Rect box, Button button)
{
    Colour ink = button.chosen ? COLOUR_INK : button.disabled ? COLOUR_RULE : COLOUR_LINEN;
    float size = button.text_size > 0 ? button.text_size : fminf(21, roundf(box.h * 0.5F));
    box = rect_inset(box, 4, 0);
    if (button.detail) {
        box = rect_inset(box, 4, 5);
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
        ui_face(ui, box, face_colour(button, interaction), interaction.focused);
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
