#ifndef UI_BUTTON_H
#define UI_BUTTON_H

#include "ui/ui.h"

enum { BUTTON_HEIGHT = 46, BUTTON_GAP = 10, BUTTON_CORNER = 6 };

/* Leave out what is not wanted. */
typedef struct {
    const char *label;
    const char *icon;
    const char *detail; /* A smaller second line. */
    float text_size;    /* 0 suits it to the button. */
    bool primary;       /* The thing that most players came to do. */
    bool chosen;        /* One of a set that is switched on. */
    bool is_switch;     /* It is a tick box beside its label or icon, ticked while `chosen`. */
    bool disabled;      /* It can still be focused, so that its tip can say why. */
    Key key;            /* Also presses it, and is shown in the tip. */
    Key key_shown;      /* For the tip alone, where the caller handles the key. */
    const char *tip, *tip_body;
    const char *name; /* Without this, it is known by its label, or else its tip or icon. */
} Button;

/* Returns whether it was pressed. */
bool ui_button(Ui *ui, Rect box, Button button);

/* The same behaviour, tip and sound for a button that the caller draws. */
Interaction ui_button_interact(Ui *ui, Rect box, Button button);

/* The rounded box of any control, ringed while it has the focus. */
void ui_face(Ui *ui, Rect box, Colour colour, bool focused);

/* Takes the next button's place off the top of a column. */
Rect ui_next_row(Rect *column);

#endif
