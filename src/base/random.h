#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Hashes and random numbers that are the same on every machine. */

/* Folds a value into a hash. Every input bit affects every output bit (SplitMix64's mixer). */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t bits = (hash ^ value * 0xD6E8FEB86659FD93U) + 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

uint64_t hash_text(uint64_t hash, const char *text);

typedef struct {
    uint64_t state;
} Random;

/* Streams of one seed are independent, so that one use of it cannot disturb another. */
static inline Random random_stream(uint64_t seed, uint64_t stream)
{
    return (Random){.state = hash_mix(hash_mix(0, seed), stream)};
}

static inline uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return hash_mix(random->state, 0);
}

/* Returns a number from 0 to limit - 1. */
static inline int random_below(Random *random, int limit)
{
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

/* Returns a number from low up to high. */
static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * (float)(random_next(random) >> 40) * 0x1p-24F;
}

#endif
