#ifndef UI_TEXT_EDIT_H
#define UI_TEXT_EDIT_H

/* Single lines and text areas share this editing. Private to this folder. */

#include "ui/text_field.h"

/* Takes this frame's typing, from either keyboard, for the field that was declared last. The keys
 * that depend on lines are left to the caller. The keyboard on the screen hides the field, so it
 * shows the text from `first_shown` to the caret. */
Typing text_edit_update(Ui *ui, Rect box, TextField *field, Interaction interaction,
                        int first_shown);

/* With Shift held, the selection grows instead of ending. */
void text_edit_move_caret(Ui *ui, TextField *field, int to);

void text_edit_select_all(TextField *field);

#endif
