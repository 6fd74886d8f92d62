#ifndef SIM_RACE_H
#define SIM_RACE_H

/* A level's race is a way to win that is open to every side. These functions say how it stands. */

#include "sim/sim.h"

typedef struct {
    int32_t done, total; /* These count ticks in the lead, or baits that the dragon has taken. */
    int places;          /* The side holds so many of the places that the race is for. */
    bool gaining;        /* Its clock is running, or its bait is laid. */
} RaceProgress;

/* Whether a vertex holds any dragon's bait. */
bool sim_is_bait(const Sim *sim, int vertex);

/* Whether a vertex is one of the holy places, or holds the bait of a hunted dragon. */
bool sim_races_for(const Sim *sim, int vertex);

/* Returns the first tribe of the side that has won a race, or NO_TRIBE. */
int sim_race_winner(const Sim *sim);

/* The rest need a level that has a race. Allies share their progress. */
RaceProgress sim_race_progress(const Sim *sim, int tribe);

/* These return the first tribe of the side that is furthest on, and of the side that is gaining.
 * Where there is no one such side they return NO_TRIBE. */
int sim_race_leader(const Sim *sim);
int sim_race_gainer(const Sim *sim);

/* Returns what the counter will read when a dragon next wakes. The level must have one. */
int32_t sim_race_next_waking(const Sim *sim);

#endif
