#ifndef NET_SIGNAL_H
#define NET_SIGNAL_H

/* What members tell each other beside the match. Nobody can send words of their own. */

#include "level/level.h"

typedef enum {
    SIGNAL_PING,    /* It marks a point for the sender's side. */
    SIGNAL_SAYING,  /* Everyone hears it. */
    SIGNAL_POINTER, /* It shows where the sender points, to a partner on the same tribe. */
} SignalKind;

typedef enum {
    SAYING_HELLO,
    SAYING_GOOD_LUCK,
    SAYING_ATTACK,
    SAYING_HELP,
    SAYING_WAIT,
    SAYING_YES,
    SAYING_NO,
    SAYING_THANKS,
    SAYING_WELL_PLAYED,
    SAYING_COUNT,
} Saying;

typedef struct {
    SignalKind kind;
    int from;      /* The room fills in the sender's id. */
    Point at;      /* A ping or a pointer is here, in the level's units. */
    Saying saying; /* Only SIGNAL_SAYING has one. */
} Signal;

#endif
