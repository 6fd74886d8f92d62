#ifndef UI_ONSCREEN_KEYS_H
#define UI_ONSCREEN_KEYS_H

/* Every text field offers a keyboard on the screen, for typing with a mouse, a controller or a
 * finger. While it is open it has all the input. Private to this folder. */

#include "ui/ui.h"

/* Opens the keyboard for the control that was declared last. */
void onscreen_keys_open(Ui *ui, bool digits_only);

/* A field calls this in every frame, to have its text shown and to learn what was typed. */
OnscreenTyping onscreen_keys_serve(Ui *ui, const char *text, bool selected);

/* Draws the keyboard and takes its presses, as if it were the only thing on the screen. */
void onscreen_keys_frame(Ui *ui);

#endif
