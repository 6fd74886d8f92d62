#ifndef SCREENS_MATCH_SAGA_EXITS_H
#define SCREENS_MATCH_SAGA_EXITS_H

/* The ways on from one of the Saga's battles. It cannot be restarted or saved aside, and its run
 * waits for it until the player goes on from its result. */

#include "screens/match/attempt.h"

/* Runs the menu's Rewind and Give up, off the top of a column. `asked` is as for
 * give_up_button. */
void saga_menu_buttons(Game *game, Attempt *attempt, Rect *column, bool *asked);

/* Says what a battle that is over will do to its run. */
Phrase saga_reckoning(const Game *game, const Attempt *attempt);

/* Runs the result's buttons, one of which switches its charts. Returns whether the player asked to
 * rewind. */
bool saga_result_buttons(Game *game, Attempt *attempt, Rect row, bool *charts);

#endif
