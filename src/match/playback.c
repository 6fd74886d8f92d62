#include "match/playback.h"

static void apply_orders(Playback *playback)
{
    const TimedOrderList *orders = &playback->record->orders;
    playback->events->count = 0;
    for (; playback->next_order < orders->count; playback->next_order++) {
        TimedOrder timed = orders->items[playback->next_order];
        if (timed.tick != playback->sim->tick)
            break;
        playback->refused += sim_apply(playback->sim, timed.order, playback->events) != ACCEPTED;
    }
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
    if (playback->history && !record_check_work(sim, error))
        return false;
    apply_orders(playback);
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
    apply_orders(playback);
    if (playback->history)
        history_count(playback->history, playback->events, 0);
    return check(playback->sim, playback->record->last_checksum, error);
}
