#ifndef LEVEL_EDIT_FAIRNESS_H
#define LEVEL_EDIT_FAIRNESS_H

/* Opponents play one level many times, in the background and on every core. */

#include "match/arena.h"

enum { FAIRNESS_MATCHES = 100, FAIRNESS_MOST_TICKS = 30 * 60 * TICKS_PER_SECOND };

/* Every seat plays with one skill. CONTROL_HUMAN leaves each its own, and a person's to `hard`.
 * The level must be finished, and outlive the trial. */
Arena *fairness_start(const Level *level, Control skill, JobQueue *jobs);

/* Whether so many matches had no winner that the level cannot be trusted to end. */
bool fairness_is_standoff(const SeriesResult *result);

/* The tribe whose side won too many of the decided matches for it to be chance, or NO_TRIBE. */
int fairness_favourite(const Level *level, const SeriesResult *result);

#endif
