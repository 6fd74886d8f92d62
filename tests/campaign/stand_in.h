#ifndef CAMPAIGN_STAND_IN_H
#define CAMPAIGN_STAND_IN_H

/* An opponent seated as a mission's player, and slowed to a person's pace. */

#include "match/arena.h"
#include "match/match.h"

enum {
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    SHORTEST_MISSION_TICKS = 2 * MINUTE_TICKS,
    LONGEST_MISSION_TICKS = 10 * MINUTE_TICKS,
};

typedef struct {
    Player player;
    Difficulty difficulty;
    int64_t seed;
    bool is_slow;   /* It looks away for longer, as a newcomer does. */
    bool keeps_vow; /* It holds back the orders that would break the challenge. */
} StandIn;

/* Plays until the match is decided or has lasted too long. The caller frees the match. */
MatchRunner *stand_in_play(const Level *level, StandIn stand_in);

#endif
