#ifndef SCREENS_NAVIGATION_H
#define SCREENS_NAVIGATION_H

#include "screens/screen.h"

/* Makes the screen that was asked for, and gives it its place in the stack. */
void navigate(Game *game, const Destination *destination);

#endif
