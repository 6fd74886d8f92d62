#ifndef SAGA_SCOUT_H
#define SAGA_SCOUT_H

/* Finds a winnable map for each stop that is open, by having a strong opponent play the player's
 * part in one draft after another. Start a scout as soon as the run is on the river, and it will
 * be done before the player has chosen. */

#include "base/jobs.h"
#include "saga/run.h"

typedef struct SagaScout SagaScout;

/* It works on its own copy of the run. */
SagaScout *saga_scout_start(const SagaRun *run, JobQueue *jobs);

/* The scout may be NULL. */
void saga_scout_free(SagaScout *scout);

/* Whether saga_scout_draft would return at once. */
bool saga_scout_is_done(const SagaScout *scout, int lane);

/* Returns the draft to give saga_go, first doing whatever work remains for this lane. */
int saga_scout_draft(SagaScout *scout, int lane);

/* Returns the same draft with no job, and looks at no other lane. */
int saga_find_draft(const SagaRun *run, int lane);

#endif
