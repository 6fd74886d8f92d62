#ifndef SAGA_LUCK_H
#define SAGA_LUCK_H

/* Every draw in a run has a stream of its own, so that no choice changes another's luck.
 * Private to this folder. */

#include "base/random.h"
#include "level/keepsakes.h"

typedef enum {
    LUCK_RIVER,
    LUCK_DAY,
    LUCK_OFFER,
    LUCK_MEETING,
    LUCK_MAP,
    LUCK_ENEMY,
    LUCK_STAND_IN
} Luck;

static inline Random luck_stream(int64_t seed, Luck luck, int which)
{
    return random_stream((uint64_t)seed, hash_mix(luck, (uint64_t)which));
}

/* A Deck deals each number below its size once, and then all of them again. */
typedef struct {
    int size;
    uint64_t dealt;
} Deck;

int deck_deal(Deck *deck, Random *random);

Keepsake luck_keepsake(Rarity rarity, Random *random);

#endif
