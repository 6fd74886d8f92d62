#include "screens/editor/sidebar/form.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/texts.h"
#include "level_edit/snap.h"
#include "ui/form.h"
#include "ui/tooltip.h"
#include "ui/typed_number.h"

enum { LABEL_WIDTH = 112, LABEL_SIZE = 15, SMALL_LABEL_SIZE = 13 };
enum { HEADING_HEIGHT = 30, CAPTION_HEIGHT = 20, NUDGE_WIDTH = 32, STORY_LINES = 3 };
enum { TALLEST_NOTE = 400 };

Rect form_space(SidebarForm *form, float height)
{
    Rect row = rect_cut_top(&form->column, height);
    rect_cut_top(&form->column, ROW_GAP);
    return row;
}

void form_heading(SidebarForm *form, const char *text)
{
    Canvas *canvas = form->ui->canvas;
    Rect row = form_space(form, HEADING_HEIGHT);
    rect_cut_top(&row, ROW_GAP);
    rect_cut_left(&row,
                  ROW_GAP + text_draw_line(canvas, row, text, BOLD(17, COLOUR_GOLD, ALIGN_LEFT)));
    canvas_fill(canvas, rect_around(rect_centre(row), fmaxf(row.w, 0), 1), COLOUR_RULE);
}

void form_note(SidebarForm *form, const char *text, Colour colour)
{
    Rect room = {form->column.x, form->column.y, form->column.w, TALLEST_NOTE};
    form_space(form, text_draw_paragraph(form->ui->canvas, room, text,
                                         PLAIN(LABEL_SIZE, colour, ALIGN_LEFT)));
}

void form_tip(SidebarForm *form, const char *tip)
{
    form->tip = tip;
}

static Button with_tip(SidebarForm *form, Button button)
{
    button.tip = form->tip ? button.name : NULL;
    button.tip_body = form->tip;
    form->tip = NULL;
    return button;
}

/* The tip also shows while the keyboard is on the next control to be declared. */
static void draw_label(SidebarForm *form, Rect box, const char *label)
{
    Ui *ui = form->ui;
    form->label = label;
    ui_name_next(ui, label);
    TextStyle style = BOLD(LABEL_SIZE, COLOUR_MUTED, ALIGN_LEFT);
    if (text_width(ui->canvas, label, style) <= box.w)
        text_draw_line(ui->canvas, box, label, style);
    else
        text_draw_centred(ui->canvas, rect_inset(box, 0, -2), label,
                          BOLD(SMALL_LABEL_SIZE, COLOUR_MUTED, ALIGN_LEFT));
    bool steered_to = ui->focus == ui->controls.count && ui_device(ui) != DEVICE_MOUSE;
    if (form->tip && (ui_points_at(ui, box) || (steered_to && !ui->typing)))
        tooltip_show(ui, box, label, form->tip, KEY_NONE);
    form->tip = NULL;
}

Rect form_row(SidebarForm *form, const char *label)
{
    Rect row = form_space(form, ROW_HEIGHT);
    draw_label(form, rect_cut_left(&row, LABEL_WIDTH - ROW_GAP), label);
    rect_cut_left(&row, ROW_GAP);
    return row;
}

bool form_button(SidebarForm *form, const char *label, const char *icon)
{
    Button button = {.label = label, .icon = icon, .text_size = BUTTON_TEXT_SIZE, .name = label};
    return ui_button(form->ui, form_space(form, ROW_HEIGHT), with_tip(form, button));
}

bool form_switch(SidebarForm *form, const char *label, bool on)
{
    Button button = with_tip(form, (Button){.label = label,
                                            .name = label,
                                            .text_size = LABEL_SIZE,
                                            .is_switch = true,
                                            .chosen = on});
    bool pressed = ui_button(form->ui, form_space(form, ROW_HEIGHT - ROW_GAP), button);
    form->changed |= pressed;
    return on != pressed;
}

int form_choice(SidebarForm *form, const char *label, int value, int least, int most,
                const char *title)
{
    int chosen = ui_stepper(form->ui, form_row(form, label),
                            (Dial){.value = value, .least = least, .most = most, .text = title});
    form->changed |= chosen != value;
    return chosen;
}

int form_tribe(SidebarForm *form, const char *label, const Level *level, int tribe,
               const char *none)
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

bool form_card(SidebarForm *form, FoldingCard card)
{
    enum { TITLE_HEIGHT = 22, MARGIN = 4 };
    enum { SIGN_ROOM = 44, SIGN_SIZE = 26, ARROW_ROOM = 28, ARROW_SIZE = 14 };
    Canvas *canvas = form->ui->canvas;
    TextStyle detail = PLAIN(14, card.troubled ? COLOUR_BAD : COLOUR_MUTED, ALIGN_LEFT);
    Rect room = {0, 0, form->column.w - SIGN_ROOM - ARROW_ROOM, TALLEST_NOTE};
    Rect box = form_space(form, TITLE_HEIGHT + 2 * MARGIN +
                                    text_paragraph_height(canvas, room, card.detail, detail));
    bool pressed = ui_button(form->ui, box, (Button){.name = card.title});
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

void form_entry_clear(FormEntry *entry)
{
    text_field_free(&entry->field);
    *entry = (FormEntry){0};
}

void form_entry_show_stored(FormEntry *entry)
{
    entry->typing &= !entry->rejection.text[0];
}

void form_reject(SidebarForm *form, const char *why)
{
    form->entry->field.refusal = phrase("%s", why);
    form->entry->rejection = phrase(tr("“%s” was not kept. %s"), form->entry->field.text, why);
    form->rejected = true;
}

static Typing run_field(SidebarForm *form, Rect box, TextField *field, const char *hint)
{
    Ui *ui = form->ui;
    ui_name_next(ui, form->label);
    if (field->kind != INPUT_PARAGRAPHS)
        return ui_text_field(ui, box, field, hint);
    float height = text_area_height(ui->canvas, field, box.w, STORY_LINES);
    Typing typing = ui_text_area(ui, form_space(form, height), field, hint);
    int used = (int)strlen(field->text);
    Colour colour = used + 1 < field->most_bytes ? COLOUR_MUTED : COLOUR_BAD;
    if (typing.focused)
        text_draw_line(ui->canvas, box, phrase("%d / %d", used, field->most_bytes).text,
                       PLAIN(SMALL_LABEL_SIZE, colour, ALIGN_RIGHT));
    return typing;
}

/* Takes a field that holds the stored value, and shows it unless the row is being typed in. Returns
 * the row's text if that has just changed, and otherwise NULL. A story goes under its box. */
static const char *typed_text(SidebarForm *form, Rect box, TextField stored, const char *hint)
{
    FormEntry *entry = form->entry;
    int control = form->ui->controls.count;
    bool has_entry = entry->field.text && entry->control == control;
    bool typed_in = has_entry && entry->typing && form->ui->typing;
    TextField *field = typed_in ? &entry->field : &stored;
    Typing typing = run_field(form, box, field, hint);
    if (typing.changed || (typing.focused && !has_entry))
        entry->rejection = (Phrase){0};
    bool rejected = has_entry && entry->rejection.text[0];
    bool shows_rejected_text = rejected && field->refusal.text[0];
    Phrase note = rejected && !shows_rejected_text ? entry->rejection
                                                   : text_field_note(form->ui->canvas, field);
    if (note.text[0])
        form_note(form, note.text, COLOUR_BAD);
    if (typing.entered && shows_rejected_text)
        ui_sound(form->ui, SOUND_REFUSE);
    bool entered = typing.entered && !shows_rejected_text;
    form->entered |= entered;
    if (typing.focused && !typed_in) {
        text_field_free(&entry->field);
        entry->field = stored;
        entry->control = control;
    } else {
        text_field_free(&stored);
    }
    if (entry->control == control)
        entry->typing = typing.focused && !entered;
    return typing.changed ? entry->field.text : NULL;
}

static void keep_text(SidebarForm *form, char **text, const char *typed)
{
    if (!typed)
        return;
    text_replace(text, typed[0] ? typed : NULL);
    form->changed = true;
}

void form_title(SidebarForm *form, char **title)
{
    form->label = tr("Title");
    TextField field = text_field_create(*title, MAX_TITLE_BYTES, INPUT_LINE);
    const char *typed = typed_text(form, form_space(form, ROW_HEIGHT), field, "");
    if (typed && !typed[0])
        form_reject(form, tr("It cannot be empty."));
    else
        keep_text(form, title, typed);
}

void form_name(SidebarForm *form, const char *label, char **name, const char *hint)
{
    TextField field = text_field_create(*name ? *name : "", MAX_ID_BYTES, INPUT_LINE);
    keep_text(form, name, typed_text(form, form_row(form, label), field, hint));
}

void form_story(SidebarForm *form, const char *label, char **story, int most_bytes,
                const char *hint)
{
    Rect caption = form_space(form, CAPTION_HEIGHT);
    draw_label(form, caption, label);
    TextField field = text_field_create(*story ? *story : "", most_bytes, INPUT_PARAGRAPHS);
    keep_text(form, story, typed_text(form, caption, field, hint));
}

void form_id(SidebarForm *form, char **id, const Level *level,
             int (*find)(const Level *level, const char *id))
{
    TextField field = text_field_create(*id, MAX_ID_BYTES, INPUT_LINE);
    form_tip(form, tr("What files and bots call it. No two may be alike."));
    const char *typed = typed_text(form, form_row(form, tr("Id")), field, "");
    if (typed && !typed[0])
        form_reject(form, tr("It cannot be empty."));
    else if (typed && strcmp(typed, *id) != 0 && find(level, typed) >= 0)
        form_reject(form, tr("That id is taken."));
    else
        keep_text(form, id, typed);
}

/* Returns false if the text is refused. */
static bool read_number(SidebarForm *form, const char *typed, NumberRule rule, int64_t *value)
{
    Phrase refusal = typed_number_read(typed, rule, value);
    if (refusal.text[0])
        form_reject(form, refusal.text);
    return !refusal.text[0];
}

int64_t form_seed(SidebarForm *form, Rect box, int64_t seed)
{
    TextField field = text_field_create(typed_number_write(seed, ANY_WHOLE_NUMBER).text,
                                        MAX_NUMBER_BYTES, INPUT_NUMBER);
    const char *typed = typed_text(form, box, field, "");
    form->changed |= typed && read_number(form, typed, ANY_WHOLE_NUMBER, &seed);
    return seed;
}

/* Ticks are counted as they are, and lengths in their smallest steps. */
static int steps_in_one(NumberRange range)
{
    return range.unit == UNIT_LENGTH ? TIDY_STEPS_A_UNIT : 1;
}

static NumberRule rule_of(NumberRange range)
{
    return (NumberRule){.least = llround(range.least * steps_in_one(range)),
                        .most = llround(range.most * steps_in_one(range)),
                        .parts = range.unit == UNIT_TICKS ? TICKS_PER_SECOND : steps_in_one(range),
                        .is_time = range.unit == UNIT_TICKS};
}

Phrase form_time_text(int ticks)
{
    return typed_number_write(ticks, rule_of((NumberRange){.unit = UNIT_TICKS}));
}

static Phrase number_text(double value, NumberRange range)
{
    if (range.when_unset && value == range.unset)
        return (Phrase){0};
    /* A file's length may be finer than can be typed. Adding 0 turns a minus zero into zero. */
    return range.unit == UNIT_LENGTH ? tr_decimal(value + 0.0)
                                     : typed_number_write((int64_t)value, rule_of(range));
}

static double number_typed(SidebarForm *form, const char *typed, double value, NumberRange range)
{
    int64_t steps = 0;
    if (!typed[0] && range.when_unset)
        return range.unset;
    return read_number(form, typed, rule_of(range), &steps) ? (double)steps / steps_in_one(range)
                                                            : value;
}

/* Returns the next multiple of the step, up or down. */
static double number_nudged(double value, int way, NumberRange range)
{
    if (range.when_unset && value == range.unset)
        return range.usual;
    if (range.when_unset && way < 0 && value <= range.least)
        return range.unset;
    double steps = way > 0 ? floor(value / range.step) + 1 : ceil(value / range.step) - 1;
    return CLAMP(steps * range.step, range.least, range.most);
}

double form_number(SidebarForm *form, const char *label, double value, NumberRange range)
{
    Ui *ui = form->ui;
    Rect row = form_row(form, label);
    bool unset = range.when_unset && value == range.unset;
    Button less = {.icon = "minus", .disabled = !range.when_unset && value <= range.least};
    Button more = {.icon = "plus", .disabled = !unset && value >= range.most};
    Rect more_box = rect_cut_right(&row, NUDGE_WIDTH);
    int way = -ui_button(ui, rect_cut_left(&row, NUDGE_WIDTH), less);
    TextField field =
        text_field_create(number_text(value, range).text, MAX_NUMBER_BYTES, INPUT_NUMBER);
    const char *typed =
        typed_text(form, rect_inset(row, 3, 0), field, range.when_unset ? range.when_unset : "");
    way += ui_button(ui, more_box, more);
    double changed = typed ? number_typed(form, typed, value, range)
                     : way ? number_nudged(value, way, range)
                           : value;
    form->changed |= changed != value;
    if (way)
        form_entry_clear(form->entry);
    return changed;
}

void form_int(SidebarForm *form, const char *label, int *value, NumberRange range)
{
    *value = (int)form_number(form, label, *value, range);
}

NumberRange count_range(int least, int most, int step)
{
    return (NumberRange){.least = least, .most = most, .step = step, .unit = UNIT_COUNT};
}

NumberRange time_range(int least, int most, int step)
{
    return (NumberRange){.least = least, .most = most, .step = step, .unit = UNIT_TICKS};
}

NumberRange range_or_unset(NumberRange range, const char *when_unset, int unset, int usual)
{
    range.when_unset = when_unset;
    range.unset = unset;
    range.usual = usual;
    return range;
}
