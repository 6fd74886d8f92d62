#ifndef SCREENS_TOGETHER_CHATTER_H
#define SCREENS_TOGETHER_CHATTER_H

/* Keeps what has lately been heard in a room: set phrases, comings and goings, pings and the
 * partner's pointer. A Chatter of all zeros has heard nothing. Times are the interface's
 * seconds. */

#include "net/client.h"
#include "ui/ui.h"

enum { MOST_REMARKS = 4, MOST_PINGS = 8 };

typedef struct {
    Phrase text;
    bool spoken; /* Somebody said it. Otherwise it is news. */
    double until;
} Remark;

/* Somebody's mark on the map. */
typedef struct {
    int from; /* This is NOBODY while there is none. */
    Point at;
    double since;
} MapMark;

typedef struct {
    Remark remarks[MOST_REMARKS]; /* The newest is last. */
    MapMark pings[MOST_PINGS];    /* The newest is last. */
    MapMark pointer;
    Roster known; /* News is whatever differs from this. */
} Chatter;

void chatter_listen(Chatter *chatter, Client *client, Ui *ui, double now);
void chatter_clear_map(Chatter *chatter);

/* Writes the fresh remarks down the right side of a column. */
void chatter_draw(const Chatter *chatter, Ui *ui, Rect column);

/* Returns a set phrase in the player's language. */
const char *saying_words(Saying saying);

#endif
