#ifndef SAGA_CENSUS_H
#define SAGA_CENSUS_H

/* Has a stand-in play many runs, and counts how they went. */

#include "base/jobs.h"
#include "saga/stand_in.h"

typedef struct {
    StandIn stand_in;
    int64_t first_seed; /* It counts up with the runs. */
    int runs, vow;
    Patron patron;         /* With PATRON_NONE each seed has its own: see census_run. */
    bool weighs_keepsakes; /* Every battle is also fought once for each keepsake. */
} CensusPlan;

typedef struct {
    int played, won;
    int64_t winning_ticks; /* Those that were won took this long in all. */
} CensusCount;

/* So many battles were fought both with a keepsake and without it. */
typedef struct {
    int battles;
    int saved, spoiled; /* These were won only with it, and only without it. */
} KeepsakeWorth;

typedef struct {
    CensusCount runs, patrons[PATRON_COUNT];
    CensusCount battles, twists[TWIST_COUNT];
    CensusCount threats[SAGA_REACHES][THREAT_COUNT]; /* These leave out the great foes. */
    int64_t score;
    int redrawn, latest_draft; /* So many battles were not their stop's first draft. */
    KeepsakeWorth keepsakes[KEEPSAKE_COUNT];
} Census;

/* Returns one of a plan's runs, yet to be played. The patrons take the seeds in turn. */
SagaRun census_run(const CensusPlan *plan, int index);

/* It uses all of a queue's threads, and the result is the same for any number. */
Census census_take(const CensusPlan *plan, JobQueue *jobs);

#endif
