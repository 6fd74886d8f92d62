#ifndef SCREENS_SAGA_SAGA_SCREENS_H
#define SCREENS_SAGA_SAGA_SCREENS_H

/* The dialogs that the river opens. The stored run is the only state that they share. */

#include "screens/screen.h"

/* The run must be at its prize. The player may go back without choosing. */
Screen *spoils_screen(const SagaRun *run);

/* The run must be over. */
Screen *ending_screen(Game *game, const SagaRun *run);

/* Runs a button that copies the line to share. */
void share_button(Game *game, Rect box, const SagaSummary *summary);

#endif
