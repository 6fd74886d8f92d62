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

void luck_arm_enemy(KeepsakeList *keepsakes, Random *random)
{
    Keepsake keepsake = KEEPSAKE_NONE;
    while (keepsake == KEEPSAKE_NONE || keepsake_list_count(keepsakes, keepsake) > 0)
        keepsake = (Keepsake)random_below(random, KEEPSAKE_COUNT);
    keepsake_list_add(keepsakes, keepsake);
}
