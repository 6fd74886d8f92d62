#ifndef MATCH_PLAYBACK_H
#define MATCH_PLAYBACK_H

/* A Playback feeds a record's orders to a sim, and holds it to the checksums. Resuming a match and
 * watching one both use it. This header is private to its folder. */

#include "match/history.h"
#include "match/record.h"

/* It owns none of what it points to. */
typedef struct {
    const Record *record;
    Sim *sim;
    EventList *events; /* These happened in the last step. */
    History *history;  /* It is NULL after the first time through, which lifts the limit on work. */
    int next_order;
    int64_t refused;
} Playback;

/* Applies this tick's orders and advances. The counter must be below the record's last tick.
 * Fails, naming the tick, where the record disagrees with the state. */
bool playback_step(Playback *playback, Error *error);

/* Call this at the record's last tick. It applies the orders given then, and checks the last
 * checksum. */
bool playback_finish(Playback *playback, Error *error);

#endif
