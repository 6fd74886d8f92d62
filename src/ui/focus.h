#ifndef UI_FOCUS_H
#define UI_FOCUS_H

#include "ui/ui.h"

/* Moves the focus as the arrows and Tab ask, once every control of the frame has been declared. */
void focus_follow_keys(Ui *ui);

#endif
