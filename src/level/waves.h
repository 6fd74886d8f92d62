#ifndef LEVEL_WAVES_H
#define LEVEL_WAVES_H

/* A tribe that starts with nothing but a camp, which yields nothing, lives on the reinforcements
 * that march out of it. Those that do so once, at a set time, are the level's waves. */

#include "level/level.h"

/* These return the camp and its tribe, or NO_VERTEX and NO_TRIBE if the level has no waves. */
int level_war_camp(const Level *level);
int level_raiders(const Level *level);

typedef struct {
    int number, count; /* The first is 1. After the last, `number` is more than `count`. */
    int32_t since;     /* The wave before it set out at this tick. */
    int32_t tick;      /* It sets out at this one. */
    int warriors;
} Wave;

/* Returns the first wave to leave this camp after a tick. */
Wave level_next_wave(const Level *level, int camp, int32_t tick);

#endif
