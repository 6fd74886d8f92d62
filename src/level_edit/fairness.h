#ifndef LEVEL_EDIT_FAIRNESS_H
#define LEVEL_EDIT_FAIRNESS_H

/* To check a level's fairness, opponents play it many times, in the background. */

#include "match/arena.h"

enum { FAIRNESS_MATCHES = 100, FAIRNESS_MOST_TICKS = 30 * TICKS_PER_MINUTE };

/* Every seat plays with `skill`, and with each of the level's patrons in turn. CONTROL_HUMAN leaves
 * each seat its own skill and patron, and gives a person's seat to `hard`. The level must be
 * finished, and must outlive the arena. */
Arena *fairness_start(const Level *level, Control skill, JobQueue *jobs);

/* Returns whether so many matches had no winner that the level cannot be trusted to end. */
bool fairness_is_standoff(const SeriesResult *result);

/* Returns the tribe whose side won too many of the decided matches for it to be chance, or
 * NO_TRIBE. */
int fairness_favourite(const Level *level, const SeriesResult *result);

#endif
