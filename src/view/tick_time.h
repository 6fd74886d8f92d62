#ifndef VIEW_TICK_TIME_H
#define VIEW_TICK_TIME_H

/* Measures time from the sim's ticks, for what moves between them. `fraction` of a tick has
 * passed. */

#include <cglm/util.h>

#include "sim/sim.h"

static inline float ticks_since(const Sim *sim, int32_t tick, float fraction)
{
    return (float)(sim->tick - tick) + fraction;
}

/* It is rounded up, as a countdown is. */
static inline int seconds_until(const Sim *sim, int32_t tick)
{
    return (tick - sim->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Returns how much of the time from one tick to a later one has gone, from 0 to 1. */
static inline float share_between(const Sim *sim, int32_t start, int32_t end, float fraction)
{
    return glm_clamp_zo(ticks_since(sim, start, fraction) / (float)MAX(end - start, 1));
}

#endif
