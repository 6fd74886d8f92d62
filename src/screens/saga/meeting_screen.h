#ifndef SCREENS_SAGA_MEETING_SCREEN_H
#define SCREENS_SAGA_MEETING_SCREEN_H

#include "screens/screen.h"
#include "store/player/sagas.h"

/* The slot's run must be at a meeting. The player may go back without choosing. A choice is stored
 * before its luck is shown. */
Screen *meeting_screen(Game *game, SagaSlot slot);

#endif
