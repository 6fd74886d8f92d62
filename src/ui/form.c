#include "ui/form.h"

#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/tooltip.h"

enum { TEXT_SIZE = 18, ARROW_WIDTH = 30, ARROW_SIZE = 16, ROOMY_STEPPER = 270 };
enum { READOUT_WIDTH = 68, TRACK_MARGIN = 20, TRACK_HEIGHT = 6, KNOB_RADIUS = 9 };

Rect ui_form_row(Ui *ui, Rect *column, const char *label, float label_width)
{
    Rect row = rect_cut_top(column, ui_target(ui, FORM_ROW_HEIGHT));
    rect_cut_top(column, FORM_GAP);
    ui_name_next(ui, label);
    text_draw_line(ui->canvas, rect_cut_left(&row, label_width - FORM_GAP), label,
                   BOLD(TEXT_SIZE, COLOUR_MUTED, ALIGN_LEFT));
    rect_cut_left(&row, FORM_GAP);
    return row;
}

static Interaction declare_dial(Ui *ui, Rect box, Dial dial)
{
    if (!ui->next.name[0])
        ui_name_next(ui, dial.tip ? dial.tip : dial.text);
    Interaction interaction = ui_interact(ui, box);
    ui_note_value(ui, dial.text);
    ui->arrows_taken |= interaction.focused;
    ui_face(ui, box, COLOUR_RAISED, interaction.focused);
    if (interaction.focused && dial.tip)
        tooltip_show(ui, box, dial.tip, dial.tip_body, KEY_NONE);
    return interaction;
}

static int arrow_keys(const Ui *ui, Interaction interaction)
{
    return interaction.focused ? ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT) : 0;
}

/* Returns whether it was clicked. */
static bool arrow(Ui *ui, Rect box, const char *icon, bool usable, Interaction interaction)
{
    bool pointed = interaction.hovered && ui_points_at(ui, box);
    Colour lit = pointed ? COLOUR_GOLD : COLOUR_LINEN;
    vector_icon(ui->canvas, icon, rect_centre(box), ARROW_SIZE, usable ? lit : COLOUR_RULE);
    return pointed && interaction.clicked && ui->input->now.released == MOUSE_LEFT;
}

int ui_stepper(Ui *ui, Rect box, Dial dial)
{
    Interaction interaction = declare_dial(ui, box, dial);
    int step = arrow_keys(ui, interaction);
    float side = box.w > ROOMY_STEPPER ? ui_target(ui, ARROW_WIDTH) : ARROW_WIDTH;
    step -= arrow(ui, rect_cut_left(&box, side), "left", dial.value > dial.least, interaction);
    step += arrow(ui, rect_cut_right(&box, side), "right", dial.value < dial.most, interaction);
    text_draw_label(ui->canvas, box, dial.text, BOLD(TEXT_SIZE, COLOUR_LINEN, ALIGN_CENTRE));

    int value = CLAMP(dial.value + step, dial.least, dial.most);
    if (interaction.clicked && step == 0)
        value = value == dial.most ? dial.least : value + 1;
    if (value != dial.value)
        ui_sound(ui, SOUND_CLICK);
    return value;
}

static void draw_track(Canvas *canvas, Rect track, float share)
{
    Rect filled = {track.x, track.y, track.w * share, track.h};
    vec2s knob = VEC2(filled.x + filled.w, rect_centre(track).y);
    vector_box(canvas, track, TRACK_HEIGHT / 2.0F, COLOUR_INK);
    if (filled.w > TRACK_HEIGHT)
        vector_box(canvas, filled, TRACK_HEIGHT / 2.0F, COLOUR_THREAD);
    vector_disc(canvas, knob, KNOB_RADIUS + 2, COLOUR_INK);
    vector_disc(canvas, knob, KNOB_RADIUS, COLOUR_LINEN);
}

int ui_slider(Ui *ui, Rect box, Dial dial)
{
    text_draw_line(ui->canvas, rect_cut_right(&box, READOUT_WIDTH), dial.text,
                   BOLD(TEXT_SIZE, COLOUR_LINEN, ALIGN_RIGHT));
    Interaction interaction = declare_dial(ui, box, dial);
    Rect track = rect_around(rect_centre(box), box.w - 2 * TRACK_MARGIN, TRACK_HEIGHT);
    float range = (float)(dial.most - dial.least);
    int step = arrow_keys(ui, interaction);
    int value = dial.value;
    if (interaction.held)
        value = dial.least + (int)lroundf((ui->pointer.x - track.x) / track.w * range);
    else if (step != 0)
        value = (step > 0 ? value + dial.key_step : value - 1) / dial.key_step * dial.key_step;
    value = CLAMP(value, dial.least, dial.most);
    draw_track(ui->canvas, track, (float)(value - dial.least) / range);
    if (value != dial.value)
        ui_wake_in(ui, 0); /* Its text is a frame behind. */
    return value;
}
