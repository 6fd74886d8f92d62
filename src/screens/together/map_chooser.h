#ifndef SCREENS_TOGETHER_MAP_CHOOSER_H
#define SCREENS_TOGETHER_MAP_CHOOSER_H

#include "screens/screen.h"

/* Lets the host offer the room a skirmish map, a mission or one of their own levels. */
Screen *map_chooser(Game *game);

#endif
