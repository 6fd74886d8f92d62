#ifndef LEVEL_EDIT_TRIAL_H
#define LEVEL_EDIT_TRIAL_H

/* Opponents play one level many times, in the background and on every core. */

#include "match/arena.h"

enum { TRIAL_MATCHES = 100, TRIAL_MOST_TICKS = 30 * 60 * TICKS_PER_SECOND };

/* Every seat plays with one skill. CONTROL_HUMAN leaves each its own, and a person's to `hard`.
 * The level must be finished, and outlive the trial. */
Arena *trial_start(const Level *level, Control skill, JobQueue *jobs);

/* Whether so many matches had no winner that the level cannot be trusted to end. */
bool trial_is_standoff(const SeriesResult *result);

/* The tribe whose side won too many of the decided matches for it to be chance, or NO_TRIBE. */
int trial_favourite(const Level *level, const SeriesResult *result);

#endif
