#include "screens/editor/sidebar/form.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/form.h"
#include "ui/tooltip.h"

enum { LABEL_WIDTH = 112, LABEL_SIZE = 15, SMALL_LABEL_SIZE = 13, BUTTON_TEXT_SIZE = 16 };
enum { HEADING_HEIGHT = 30, CAPTION_HEIGHT = 20, NUDGE_WIDTH = 32, STORY_LINES = 3 };
enum { NUMBER_BYTES = 12, SECONDS_A_MINUTE = 60, TALLEST_NOTE = 400 };

Rect form_space(Form *form, float height)
{
    Rect row = rect_cut_top(&form->column, height);
    rect_cut_top(&form->column, ROW_GAP);
    return row;
}

void form_heading(Form *form, const char *text)
{
    Canvas *canvas = form->ui->canvas;
    Rect row = form_space(form, HEADING_HEIGHT);
    rect_cut_top(&row, ROW_GAP);
    rect_cut_left(&row,
                  ROW_GAP + text_draw_line(canvas, row, text, BOLD(17, COLOUR_GOLD, ALIGN_LEFT)));
    canvas_fill(canvas, rect_around(rect_centre(row), fmaxf(row.w, 0), 1), COLOUR_RULE);
}

void form_note(Form *form, const char *text, Colour colour)
{
    Rect room = {form->column.x, form->column.y, form->column.w, TALLEST_NOTE};
    form_space(form, text_draw_paragraph(form->ui->canvas, room, text,
                                         PLAIN(LABEL_SIZE, colour, ALIGN_LEFT)));
}

/* The tip also shows while the keyboard is on the next control to be declared. */
static void draw_label(Form *form, Rect box, Label label)
{
    Ui *ui = form->ui;
    TextStyle type = BOLD(LABEL_SIZE, COLOUR_MUTED, ALIGN_LEFT);
    if (text_width(ui->canvas, label.text, type) <= box.w) {
        text_draw_line(ui->canvas, box, label.text, type);
    } else {
        type.size = SMALL_LABEL_SIZE;
        Rect room = rect_inset(box, 0, -2);
        room.h = text_paragraph_height(ui->canvas, room, label.text, type);
        text_draw_paragraph(ui->canvas, rect_around(rect_centre(box), box.w, room.h), label.text,
                            type);
    }
    bool steered_to = ui->focus == ui->controls.count && ui_device(ui) != DEVICE_MOUSE;
    if (label.tip && (ui_points_at(ui, box) || (steered_to && !ui->typing)))
        tooltip_show(ui, box, label.text, label.tip, KEY_NONE);
}

Rect form_row(Form *form, Label label)
{
    Rect row = form_space(form, ROW_HEIGHT);
    draw_label(form, rect_cut_left(&row, LABEL_WIDTH - ROW_GAP), label);
    rect_cut_left(&row, ROW_GAP);
    return row;
}

bool form_button(Form *form, Button button)
{
    button.text_size = BUTTON_TEXT_SIZE;
    return ui_button(form->ui, form_space(form, ROW_HEIGHT), button);
}

bool form_switch(Form *form, Label label, bool on)
{
    const float tick_box = 22;
    Ui *ui = form->ui;
    Rect row = form_space(form, ROW_HEIGHT - ROW_GAP);
    Button button = {.tip = label.tip ? label.text : NULL, .tip_body = label.tip};
    Interaction touch = ui_button_interact(ui, row, button);
    on ^= touch.clicked;
    form->changed |= touch.clicked;
    Rect box = rect_around(rect_centre(rect_cut_left(&row, tick_box)), tick_box, tick_box);
    vector_box(ui->canvas, box, 4, on ? COLOUR_LINEN : COLOUR_INK);
    vector_outline(ui->canvas, box, 4, touch.focused ? 2 : 1,
                   touch.focused ? COLOUR_GOLD : COLOUR_RULE);
    if (on)
        vector_icon(ui->canvas, "check", rect_centre(box), tick_box - ROW_GAP, COLOUR_INK);
    text_draw_line(ui->canvas, rect_inset(row, BUTTON_GAP, 0), label.text,
                   BOLD(LABEL_SIZE, touch.focused ? COLOUR_LINEN : COLOUR_MUTED, ALIGN_LEFT));
    return on;
}

int form_choice(Form *form, Label label, int value, int least, int most, const char *title)
{
    int chosen =
        ui_stepper(form->ui, form_row(form, label), (Dial){value, least, most, .text = title});
    form->changed |= chosen != value;
    return chosen;
}

int form_tribe(Form *form, Label label, const Level *level, int tribe, const char *none)
{
    Ui *ui = form->ui;
    Rect row = form_row(form, label);
    int first = none ? WILD : 0;
    int chosen = tribe;
    for (int t = first; t < level->tribe_count; t++) {
        Rect box = rect_column(row, t - first, level->tribe_count - first, 2);
        Phrase name = t == WILD ? phrase("%s", none) : owner_name(level, t);
        if (ui_button(ui, box, (Button){.chosen = t == tribe, .tip = name.text}))
            chosen = t;
        emblem_draw(ui->canvas, rect_centre(box), arms_of(level, t), FORM_EMBLEM_SIZE);
    }
    form->changed |= chosen != tribe;
    return chosen;
}

bool form_card(Form *form, Card card)
{
    enum {
        TITLE_HEIGHT = 22,
        MARGIN = 4,
        SIGN_ROOM = 44,
        SIGN_SIZE = 26,
        ARROW_ROOM = 28,
        ARROW_SIZE = 14
    };
    Canvas *canvas = form->ui->canvas;
    TextStyle detail = PLAIN(14, card.troubled ? COLOUR_BAD : COLOUR_MUTED, ALIGN_LEFT);
    Rect room = {0, 0, form->column.w - SIGN_ROOM - ARROW_ROOM, TALLEST_NOTE};
    Rect box = form_space(form, TITLE_HEIGHT + 2 * MARGIN +
                                    text_paragraph_height(canvas, room, card.detail, detail));
    bool pressed = ui_button(form->ui, box, (Button){0});
    vec2s sign = rect_centre(rect_cut_left(&box, SIGN_ROOM));
    if (card.icon)
        vector_icon(canvas, card.icon, sign, SIGN_SIZE, COLOUR_LINEN);
    else
        emblem_draw(canvas, sign, card.arms, 0.7F);
    vector_icon(canvas, card.unfolded ? "up" : "down",
                rect_centre(rect_cut_right(&box, ARROW_ROOM)), ARROW_SIZE, COLOUR_MUTED);
    box = rect_inset(box, 0, MARGIN);
    text_draw_line(canvas, rect_cut_top(&box, TITLE_HEIGHT), card.title,
                   BOLD(17, card.unfolded ? COLOUR_GOLD : COLOUR_LINEN, ALIGN_LEFT));
    box.h = TALLEST_NOTE;
    text_draw_paragraph(canvas, box, card.detail, detail);
    return pressed;
}

static bool is_typed_in(const Form *form)
{
    return form->typed->control == form->ui->controls.count && form->ui->typing;
}

static void note_typing(Form *form, int control, Typing typing)
{
    if (typing.focused)
        form->typed->control = control;
    else if (form->typed->control == control)
        form->typed->control = NO_CONTROL;
}

/* Enter reads the value back, which shows what came of a number that was out of range. */
static const char *typed_line(Form *form, Rect box, TextField field, const char *hint)
{
    int control = form->ui->controls.count;
    field = is_typed_in(form) ? form->typed->line : field;
    Typing typing = ui_text_field(form->ui, box, &field, hint);
    if (typing.focused)
        form->typed->line = field;
    typing.focused &= !typing.entered;
    note_typing(form, control, typing);
    return typing.changed ? form->typed->line.value.text : NULL;
}

const char *form_text_in(Form *form, Rect box, const char *text, int most_bytes, const char *hint)
{
    TextField field = text_field_create(text ? text : "", most_bytes, false);
    const char *typed = typed_line(form, box, field, hint);
    form->changed |= typed != NULL;
    return typed;
}

const char *form_text(Form *form, Label label, const char *text, int most_bytes, const char *hint)
{
    return form_text_in(form, form_row(form, label), text, most_bytes, hint);
}

const char *form_story(Form *form, Label label, const char *text, int most_bytes, const char *hint)
{
    Ui *ui = form->ui;
    int control = ui->controls.count;
    Rect caption = form_space(form, CAPTION_HEIGHT);
    TextArea area =
        is_typed_in(form) ? form->typed->area : text_area_create(text ? text : "", most_bytes);
    float height = text_area_height(ui->canvas, &area, form->column.w, STORY_LINES);
    draw_label(form, caption, label);
    Typing typing = ui_text_area(ui, form_space(form, height), &area, hint);
    int used = (int)strlen(area.text);
    if (typing.focused) {
        form->typed->area = area;
        text_draw_line(ui->canvas, caption, phrase("%d / %d", used, most_bytes).text,
                       PLAIN(SMALL_LABEL_SIZE, used + 1 < most_bytes ? COLOUR_MUTED : COLOUR_BAD,
                             ALIGN_RIGHT));
    }
    note_typing(form, control, typing);
    form->changed |= typing.changed;
    return typing.changed ? form->typed->area.text : NULL;
}

Phrase form_time_text(double ticks)
{
    double seconds = ticks / TICKS_PER_SECOND;
    double past_minute = fmod(seconds, SECONDS_A_MINUTE);
    if (seconds < SECONDS_A_MINUTE)
        return phrase("%s s", tr_decimal(seconds).text);
    return phrase("%d:%s%s", (int)(seconds / SECONDS_A_MINUTE), past_minute < 10 ? "0" : "",
                  tr_decimal(past_minute).text);
}

static Phrase number_text(double value, Range range)
{
    if (range.when_unset && value == range.unset)
        return (Phrase){0};
    /* The sum has no minus zero. */
    return range.unit == UNIT_TICKS ? form_time_text(value) : tr_decimal(value + 0.0);
}

/* Keeps `value` until what is typed begins with a number. */
static double number_typed(const char *typed, double value, Range range)
{
    Phrase text = phrase("%s", typed);
    char *comma = strchr(text.text, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    double number = strtod(text.text, &end);
    if (end == text.text || isnan(number))
        return !typed[0] && range.when_unset ? range.unset : value;
    if (range.unit == UNIT_TICKS && *end == ':')
        number = number * SECONDS_A_MINUTE + fmax(strtod(end + 1, NULL), 0);
    number *= range.unit == UNIT_TICKS ? TICKS_PER_SECOND : 1;
    return fmin(fmax(range.unit == UNIT_LENGTH ? number : round(number), range.least), range.most);
}

/* To the next multiple of the step. */
static double number_nudged(double value, int way, Range range)
{
    if (range.when_unset && value == range.unset)
        return range.usual;
    if (range.when_unset && way < 0 && value <= range.least)
        return range.unset;
    double steps = way > 0 ? floor(value / range.step) + 1 : ceil(value / range.step) - 1;
    return CLAMP(steps * range.step, range.least, range.most);
}

double form_number(Form *form, Label label, double value, Range range)
{
    Ui *ui = form->ui;
    Rect row = form_row(form, label);
    bool unset = range.when_unset && value == range.unset;
    Button less = {.icon = "minus", .disabled = !range.when_unset && value <= range.least};
    Button more = {.icon = "plus", .disabled = !unset && value >= range.most};
    Rect more_box = rect_cut_right(&row, NUDGE_WIDTH);
    int way = -ui_button(ui, rect_cut_left(&row, NUDGE_WIDTH), less);
    TextField field = text_field_create(number_text(value, range).text, NUMBER_BYTES, false);
    const char *typed =
        typed_line(form, rect_inset(row, 3, 0), field, range.when_unset ? range.when_unset : "");
    way += ui_button(ui, more_box, more);
    double changed = typed ? number_typed(typed, value, range)
                     : way ? number_nudged(value, way, range)
                           : value;
    form->changed |= changed != value;
    return changed;
}

int form_int(Form *form, Label label, int value, Range range)
{
    return (int)form_number(form, label, value, range);
}
