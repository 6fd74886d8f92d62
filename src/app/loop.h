#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "screens/game.h"

/* Runs frames in the game's window until it quits, and sleeps whenever nothing moves. */
void loop_run(Game *game);

#endif
