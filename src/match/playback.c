#include "match/playback.h"

static bool apply_orders(Playback *playback, Error *error)
{
    const TimedOrderList *orders = &playback->record->orders;
    playback->events->count = 0;
    while (!playback->history || record_check_work(playback->sim, error)) {
        if (playback->next_order == orders->count ||
            orders->items[playback->next_order].tick != playback->sim->tick)
            return true;
        Order order = orders->items[playback->next_order++].order;
        playback->refused += sim_apply(playback->sim, order, playback->events) != ACCEPTED;
    }
    return false;
}

static bool check(const Sim *sim, uint64_t expected, Error *error)
{
    return sim_checksum(sim) == expected ||
           error_set(error,
                     "the checksum does not match at tick %d: the record is damaged or has been "
                     "edited",
                     sim->tick);
}

bool playback_step(Playback *playback, Error *error)
{
    Sim *sim = playback->sim;
    const Record *record = playback->record;
    if (sim->finished)
        return check(sim, record->last_checksum, error) &&
               error_set(error, "the match ends at tick %d, before the record does", sim->tick);
    if (!apply_orders(playback, error))
        return false;
    sim_step(sim, playback->events);
    if (playback->history) {
        history_count(playback->history, playback->events, 0);
        history_observe(playback->history, sim);
    }
    return sim->tick % CHECKSUM_PERIOD_TICKS != 0 ||
           check(sim, record->checksums.items[sim->tick / CHECKSUM_PERIOD_TICKS - 1], error);
}

bool playback_finish(Playback *playback, Error *error)
{
    if (!apply_orders(playback, error))
        return false;
    if (playback->history)
        history_count(playback->history, playback->events, 0);
    return check(playback->sim, playback->record->last_checksum, error);
}
