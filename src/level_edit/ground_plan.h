#ifndef LEVEL_EDIT_GROUND_PLAN_H
#define LEVEL_EDIT_GROUND_PLAN_H

/* What the land is grown from while a level is unfinished. */

#include "level/level.h"

/* A copy for level_free, with at least one vertex, no edge without length, and of its script only
 * the creatures that have no problem. */
Level *ground_plan_of(const Level *level);

/* The same for two plans that give the same land, with the same creatures and barriers on it. */
uint64_t ground_plan_key(const Level *plan);

#endif
