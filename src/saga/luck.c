#include "saga/luck.h"

int deck_deal(Deck *deck, Random *random)
{
    if (deck->dealt == ((uint64_t)1 << deck->size) - 1)
        deck->dealt = 0;
    int card = random_below(random, deck->size);
    while (deck->dealt >> card & 1U)
        card = random_below(random, deck->size);
    deck->dealt |= (uint64_t)1 << card;
    return card;
}

Keepsake luck_keepsake(Rarity rarity, Random *random)
{
    Keepsake keepsake = KEEPSAKE_NONE;
    while (keepsake == KEEPSAKE_NONE || KEEPSAKE_RULES[keepsake].rarity != rarity)
        keepsake = (Keepsake)random_below(random, KEEPSAKE_COUNT);
    return keepsake;
}
