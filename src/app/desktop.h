#ifndef APP_DESKTOP_H
#define APP_DESKTOP_H

/* The desktop's driver of a session. It is the only place where the game sleeps. */

#include "app/session.h"

/* An Opening puts up the first screen. */
typedef void (*Opening)(Game *game, void *context);

/* Opens a session and runs it until the player quits. */
Status desktop_run(SDL_Point size, Opening open, void *context);

/* Sleeps until the loop wants its next turn, or until an event arrives. */
void desktop_sleep(NextTurn next);

#endif
