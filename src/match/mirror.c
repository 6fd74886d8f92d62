#include "match/mirror.h"

#include "match/own_orders.h"

enum { MOST_SECONDS_AHEAD = 2, MOST_WISHES = 2000, MOST_FORESEEN = 512 };

/* An event that comes within this many ticks of one that was foreseen is taken for the same. */
enum { SAME_EVENT_TICKS = TICKS_PER_SECOND };

const MirrorRequests NO_REQUESTS = {
    .paused = NOT_ASKED, .speed = NOT_ASKED, .difficulty = NOT_ASKED};

MatchRunner *mirror_start(Record *record)
{
    MatchRunner *match = match_start(record);
    match->mirror = NEW(Mirror);
    match->mirror->requests = NO_REQUESTS;
    mirror_restart(match);
    return match;
}

void mirror_restart(MatchRunner *match)
{
    Mirror *mirror = match->mirror;
    mirror->in_step = false;
    sim_free(mirror->confirmed);
    mirror->confirmed = sim_create(match->record->level);
    record_cut(match->record, mirror->confirmed);
    match->refused = 0;
    history_free(&match->history);
    match->history = (History){0};
    history_observe(&match->history, mirror->confirmed);
}

void mirror_end(MatchRunner *match)
{
    Mirror *mirror = match->mirror;
    sim_copy(match->sim, mirror->confirmed);
    sim_free(mirror->confirmed);
    LIST_FREE(&mirror->wishes);
    LIST_FREE(&mirror->foreseen);
    free(mirror);
    match->mirror = NULL;
}

/* Events */

/* A wrong guess at one of these would mislead, so they wait to be confirmed. */
static bool is_weighty(EventKind kind)
{
    return kind == EVENT_SURRENDERED || kind == EVENT_TRIBE_OUT || kind == EVENT_DRAGON_SLAIN ||
           kind == EVENT_DRAGON_BAITED || kind == EVENT_TRIGGERED || kind == EVENT_OBJECTIVE_MET ||
           kind == EVENT_OBJECTIVE_FAILED;
}

static bool are_alike(const Event *a, const Event *b)
{
    return a->kind == b->kind && a->tribe == b->tribe && a->vertex == b->vertex &&
           a->spell == b->spell && a->road.from == b->road.from && a->road.to == b->road.to;
}

/* Shows the events of the copy that is played ahead. */
static void foresee_events(MatchRunner *match)
{
    Mirror *mirror = match->mirror;
    for (int i = 0; i < match->events.count && mirror->foreseen.count < MOST_FORESEEN; i++) {
        Event event = match->events.items[i];
        if (is_weighty(event.kind))
            continue;
        LIST_PUSH(&mirror->foreseen, (ForeseenEvent){.tick = match->sim->tick, .event = event});
        match_tell_seats(match, event);
    }
    match->events.count = 0;
}

static bool was_foreseen(Mirror *mirror, const Event *event)
{
    for (int i = 0; i < mirror->foreseen.count; i++) {
        if (are_alike(&mirror->foreseen.items[i].event, event)) {
            LIST_REMOVE(&mirror->foreseen, i);
            return true;
        }
    }
    return false;
}

/* Shows the confirmed events that were not foreseen, unless they are old news. */
static void confirm_events(MatchRunner *match)
{
    Mirror *mirror = match->mirror;
    int32_t tick = mirror->confirmed->tick;
    bool fresh = tick <= match->sim->tick + SAME_EVENT_TICKS;
    history_count(&match->history, &match->events, 0);
    for (int i = 0; mirror->in_step && i < match->events.count; i++) {
        Event event = match->events.items[i];
        own_orders_for_event(match, event, &match->own_orders);
        if (is_weighty(event.kind) || (!was_foreseen(mirror, &event) && fresh))
            match_tell_seats(match, event);
    }
    /* The runner's own orders come confirmed like any others. Only their events were wanted. */
    match->own_orders.count = 0;
    match->events.count = 0;
    while (mirror->foreseen.count > 0 && mirror->foreseen.items[0].tick < tick - SAME_EVENT_TICKS)
        LIST_REMOVE(&mirror->foreseen, 0);
}

/* What is confirmed */

static bool follow_to(MatchRunner *match, int32_t tick)
{
    Sim *sim = match->mirror->confirmed;
    while (sim->tick < tick && !sim->finished && !sim_is_overworked(sim)) {
        sim_step(sim, &match->events);
        history_observe(&match->history, sim);
        if (sim->tick % CHECKSUM_PERIOD_TICKS == 0)
            LIST_PUSH(&match->record->checksums, sim_checksum(sim));
        confirm_events(match);
    }
    return sim->tick == tick && !sim_is_overworked(sim);
}

bool mirror_follow(MatchRunner *match, const TimedOrderList *orders, int32_t tick)
{
    for (int i = 0; i < orders->count; i++) {
        TimedOrder given = orders->items[i];
        if (given.tick > tick || !follow_to(match, given.tick))
            return false;
        LIST_PUSH(&match->record->orders, given);
        match->refused +=
            sim_apply(match->mirror->confirmed, given.order, &match->events) != ACCEPTED;
        confirm_events(match);
    }
    return follow_to(match, tick);
}

void mirror_settle(MatchRunner *match, int wishes)
{
    Mirror *mirror = match->mirror;
    for (; wishes > 0 && mirror->wishes_sent > 0; wishes--, mirror->wishes_sent--)
        LIST_REMOVE(&mirror->wishes, 0);
}

void mirror_lose_touch(MatchRunner *match)
{
    Mirror *mirror = match->mirror;
    mirror->wishes.count = mirror->wishes_sent = 0;
    mirror->in_step = false;
}

/* What is shown */

static double furthest_clock(const Mirror *mirror)
{
    return mirror->confirmed->tick + MOST_SECONDS_AHEAD * mirror->tick_rate;
}

void mirror_show(MatchRunner *match)
{
    Mirror *mirror = match->mirror;
    int32_t tick = mirror->confirmed->tick;
    mirror->due_clock = tick + mirror->lead * mirror->tick_rate;
    if (mirror->clock < mirror->due_clock - mirror->tick_rate)
        mirror->clock = mirror->due_clock;
    mirror->clock = CLAMP(mirror->clock, tick, furthest_clock(mirror));
    mirror->in_step = true;
    mirror->revisions++;

    int32_t shown = (int32_t)mirror->clock;
    sim_copy(match->sim, mirror->confirmed);
    for (int i = 0; i < mirror->wishes.count; i++) {
        sim_run_until(match->sim, MIN(mirror->wishes.items[i].tick, shown), NULL);
        sim_apply(match->sim, mirror->wishes.items[i].order, NULL);
    }
    sim_run_until(match->sim, shown, NULL);
    match->pacer.fraction = match->sim->finished ? 0 : (float)(mirror->clock - shown);
}

Refusal mirror_wish(MatchRunner *match, Order order)
{
    Mirror *mirror = match->mirror;
    if (!mirror->in_step || mirror->wishes.count == MOST_WISHES || order_is_games_own(order))
        return REFUSED_NOT_OWN;
    LIST_PUSH(&mirror->wishes, (TimedOrder){.tick = match->sim->tick, .order = order});
    mirror->revisions++;
    Refusal refusal = sim_apply(match->sim, order, &match->events);
    foresee_events(match);
    return refusal;
}

int mirror_advance(MatchRunner *match, float seconds)
{
    Mirror *mirror = match->mirror;
    if (mirror->tick_rate <= 0)
        return 0;
    /* The clock makes up its error over about a second, which the eye does not catch. */
    double seconds_behind = (mirror->due_clock - mirror->clock) / mirror->tick_rate;
    double ticks = seconds * mirror->tick_rate;
    double next = mirror->clock + ticks * CLAMP(1 + seconds_behind, 0, 2);
    mirror->clock = MAX(mirror->clock, MIN(next, furthest_clock(mirror)));
    mirror->due_clock += ticks;

    int32_t shown = (int32_t)mirror->clock;
    int played = 0;
    for (; match->sim->tick < shown && !match->sim->finished; played++) {
        sim_step(match->sim, &match->events);
        foresee_events(match);
    }
    match->pacer.fraction = match->sim->finished ? 0 : (float)(mirror->clock - shown);
    return played;
}
