#include "ui/text_field.h"

#include "gfx/text_layout.h"
#include "ui/onscreen_keys.h"
#include "ui/well.h"

enum { PADDING = 12, CARET_WIDTH = 2, CARET_HEIGHT = 24, TEXT_SIZE = 20 };
enum { LOW_BOX = 34, LOW_TEXT_SIZE = 17 };

static TextStyle letters_in(Rect line, Colour colour)
{
    return PLAIN(line.h > LOW_BOX ? TEXT_SIZE : LOW_TEXT_SIZE, colour, ALIGN_LEFT);
}

static int length_of(const TextField *field)
{
    return (int)strlen(field->value.text);
}

/* Replaces the bytes from `start` to `end`, or the selection, and puts the caret after them. */
static void replace(TextField *field, int start, int end, const char *with, int length)
{
    const char *text = field->value.text;
    start = field->selected ? 0 : start;
    end = field->selected ? length_of(field) : end;
    field->value = phrase("%.*s%.*s%s", start, text, length, with, text + end);
    field->caret = start + length;
    field->selected = false;
}

/* No space comes first, so the Space that opens a dialog does not wipe out its suggestion. */
static bool accepts(const TextField *field, char first_byte, int length)
{
    bool comes_first = field->selected || field->caret == 0;
    int kept = field->selected ? 0 : length_of(field);
    return kept + length <= field->most_bytes && !(comes_first && first_byte == ' ') &&
           (!field->digits_only || (first_byte >= '0' && first_byte <= '9'));
}

static void insert(TextField *field, const char *typed)
{
    Phrase clean = phrase_printable(typed);
    for (int at = 0; clean.text[at]; at = text_letter_after(clean.text, at)) {
        int length = text_letter_after(clean.text, at) - at;
        if (accepts(field, clean.text[at], length))
            replace(field, field->caret, field->caret, clean.text + at, length);
    }
}

TextField text_field_create(const char *text, int most_bytes, bool digits_only)
{
    TextField field = {.most_bytes = most_bytes, .digits_only = digits_only};
    insert(&field, text);
    field.selected = true;
    return field;
}

static void paste(TextField *field)
{
    char *text = SDL_GetClipboardText();
    text[strcspn(text, "\r\n")] = '\0';
    insert(field, text);
    SDL_free(text);
}

static void move_caret(TextField *field, int to)
{
    field->caret = to;
    field->selected = false;
}

static void edit(TextField *field, Code key, const char *text)
{
    int before = field->selected ? 0 : text_letter_before(field->value.text, field->caret);
    int after =
        field->selected ? length_of(field) : text_letter_after(field->value.text, field->caret);
    if (key == SDL_SCANCODE_BACKSPACE)
        replace(field, before, field->caret, "", 0);
    else if (key == SDL_SCANCODE_DELETE)
        replace(field, field->caret, after, "", 0);
    else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT)
        move_caret(field, key == SDL_SCANCODE_LEFT ? before : after);
    else if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END)
        move_caret(field, key == SDL_SCANCODE_HOME ? 0 : length_of(field));
    insert(field, text);
}

static void take_shortcut(TextField *field, const Input *input)
{
    if (!input_control(input))
        return;
    if (input->now.key == SDL_SCANCODE_A)
        field->selected = true;
    else if (input->now.key == SDL_SCANCODE_C)
        SDL_SetClipboardText(field->value.text);
    else if (input->now.key == SDL_SCANCODE_V)
        paste(field);
}

static float width_between(Canvas *canvas, Rect line, const char *text, int start, int end)
{
    return text_width(canvas, phrase("%.*s", end - start, text + start).text,
                      letters_in(line, COLOUR_LINEN));
}

/* Long text loses its start, so that the caret stays in view. */
static void draw_editing(Canvas *canvas, Rect line, const TextField *field)
{
    const char *text = field->value.text;
    int end = field->selected ? length_of(field) : field->caret;
    int start = 0;
    while (start < end && width_between(canvas, line, text, start, end) > line.w - TEXT_SIZE)
        start = text_letter_after(text, start);
    float width = width_between(canvas, line, text, start, end);
    Rect mark = rect_around(rect_centre(line), line.w, CARET_HEIGHT);
    Rect before_caret = rect_cut_left(&mark, width);
    if (field->selected)
        canvas_fill(canvas, before_caret, COLOUR_RULE);
    text_draw_line(canvas, line, text + start, letters_in(line, COLOUR_LINEN));
    canvas_fill(canvas, rect_cut_left(&mark, CARET_WIDTH), COLOUR_GOLD);
}

static void draw(Canvas *canvas, Rect box, const TextField *field, const char *hint,
                 Interaction touch)
{
    well_draw(canvas, box, touch);
    Rect line = rect_inset(box, PADDING, 0);
    if (touch.focused || touch.hovered)
        rect_cut_right(&line, OFFER_WIDTH - PADDING);
    if (!field->value.text[0])
        text_draw_line(canvas, rect_inset(line, 2 * CARET_WIDTH, 0), hint,
                       letters_in(line, COLOUR_HINT));
    if (touch.focused)
        draw_editing(canvas, line, field);
    else
        text_draw_line(canvas, line, field->value.text, letters_in(line, COLOUR_LINEN));
}

Typing ui_text_field(Ui *ui, Rect box, TextField *field, const char *hint)
{
    const struct InputFrame *now = &ui->input->now;
    Phrase earlier = field->value;
    Interaction touch = ui_interact_to_type(ui, box);
    if (touch.focused) {
        take_shortcut(field, ui->input);
        edit(field, now->key, now->text);
    } else {
        field->selected = true;
    }
    if (touch.held && ui->typing && now->pressed && !well_offers_keys(ui, box)) {
        field->caret = length_of(field);
        field->selected = !field->selected;
    }
    bool opens = touch.clicked && well_offers_keys(ui, box);
    if (opens)
        onscreen_keys_open(ui, field->digits_only);
    Typed typed = onscreen_keys_serve(ui, field->value.text, field->selected);
    edit(field, typed.erased ? SDL_SCANCODE_BACKSPACE : 0, typed.text);
    draw(ui->canvas, box, field, hint, touch);
    bool changed = strcmp(earlier.text, field->value.text) != 0;
    if (changed)
        ui_wake_in(ui, 0);
    return (Typing){touch.focused, changed,
                    typed.entered || (touch.focused && !opens && ui_key(ui, KEY_CONFIRM))};
}
