#ifndef VIEW_LIFETIMES_H
#define VIEW_LIFETIMES_H

/* A source sends out one short-lived thing after another, no two alike. Which of them is alive
 * follows from the time, so that nothing is stored. */

#include <math.h>

#include "base/random.h"

typedef struct {
    Random random; /* Its numbers are the same in every frame of one life. */
    float age;     /* It runs from 0 to 1. */
} Life;

static inline Life life_at(uint64_t seed, uint64_t source, double seconds, double lifetime)
{
    uint64_t dice = hash_mix(seed, source);
    double lives = seconds / lifetime + (double)(dice & 0xFFFF) / 0x10000;
    return (Life){.random = {hash_mix(dice, (uint64_t)(int64_t)lives)},
                  .age = (float)(lives - floor(lives))};
}

#endif
