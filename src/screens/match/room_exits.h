#ifndef SCREENS_MATCH_ROOM_EXITS_H
#define SCREENS_MATCH_ROOM_EXITS_H

/* The ways on from a match that is played together: from its menu, from its result, and when its
 * room has gone. */

#include "screens/match/attempt.h"

/* Runs the menu's buttons that stand in for Restart and Save, off the top of a column. `asked`
 * remembers that Give up was pressed once. */
void room_menu_buttons(Game *game, Attempt *attempt, Rect *column, bool *asked);

/* The host is warned that leaving ends the match for everyone. */
void room_leave_button(Game *game, Rect box);

/* Runs the result's buttons, one of which switches its charts. `next` may be NULL. */
void room_result_buttons(Game *game, Attempt *attempt, Rect row, const Mission *next, bool *charts);

/* Whether the room has refused this player, or has long been out of reach. */
bool room_is_lost(const Game *game);

/* Says so, and offers to play on alone or to host the match. It closes if the room comes back. */
Screen *room_lost_screen(Attempt *attempt);

#endif
