#ifndef MATCH_POST_MORTEM_H
#define MATCH_POST_MORTEM_H

/* Finds, in the replay of a lost match, the facts that tell its loser what went wrong. */

#include "match/replay.h"

typedef struct {
    int32_t rewind_tick; /* From here there was still time to do otherwise. */

    int fallen; /* This was the first place lost for good after its peak, or is NO_VERTEX. */
    int32_t fall_tick;

    /* The rest is as it stood ten seconds before that fall, or else before the end. Each is 0
     * unless it was a fault. */
    int32_t thin_guard;      /* The fallen place had only these, */
    int64_t stood_elsewhere; /* while this many stood in the tribe's other places. */
    int32_t idle_honey;      /* It would have paid for two upgrades, */
    int32_t idle_mana;       /* and this for a spell. */
    int full_places;         /* They were raising no one. */
    bool never_marched;
} PostMortem;

/* It moves the replay about, and may leave it anywhere. */
PostMortem post_mortem(Replay *replay, int tribe);

#endif
