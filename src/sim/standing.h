#ifndef SIM_STANDING_H
#define SIM_STANDING_H

/* How the tribes stand: sums and verdicts that are read off the state. */

#include "sim/sim.h"

typedef struct {
    int64_t warriors; /* In garrisons and on the roads. */
    int vertices;
    int income[YIELD_COUNT]; /* For one harvest, counting places that are full or frozen. */
} Standing;

typedef struct {
    Standing of[MAX_TRIBES];
} Standings;

Standings sim_standings(const Sim *sim);

/* A tribe gains `amount` in every so many `ticks`. */
typedef struct {
    int amount;
    int32_t ticks;
} Rate;

/* These two are the figures to show a player. The first says what a yield of so much a harvest
 * comes to for a tribe, with its favour. The second sums the tribe's places that are not frozen,
 * and its free mana. */
Rate sim_rate(const Sim *sim, int tribe, int per_harvest);
Rate sim_income(const Sim *sim, int tribe, Yield yield);

/* Returns the first tribe left on the winning side, or NO_TRIBE while there is none. When the hero
 * fails, that is the enemy side with most warriors. */
int sim_winner(const Sim *sim);

/* Keeps the verdict of a record without "strongest_wins": the first enemy listed is the winner. */
void sim_let_first_enemy_win(Sim *sim);

/* The side that the storm would strike now: the fewest vertices, then the fewest warriors,
 * then by a lot that the level's seed fixes, so that no seat is favoured. */
int sim_weakest_side(const Sim *sim);

/* The counter at the storm's next strike, or NEVER in a level with no storm. */
int32_t sim_next_storm(const Sim *sim);

#endif
