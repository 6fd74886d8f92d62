#ifndef SCREENS_MATCH_ROOM_MARKS_H
#define SCREENS_MATCH_ROOM_MARKS_H

/* Pings and the partner's pointer, on the map of a match that is played together. */

#include "screens/match/order_input.h"
#include "screens/together/visit.h"

typedef struct {
    bool aiming;   /* The next press on the map is a ping. */
    bool pressed;  /* That press is not yet released. */
    vec2s pointer; /* The partner's pointer glides to where it was last heard of. */
} RoomMarks;

/* Sends this player's pings and pointer. Returns whether it used the frame's press, which must then
 * give no order. */
bool room_marks_take_input(RoomMarks *marks, Visit *visit, const OrderInput *input);

void room_marks_draw(RoomMarks *marks, const Visit *visit, Ui *ui, const Stage *stage);

#endif
