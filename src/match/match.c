#include "match/match.h"

Match *match_start(Record *record)
{
    Match *match = NEW(Match);
    match->record = record;
    match->sim = sim_create(record->level);
    match->ai = ai_create(record->level);
    match->decided_tick = -1;
    history_observe(&match->history, match->sim);
    return match;
}

void match_free(Match *match)
{
    if (!match)
        return;
    for (int t = 0; t < MAX_TRIBES; t++)
        LIST_FREE(&match->intents[t]);
    ai_free(match->ai);
    LIST_FREE(&match->events);
    history_free(&match->history);
    sim_free(match->sim);
    record_free(match->record);
    free(match);
}

/* Runs before the tick's first order, so that everyone decides on the same state. */
static void let_opponents_decide(Match *match)
{
    const Record *record = match->record;
    if (match->decided_tick == match->sim->tick)
        return;
    match->decided_tick = match->sim->tick;
    for (int t = 0; t < record->level->tribe_count; t++)
        ai_decide(match->ai, match->sim, t, record->controls[t], (uint64_t)record->seed,
                  &match->intents[t]);
}

static void count_events(Match *match, int first)
{
    for (int i = first; i < match->events.count; i++)
        history_count(&match->history, &match->events.items[i]);
}

static Refusal apply(Match *match, Order order)
{
    int first_event = match->events.count;
    Refusal refusal = sim_apply(match->sim, order, &match->events);
    match->refused += refusal != ACCEPTED;
    count_events(match, first_event);
    return refusal;
}

static void advance(Match *match)
{
    int first_event = match->events.count;
    sim_step(match->sim, &match->events);
    count_events(match, first_event);
    history_observe(&match->history, match->sim);
}

Refusal match_order(Match *match, Order order)
{
    let_opponents_decide(match);
    LIST_PUSH(&match->record->orders, (TimedOrder){match->sim->tick, order});
    return apply(match, order);
}

void match_intend(Match *match, Order order)
{
    LIST_PUSH(&match->intents[order.tribe], order);
}

void match_step(Match *match)
{
    match->events.count = 0;
    if (match->sim->finished)
        return;
    let_opponents_decide(match);
    for (int t = 0; t < match->record->level->tribe_count; t++) {
        for (int i = 0; i < match->intents[t].count; i++)
            match_order(match, match->intents[t].items[i]);
        match->intents[t].count = 0;
    }
    advance(match);
    if (match->sim->tick % CHECKSUM_PERIOD_TICKS == 0)
        LIST_PUSH(&match->record->checksums, sim_checksum(match->sim));
}

const Record *match_record(Match *match)
{
    match->record->last_tick = match->sim->tick;
    match->record->last_checksum = sim_checksum(match->sim);
    return match->record;
}

/* Returns the index of the first order that is for a later tick. */
static int replay_orders(Match *match, int next)
{
    const TimedOrderList *orders = &match->record->orders;
    for (; next < orders->count && orders->items[next].tick == match->sim->tick; next++)
        apply(match, orders->items[next].order);
    return next;
}

/* Returns false, leaving the match there, at the first state that the record disagrees with. */
static bool replay(Match *match, int32_t until)
{
    Record *record = match->record;
    Sim *sim = match->sim;
    int orders = 0;
    int checksums = 0;
    while (sim->tick < until && !sim->finished) {
        match->events.count = 0;
        orders = replay_orders(match, orders);
        advance(match);
        if (sim->tick % CHECKSUM_PERIOD_TICKS == 0 &&
            record->checksums.items[checksums++] != sim_checksum(sim))
            return false;
    }
    if (sim->tick < until)
        return false;
    if (until == record->last_tick) {
        if (orders < record->orders.count)
            let_opponents_decide(match);
        replay_orders(match, orders);
        return record->last_checksum == sim_checksum(sim);
    }
    record->orders.count = orders;
    record->checksums.count = checksums;
    return true;
}

Match *match_resume(Record *record, int32_t tick, Error *error)
{
    Match *match = match_start(record);
    if (replay(match, MIN(tick, record->last_tick)))
        return match;
    error_set(error,
              "the checksum does not match at tick %d: the record is damaged or has been edited",
              match->sim->tick);
    match_free(match);
    return NULL;
}
