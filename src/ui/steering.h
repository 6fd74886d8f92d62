#ifndef UI_STEERING_H
#define UI_STEERING_H

/* Steering works the pointer with the keyboard or a controller. The directions move it,
 * KEY_CONFIRM is its left button, and KEY_NEXT jumps to the next control. KEY_POINTER turns
 * steering on or off anywhere. */

#include "ui/ui.h"

/* A screen that is worked by pointing calls this in every frame, to start with steering on. */
void ui_steer_pointer(Ui *ui);

/* Only this folder calls the rest. */
void steering_interpret(Ui *ui);
void steering_jump(Ui *ui, vec2s to);
void steering_draw(Ui *ui);

#endif
