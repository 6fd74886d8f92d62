#ifndef SCREENS_TOGETHER_SAYINGS_H
#define SCREENS_TOGETHER_SAYINGS_H

#include "screens/screen.h"

/* Runs a button that opens the set phrases, one of which is then said to the room. */
void sayings_button(Game *game, Rect box);

#endif
