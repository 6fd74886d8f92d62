#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

/* A text field holds text to edit. A click or the keyboard enters and leaves it, but a passing
 * pointer does not. While it has the focus, no key that types is a hotkey. A player with no
 * keyboard is given one on the screen. A keystroke or a paste is taken whole, or is refused with a
 * reason. */

#include "ui/ui.h"

typedef enum {
    INPUT_LINE,
    INPUT_NUMBER,     /* A line for one number: see ui/typed_number.h. */
    INPUT_SEED,       /* The same, with only digits on the screen's keyboard. */
    INPUT_PARAGRAPHS, /* Several lines: see ui/text_area.h. */
} InputKind;

typedef struct {
    char *text;
    int most_bytes;
    InputKind kind;
    int caret, anchor; /* These count bytes. What lies between them is selected. */
    Phrase refusal;    /* The field or its owner sets this, and the next change clears it. */
} TextField;

/* Copies the text exactly. A single line starts selected, so that typing replaces it. */
TextField text_field_create(const char *text, int most_bytes, InputKind kind);
void text_field_free(TextField *field);

typedef struct {
    bool focused, changed;
    bool entered; /* Enter was pressed in a single line. */
} Typing;

/* Runs a single line. `hint` is shown while it is empty. */
Typing ui_text_field(Ui *ui, Rect box, TextField *field, const char *hint);

/* Returns what the owner must show beside the field: the refusal, or else the letters that the
 * typeface lacks. It is usually empty. */
Phrase text_field_note(const Canvas *canvas, const TextField *field);

#endif
