#ifndef CAMPAIGN_HABIT_H
#define CAMPAIGN_HABIT_H

/* The habit that the campaign must not reward: every few seconds, send everything at the weakest
 * neighbour. People would do that in many ways, so it has variants. */

#include "match/match.h"

enum { HABIT_VARIANTS = 60 };

/* Plays one variant on Fair, until the match is decided or reaches `last_tick`. The seed chooses
 * the variant, and seeds from 0 go through them all. The caller frees the match. */
MatchRunner *habit_play(const Level *level, int seed, int32_t last_tick);

#endif
