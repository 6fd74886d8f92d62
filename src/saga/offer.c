#include "saga/offer.h"

#include "saga/luck.h"
#include "saga/vows.h"

/* The chance, in percent, that each keepsake on offer is of each rarity. */
static const int ODDS[THREAT_COUNT][RARITY_COUNT] = {{85, 15, 0}, {50, 42, 8}, {25, 50, 25}};

static Rarity draw_rarity(Threat threat, Random *random)
{
    int rarity = 0;
    for (int luck = random_below(random, 100); luck >= ODDS[threat][rarity]; rarity++)
        luck -= ODDS[threat][rarity];
    return (Rarity)rarity;
}

KeepsakeList saga_offer(const SagaRun *run, const SagaStop *stop)
{
    Random random = luck_stream(run->seed, LUCK_OFFER, stop->row * SAGA_LANES + stop->lane);
    int count = SAGA_OFFERED - vow_hardship(run->vow, HARDSHIP_FEWER_OFFERED);
    KeepsakeList offer = {0};
    while (offer.count < count) {
        Keepsake drawn = luck_keepsake(draw_rarity(stop->threat, &random), &random);
        if (!keepsake_list_count(&offer, drawn) &&
            !keepsake_list_count(&run->baggage.keepsakes, drawn))
            keepsake_list_add(&offer, drawn);
    }
    return offer;
}
