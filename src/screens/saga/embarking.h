#ifndef SCREENS_SAGA_EMBARKING_H
#define SCREENS_SAGA_EMBARKING_H

/* The ways into a run, and out of it. */

#include "screens/screen.h"

/* Returns the slot's run unless there is none or it is over. */
const SagaRun *saga_going_on(const Game *game, SagaSlot slot);

/* Stores a new run, and asks for its river. */
void saga_set_out(Game *game, SagaRun run);

/* Asks for the battle that the slot's run is in, or else for its river. */
void saga_resume(Game *game, SagaSlot slot);

/* Asks for the screen on which runs are started. */
void saga_leave(Game *game);

#endif
