#ifndef MATCH_PATRON_DUELS_H
#define MATCH_PATRON_DUELS_H

/* Measures the patrons against one another in the arena. Each function takes a series of two
 * players, which it plays from both seats with patrons of its own choosing. */

#include "match/arena.h"

typedef struct {
    int wins, matches;
} WinCount;

typedef struct {
    WinCount pairings[PATRON_COUNT][PATRON_COUNT]; /* These are the first patron's wins. */
    WinCount against_all[PATRON_COUNT];
    int median_casts[PATRON_COUNT];   /* Under PATRON_NONE is that of all sides. */
    int duels_with_cast[SPELL_COUNT]; /* These are of its patron's duels. */
    int32_t median_ticks;
    int draws;
} PatronTable;

/* Plays each pairing of different patrons, on a run of maps of its own. */
PatronTable patron_table(Series series, JobQueue *jobs);

/* Both players follow the same patron, who changes from map to map, but the first has no spells. */
SeriesResult patron_duels_without_spells(Series duels, JobQueue *jobs);

/* The seats go through every pairing of patrons, so that only the players differ. */
SeriesResult patron_duels_mixed(Series duels, JobQueue *jobs);

#endif
