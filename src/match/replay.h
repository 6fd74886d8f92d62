#ifndef MATCH_REPLAY_H
#define MATCH_REPLAY_H

/* A Replay is a record opened for watching. It goes to any tick with no wait. */

#include "match/match.h"

typedef struct Replay Replay;

/* `tribe`, which may be WILD, had taken `vertex` from `rival` when the counter reached `tick`. */
typedef struct {
    int32_t tick;
    int16_t vertex;
    int8_t tribe, rival;
} Capture;

typedef LIST(Capture) CaptureList;

/* Takes a record, plays it through once and stands at tick 0. If a checksum does not match,
 * frees the record, says at which tick and returns NULL. */
Replay *replay_open(Record *record, Error *error);
void replay_free(Replay *replay);

const Record *replay_record(const Replay *replay);

/* Returns the state as the counter reached the present tick, before that tick's orders. The pointer
 * stays the same for the replay's life. */
const Sim *replay_sim(const Replay *replay);

/* Returns what happened in the last step. A seek leaves no events. */
const EventList *replay_events(const Replay *replay);

/* The history and the captures cover the whole match, wherever the replay stands. */
const History *replay_history(const Replay *replay);
const CaptureList *replay_captures(const Replay *replay);

/* Advances one tick, or returns false at the record's last. */
bool replay_step(Replay *replay);

/* Goes to a tick, or to the nearer end if it is outside the record. */
void replay_seek(Replay *replay, int32_t tick);

/* Returns a new match, marked as rewound, in which a person plays `tribe` from the present tick. */
MatchRunner *replay_branch(const Replay *replay, int tribe);

#endif
