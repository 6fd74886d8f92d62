#ifndef UI_FORM_H
#define UI_FORM_H

/* These controls set a number, which Left and Right change while one has the focus. Each is known
 * by its row's label, or else by its tip or its text. */

#include "ui/ui.h"

enum { FORM_ROW_HEIGHT = 38, FORM_GAP = 8 };

/* Takes a row off the top of a column and labels it. Returns the room beside the label. */
Rect ui_form_row(Ui *ui, Rect *column, const char *label, float label_width);

typedef struct {
    int value, least, most;
    const char *text;           /* This is the value as players read it. */
    int key_step;               /* A slider's keys move it to the next multiple of this. */
    const char *tip, *tip_body; /* These may be NULL. */
} Dial;

/* Both return the value, changed or not. A click on a stepper's middle, or Enter, takes the next
 * value, and the first after the last. */
int ui_stepper(Ui *ui, Rect box, Dial dial);
int ui_slider(Ui *ui, Rect box, Dial dial);

#endif
