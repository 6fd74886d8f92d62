#ifndef SUPPORT_MATCHES_H
#define SUPPORT_MATCHES_H

/* Seeded matches that use every kind of order. */

#include "match/match.h"
#include "support/support.h"

/* Mostly from a vertex's owner, so that the rules take many and refuse some. */
Order random_order(Random *random, const Sim *sim);

/* A small level, at times with teams and a storm, in which the first tribe is a person's and
 * the others are `classic`. */
MatchRunner *random_match(uint64_t seed);

/* The same, with every kind of vertex and edge, and a script. */
MatchRunner *random_scripted_match(uint64_t seed);

/* Every tribe has a patron and much mana, and half of the levels have a script. */
MatchRunner *random_patron_match(uint64_t seed);

/* Returns a cast of one of a tribe's own spells. It must have some. */
Order random_cast(Random *random, const Sim *sim, int tribe);

/* Gives the random orders that belong to this seed and tick. */
void give_orders(MatchRunner *match, uint64_t seed);

/* Steps until the counter reads `tick` or the match ends. */
void play_to(MatchRunner *match, int32_t tick);

/* Does the same, and gives the random orders of every tick on the way. */
void play_until(MatchRunner *match, uint64_t seed, int32_t tick);

/* Ends a match by the surrender of all who oppose this tribe. */
void make_winner(MatchRunner *match, int tribe);

#endif
