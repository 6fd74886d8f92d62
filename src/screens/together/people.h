#ifndef SCREENS_TOGETHER_PEOPLE_H
#define SCREENS_TOGETHER_PEOPLE_H

/* How a room's members are named and shown, in the lobby and in a match alike. */

#include "gfx/canvas.h"
#include "net/roster.h"

/* One who has given no name is called by a number. */
Phrase member_name(const Member *member);

/* Returns the first or the second who sits at a tribe, by `which`, or NULL. */
const Member *member_at(const Roster *roster, int tribe, int which);

/* If a member's line is poor or lost, says so at the right of a row, and takes that room off it. */
void member_draw_sign(Canvas *canvas, Rect *row, const Member *member);

#endif
