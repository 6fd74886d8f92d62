#ifndef SCREENS_STORY_CREDITS_H
#define SCREENS_STORY_CREDITS_H

#include "ui/ui.h"

/* Draws the credits on a cloth in the middle of the window. Returns whether they were closed. */
bool credits_frame(Ui *ui);

#endif
