#ifndef UI_BUTTON_H
#define UI_BUTTON_H

#include "ui/ui.h"

enum { BUTTON_HEIGHT = 46, BUTTON_GAP = 10, BUTTON_CORNER = 4 };

/* Any member may be left out. */
typedef struct {
    const char *label;
    const char *icon;
    const char *detail; /* This is a smaller second line. */
    float text_size;    /* With 0 the text is sized to the button. */
    bool primary;       /* It is what most players came to do. */
    bool chosen;        /* It is the one of its set that is on. */
    bool is_switch;     /* It is a tick box beside its label or icon, ticked while `chosen`. */
    bool disabled;      /* It can still be focused, so that its tip can say why. */
    Key key;            /* This key presses it too, and the tip shows it. */
    Key key_shown;      /* The tip shows this key, which the caller handles. */
    const char *tip, *tip_body;
    const char *name; /* Without this, it is known by its label, or else its tip or icon. */
} Button;

/* Returns whether it was pressed. */
bool ui_button(Ui *ui, Rect box, Button button);

/* Gives a button's behaviour, tip and sound to one that the caller draws. */
Interaction ui_button_interact(Ui *ui, Rect box, Button button);

/* Draws the slip of paper under a control that is not a button, with a ring while it has the
 * focus. */
void ui_face(Ui *ui, Rect box, Colour colour, bool focused);

/* Takes the next button's place off the top of a column. */
Rect ui_next_row(Rect *column);

#endif
