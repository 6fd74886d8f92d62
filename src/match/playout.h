#ifndef MATCH_PLAYOUT_H
#define MATCH_PLAYOUT_H

/* A Playout plays a match on from one of its moments with opponents in every seat, to see how one
 * tribe's side would fare. This header is private to its folder. */

#include "match/record.h"

typedef struct {
    const Record *record;
    int tribe;
    Sim *sim;
    Ai *ai;
    OrderList orders;
    Opponent opponents[MAX_TRIBES];
    int32_t first_tick;
    int64_t work; /* It counts up through every playout: see playout_begin. */
    int64_t work_limit;
} Playout;

/* The record must outlive it. */
Playout playout_create(const Record *record, int tribe);
void playout_free(Playout *playout);

/* Starts again from this state, with `stand_in` in people's seats. A decision takes as much work as
 * there are places and armies, and the playout stops short when it has used up its allowance. */
void playout_begin(Playout *playout, const Sim *from, Control stand_in, uint64_t seed,
                   int64_t allowance);

/* Plays for a millisecond or two, and returns whether more remains. */
bool playout_step(Playout *playout);

/* Returns 100 for a win and 0 for any other end. One that stopped short is judged by strength. */
int playout_score(const Playout *playout);

#endif
