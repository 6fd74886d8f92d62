#ifndef CAMPAIGN_STAND_IN_H
#define CAMPAIGN_STAND_IN_H

/* An opponent seated as a mission's player, and slowed to a person's pace. */

#include "match/arena.h"
#include "match/match.h"

enum {
    SHORTEST_MISSION_TICKS = 2 * TICKS_PER_MINUTE,
    LONGEST_MISSION_TICKS = 10 * TICKS_PER_MINUTE,
};

/* A way of playing that ignores a mission's idea. */
typedef enum {
    FLAW_NONE,
    FLAW_NEVER_CASTS,
    FLAW_NEVER_UPGRADES,
    FLAW_NEVER_SAVES,  /* It buys every upgrade that it can afford. */
    FLAW_SMALL_BANDS,  /* It never attacks an enemy with a large army. */
    FLAW_ONE_BAND,     /* It sends all or nothing, and has one army on the road at a time. */
    FLAW_KEEPS_GUARDS, /* It never strips a place of its guard. */
} Flaw;

extern const char *const FLAW_NAMES[];

typedef struct {
    Player player;
    Difficulty difficulty;
    int64_t seed;
    Flaw flaw;
    bool is_slow;   /* It looks away for longer, as a newcomer does. */
    bool keeps_vow; /* It holds back the orders that would break the challenge. */
} StandIn;

/* The two by which missions are tuned, both on Fair. */
extern const StandIn NORMAL_STAND_IN, SLOW_STAND_IN;

/* Plays until the match is decided or has lasted too long. The caller frees the match. */
MatchRunner *stand_in_play(const Level *level, StandIn stand_in);

/* Gives the player's orders from a record again, on a level that may have changed since. */
MatchRunner *stand_in_repeat(const Level *level, const Record *earlier);

bool stand_in_has_won(const MatchRunner *match);

#endif
