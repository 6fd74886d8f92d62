#ifndef SCREENS_MATCH_ROOM_PANEL_H
#define SCREENS_MATCH_ROOM_PANEL_H

/* What a match that is played together shows over its map: who is there and how their lines are,
 * what they say, and why time stands. */

#include "screens/match/attempt.h"
#include "screens/match/room_marks.h"

/* Returns the room to keep clear for the list of people. */
Rect room_panel_box(const Game *game, const Attempt *attempt);

/* Call it after the top bar, whose requests it explains if the room would refuse them. */
void room_panel_frame(Game *game, const Attempt *attempt, RoomMarks *marks);

#endif
