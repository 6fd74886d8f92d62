#include "ui/text_edit.h"

#include "base/language.h"
#include "base/number.h"
#include "ui/onscreen_keys.h"
#include "ui/text_box.h"

static bool is_one_of(const char *letters, const char *letter)
{
    size_t bytes = (size_t)text_letter_after(letter, 0);
    for (; *letters; letters += text_letter_after(letters, 0))
        if (strncmp(letters, letter, bytes) == 0 && !text_is_inside_letter(letters[bytes]))
            return true;
    return false;
}

/* Returns text from a spreadsheet or a document with plain spaces and line endings, for the caller
 * to free. In a single line the cells and lines are parted by a space, and in a number by a
 * semicolon, so that two cells never pass for one number. */
static char *plain_text(const char *text, InputKind kind)
{
    static const char LINE_ENDS[] = "\n\r\v\f\xC2\x85\u2028\u2029";
    static const char SPACES[] = "\t\u00A0\u2002\u2003\u2007\u2009\u200A\u202F\u3000";
    static const char INVISIBLE[] = "\u00AD\u200B\u2060\uFEFF";
    char *plain = NEW_ARRAY(char, strlen(text) + 1);
    char *end = plain;
    bool parted = false;
    for (int bytes = 0; *text; text += bytes) {
        bytes = text_letter_after(text, 0);
        bool ends_line = is_one_of(LINE_ENDS, text);
        if (is_one_of(INVISIBLE, text) || (text[0] == '\r' && text[1] == '\n'))
            continue;
        if (kind != INPUT_PARAGRAPHS && (ends_line || *text == '\t')) {
            parted = end > plain;
            continue;
        }
        if (parted)
            *end++ = kind == INPUT_LINE ? ' ' : ';';
        parted = false;
        if (ends_line || is_one_of(SPACES, text))
            *end++ = ends_line ? '\n' : ' ';
        else
            end = (char *)memcpy(end, text, (size_t)bytes) + bytes;
    }
    return plain;
}

static bool is_printable(const char *text)
{
    char *printable = text_copy(text);
    text_make_printable(printable);
    int at = 0;
    while (text[at] && (text[at] == printable[at] || text[at] == '\n'))
        at++;
    free(printable);
    return !text[at];
}

/* Returns false, with the refusal set, if the text would not fit. */
static bool replace_selection(TextField *field, const char *with)
{
    int start = MIN(field->caret, field->anchor);
    const char *rest = field->text + MAX(field->caret, field->anchor);
    size_t bytes = (size_t)start + strlen(with) + strlen(rest);
    if (bytes > (size_t)field->most_bytes) {
        field->refusal = phrase(tr("That does not fit: it would take %zu bytes of %d."), bytes,
                                field->most_bytes);
        return false;
    }
    if (!with[0] && field->caret == field->anchor)
        return false;
    char *text = text_format("%.*s%s%s", start, field->text, with, rest);
    free(field->text);
    field->text = text;
    field->caret = field->anchor = start + (int)strlen(with);
    field->refusal = (Phrase){0};
    return true;
}

static bool insert(TextField *field, const char *typed)
{
    char *plain = plain_text(typed, field->kind);
    bool printable = is_printable(plain);
    if (!printable)
        field->refusal = phrase("%s", tr("That has control codes or broken letters in it."));
    bool changed = printable && plain[0] && replace_selection(field, plain);
    free(plain);
    return changed;
}

/* Without a selection, this erases from the caret to `to`. */
static bool erase(TextField *field, int to)
{
    if (field->caret == field->anchor)
        field->caret = to;
    return replace_selection(field, "");
}

void text_edit_select_all(TextField *field)
{
    field->anchor = 0;
    field->caret = (int)strlen(field->text);
}

void text_edit_move_caret(Ui *ui, TextField *field, int to)
{
    field->caret = to;
    field->anchor = input_shift(ui->input) ? field->anchor : to;
    ui->key_taken = true;
}

static bool take_shortcut(TextField *field, Code key)
{
    bool changed = false;
    if (key == SDL_SCANCODE_A) {
        text_edit_select_all(field);
    } else if (key == SDL_SCANCODE_V) {
        char *text = SDL_GetClipboardText();
        changed = insert(field, text);
        SDL_free(text);
    } else if ((key == SDL_SCANCODE_C || key == SDL_SCANCODE_X) && field->caret != field->anchor) {
        char *text = text_format("%.*s", abs(field->caret - field->anchor),
                                 field->text + MIN(field->caret, field->anchor));
        SDL_SetClipboardText(text);
        free(text);
        changed = key == SDL_SCANCODE_X && replace_selection(field, "");
    }
    return changed;
}

static bool take_keyboard(Ui *ui, TextField *field)
{
    const struct InputFrame *now = &ui->input->now;
    int before = text_letter_before(field->text, field->caret);
    int after = text_letter_after(field->text, field->caret);
    bool ends_selection = field->caret != field->anchor && !input_shift(ui->input);
    bool enters = now->key == SDL_SCANCODE_RETURN || now->key == SDL_SCANCODE_KP_ENTER;
    if (now->key == SDL_SCANCODE_BACKSPACE || now->key == SDL_SCANCODE_DELETE)
        return erase(field, now->key == SDL_SCANCODE_DELETE ? after : before);
    if (now->key == SDL_SCANCODE_LEFT)
        text_edit_move_caret(ui, field, ends_selection ? MIN(field->caret, field->anchor) : before);
    if (now->key == SDL_SCANCODE_RIGHT)
        text_edit_move_caret(ui, field, ends_selection ? MAX(field->caret, field->anchor) : after);
    if (input_control(ui->input) && now->key)
        return take_shortcut(field, now->key);
    /* The Space that opens a dialog must not wipe out the dialog's suggestion. */
    if (ends_selection && field->kind != INPUT_PARAGRAPHS && strcmp(now->text, " ") == 0)
        return false;
    return insert(field, enters ? "\n" : now->text);
}

Typing text_edit_update(Ui *ui, Rect box, TextField *field, Interaction interaction,
                        int first_shown)
{
    bool opens_keys = interaction.clicked && text_box_offers_keys(ui, box);
    if (opens_keys)
        onscreen_keys_open(ui, field->kind == INPUT_SEED);
    Phrase shown = phrase("%.*s", field->caret - first_shown, field->text + first_shown);
    OnscreenTyping typed = onscreen_keys_serve(ui, shown.text, field->caret != field->anchor);
    bool changed = typed.erased ? erase(field, text_letter_before(field->text, field->caret))
                                : insert(field, typed.text);
    changed |= interaction.focused && take_keyboard(ui, field);
    ui_note_value(ui, field->text);
    if (changed)
        ui_wake_in(ui, 0);
    bool entered = typed.entered || (interaction.focused && !opens_keys && ui_key(ui, KEY_CONFIRM));
    return (Typing){.focused = interaction.focused,
                    .changed = changed,
                    .entered = entered && field->kind != INPUT_PARAGRAPHS};
}
