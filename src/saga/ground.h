#ifndef SAGA_GROUND_H
#define SAGA_GROUND_H

/* Finds the way about a battle's map. Private to this folder. */

#include "level/level.h"

/* Returns the first place that a tribe holds, which in a newly generated level is its only one. */
int ground_home(const Level *level, int tribe);

/* Counts the roads on the shortest way between two places. */
int ground_hops(const Level *level, int from, int to);

#endif
