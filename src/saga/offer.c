#include "saga/offer.h"

#include "saga/luck.h"
#include "saga/vows.h"

KeepsakeList saga_offer(const SagaRun *run, const SagaStop *stop)
{
    Random random = luck_stream(run->seed, LUCK_OFFER, stop->row * SAGA_LANES + stop->lane);
    int count = SAGA_OFFERED - vow_hardship(run->vow, HARDSHIP_FEWER_OFFERED);
    KeepsakeList offer = {0};
    while (offer.count < count) {
        Keepsake drawn = (Keepsake)random_below(&random, KEEPSAKE_COUNT);
        if (drawn != KEEPSAKE_NONE && !keepsake_list_count(&offer, drawn) &&
            !keepsake_list_count(&run->baggage.keepsakes, drawn))
            keepsake_list_add(&offer, drawn);
    }
    return offer;
}
