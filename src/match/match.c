#include "match/match.h"

#include "match/mirror.h"
#include "match/own_orders.h"
#include "match/playback.h"
#include "sim/standing.h"

const char *const OUTCOME_NAMES[] = {"undecided", "victory", "defeat", "draw", "decided", NULL};

MatchRunner *match_start(Record *record)
{
    MatchRunner *match = NEW(MatchRunner);
    match->record = record;
    match->sim = sim_create(record->level);
    match->ai = ai_create(record->level);
    match->pacer.speed = NORMAL_SPEED;
    match->decided_tick = -1;
    history_observe(&match->history, match->sim);
    return match;
}

MatchRunner *match_share(MatchRunner *match)
{
    match->other_holders++;
    return match;
}

void match_free(MatchRunner *match)
{
    if (!match || match->other_holders-- > 0)
        return;
    if (match->mirror)
        mirror_end(match);
    for (int i = 0; i < match->seats.count; i++) {
        LIST_FREE(&match->seats.items[i]->unseen);
        LIST_FREE(&match->seats.items[i]->collected);
        free(match->seats.items[i]);
    }
    LIST_FREE(&match->seats);
    for (int t = 0; t < MAX_TRIBES; t++)
        LIST_FREE(&match->queued[t]);
    LIST_FREE(&match->own_orders);
    ai_free(match->ai);
    LIST_FREE(&match->events);
    history_free(&match->history);
    sim_free(match->sim);
    record_free(match->record);
    free(match);
}

const EventList *match_collect_events(Seat *seat)
{
    EventList emptied = seat->collected;
    emptied.count = 0;
    seat->collected = seat->unseen;
    seat->unseen = emptied;
    return &seat->collected;
}

void match_tell_seats(MatchRunner *match, Event event)
{
    for (int s = 0; s < match->seats.count; s++) {
        EventList *unseen = &match->seats.items[s]->unseen;
        /* A seat that never looks loses its old events, so that memory stays bounded. */
        unseen->count %= MOST_EVENTS;
        LIST_PUSH(unseen, event);
    }
}

/* Hands the events from index `first` on to the history and to every seat. Any orders that the
 * events call for wait in `own_orders`. */
static void publish_events(MatchRunner *match, int first)
{
    const EventList *events = &match->events;
    history_count(&match->history, events, first);
    for (int i = first; match->seats.count > 0 && i < events->count; i++) {
        own_orders_for_event(match, events->items[i], &match->own_orders);
        match_tell_seats(match, events->items[i]);
    }
}

/* This runs before the tick's first order, so that everyone decides on the same state. */
static void let_opponents_decide(MatchRunner *match)
{
    const Record *record = match->record;
    if (match->decided_tick == match->sim->tick)
        return;
    match->decided_tick = match->sim->tick;
    for (int t = 0; t < record->level->tribe_count; t++) {
        bool fair = record->difficulty == DIFFICULTY_FAIR || is_on_peoples_side(match, t);
        Opponent opponent = {.tribe = t,
                             .control = record->controls[t],
                             .difficulty = fair ? DIFFICULTY_FAIR : record->difficulty,
                             .seed = (uint64_t)record->seed};
        OrderList *queued = &match->queued[t];
        int before = queued->count;
        ai_decide(match->ai, match->sim, opponent, queued);
        if (queued->count > before && queued->items[queued->count - 1].kind == ORDER_SURRENDER &&
            is_seated(match, t))
            queued->count--;
    }
}

static Refusal apply_and_record(MatchRunner *match, Order order)
{
    let_opponents_decide(match);
    LIST_PUSH(&match->record->orders, (TimedOrder){.tick = match->sim->tick, .order = order});
    int first_event = match->events.count;
    Refusal refusal = sim_apply(match->sim, order, &match->events);
    match->refused += refusal != ACCEPTED;
    publish_events(match, first_event);
    return refusal;
}

static void give_own_orders(MatchRunner *match)
{
    for (int i = 0; i < match->own_orders.count; i++)
        if (sim_check(match->sim, match->own_orders.items[i]) == ACCEPTED)
            apply_and_record(match, match->own_orders.items[i]);
    match->own_orders.count = 0;
}

/* It waits for no step, so that incomes and forecasts are true while time stands. */
static void serve_seats(MatchRunner *match)
{
    own_orders_for_seats(match, &match->own_orders);
    give_own_orders(match);
}

void match_set_control(MatchRunner *match, int tribe, Control control)
{
    if (match->record->controls[tribe] != control)
        match->queued[tribe].count = 0;
    match->record->controls[tribe] = control;
}

Seat *match_join(MatchRunner *match, int tribe)
{
    Seat *seat = NEW(Seat);
    *seat = (Seat){.tribe = tribe, .pace = 1};
    LIST_PUSH(&match->seats, seat);
    if (tribe != NO_TRIBE && !match->mirror) {
        match_set_control(match, tribe, CONTROL_HUMAN);
        serve_seats(match);
    }
    return seat;
}

Refusal match_order(MatchRunner *match, Order order)
{
    if (order_is_games_own(order))
        return REFUSED_NOT_OWN;
    Refusal refusal = apply_and_record(match, order);
    give_own_orders(match);
    return refusal;
}

Refusal match_order_from(MatchRunner *match, const Seat *seat, Order order)
{
    Refusal refusal = order.tribe == seat->tribe ? sim_check(match->sim, order) : REFUSED_NOT_OWN;
    if (refusal != ACCEPTED)
        return refusal;
    return match->mirror ? mirror_wish(match, order) : match_order(match, order);
}

void match_intend(MatchRunner *match, Order order)
{
    if (!order_is_games_own(order))
        LIST_PUSH(&match->queued[order.tribe], order);
}

void match_step(MatchRunner *match)
{
    match->events.count = 0;
    if (match->sim->finished)
        return;
    let_opponents_decide(match);
    for (int t = 0; t < match->record->level->tribe_count; t++) {
        for (int i = 0; i < match->queued[t].count; i++)
            apply_and_record(match, match->queued[t].items[i]);
        match->queued[t].count = 0;
    }
    own_orders_for_goals(match, &match->own_orders);
    serve_seats(match);
    int first_event = match->events.count;
    sim_step(match->sim, &match->events);
    history_observe(&match->history, match->sim);
    if (match->sim->tick % CHECKSUM_PERIOD_TICKS == 0)
        LIST_PUSH(&match->record->checksums, sim_checksum(match->sim));
    publish_events(match, first_event);
    give_own_orders(match);
}

static float slowest_pace(const MatchRunner *match)
{
    float pace = 1;
    for (int i = 0; i < match->seats.count; i++)
        pace = MIN(pace, match->seats.items[i]->pace);
    return pace;
}

const Sim *match_confirmed_sim(const MatchRunner *match)
{
    return match->mirror ? match->mirror->confirmed : match->sim;
}

bool match_is_over(const MatchRunner *match)
{
    const Sim *sim = match_confirmed_sim(match);
    int playing = 0;
    int out = 0;
    for (int i = 0; i < match->seats.count; i++) {
        int tribe = match->seats.items[i]->tribe;
        playing += tribe != NO_TRIBE;
        out += tribe != NO_TRIBE && sim->tribes[tribe].out;
    }
    return sim->finished || (playing > 0 && out == playing);
}

bool match_is_running(const MatchRunner *match)
{
    if (match->mirror)
        return match->mirror->tick_rate > 0 && !match->sim->finished;
    return !match->paused && slowest_pace(match) > 0 && !match_is_over(match);
}

int match_advance(MatchRunner *match, float seconds)
{
    if (!match_is_running(match))
        return 0;
    if (match->mirror)
        return mirror_advance(match, seconds);
    int due = pacer_advance(&match->pacer, seconds * slowest_pace(match));
    int played = 0;
    for (; played < due && !match_is_over(match); played++)
        match_step(match);
    if (match_is_over(match))
        match->pacer.fraction = 0;
    return played;
}

void match_set_paused(MatchRunner *match, bool paused)
{
    if (!match->mirror)
        match->paused = paused;
    else if (paused != match->paused)
        match->mirror->requests.paused = paused;
}

void match_set_speed(MatchRunner *match, int speed)
{
    if (!match->mirror)
        pacer_set_speed(&match->pacer, speed);
    else if (speed != match->pacer.speed)
        match->mirror->requests.speed = CLAMP(speed, 0, SPEED_COUNT - 1);
}

void match_limit_pace(Seat *seat, float pace)
{
    seat->pace = pace;
}

uint64_t match_version(const MatchRunner *match)
{
    /* The runner's own orders, such as Gentle's favour, do not begin a match. */
    const TimedOrderList *orders = &match->record->orders;
    bool begun = match->sim->tick > 0;
    for (int i = 0; !begun && i < orders->count; i++)
        begun = !order_is_games_own(orders->items[i].order);
    int changes = match->mirror ? match->mirror->revisions : orders->count;
    return begun ? (uint64_t)match->sim->tick << 32 | (uint64_t)changes : 0;
}

const Record *match_record(MatchRunner *match)
{
    const Sim *sim = match_confirmed_sim(match);
    match->record->last_tick = sim->tick;
    match->record->last_checksum = sim_checksum(sim);
    match->record->overworked = sim_is_overworked(sim);
    return match->record;
}

void match_set_difficulty(MatchRunner *match, Difficulty difficulty)
{
    if (match->mirror) {
        match->mirror->requests.difficulty = (int)difficulty;
        return;
    }
    Record *record = match->record;
    record->difficulty = difficulty;
    record->gentlest = match->sim->tick == 0 ? difficulty : MIN(record->gentlest, difficulty);
    if (match->seats.count > 0)
        serve_seats(match);
}

Outcome match_outcome_for(const MatchRunner *match, int tribe)
{
    const Sim *sim = match_confirmed_sim(match);
    int winner = sim_winner(sim);
    if (winner != NO_TRIBE && tribe == NO_TRIBE)
        return OUTCOME_DECIDED;
    if (winner != NO_TRIBE)
        return sim_friends(sim, tribe, winner) ? OUTCOME_VICTORY : OUTCOME_DEFEAT;
    if (sim->finished)
        return sim->fate == FATE_LOST && tribe != NO_TRIBE ? OUTCOME_DEFEAT : OUTCOME_DRAW;
    return tribe != NO_TRIBE && sim->tribes[tribe].out ? OUTCOME_DEFEAT : OUTCOME_UNDECIDED;
}

static bool finish_resuming(MatchRunner *match, Playback *playback, Error *error)
{
    Record *record = match->record;
    /* The opponents had decided on this tick before the player's last orders changed it. */
    if (playback->next_order < record->orders.count)
        let_opponents_decide(match);
    bool agrees = playback_finish(playback, error);
    /* An older record keeps its verdict if it has one, and otherwise plays on by today's rule. */
    record->strongest_wins |= !match->sim->finished;
    if (!record->strongest_wins)
        sim_let_first_enemy_win(match->sim);
    return agrees;
}

/* Replays one tick, or finishes at the record's last. Returns false on failure. */
static bool resume_tick(MatchRunner *match, Error *error)
{
    Playback playback = {.record = match->record,
                         .sim = match->sim,
                         .events = &match->events,
                         .history = &match->history,
                         .next_order = match->orders_resumed};
    bool agrees = match->sim->tick < match->record->last_tick
                      ? playback_step(&playback, error)
                      : finish_resuming(match, &playback, error);
    match->orders_resumed = playback.next_order;
    match->refused += playback.refused;
    return agrees;
}

bool match_resume_step(MatchRunner *match, Error *error)
{
    bool more = match->sim->tick < match->record->last_tick;
    return resume_tick(match, error) && more;
}

MatchRunner *match_resume(Record *record, int32_t tick, Error *error)
{
    MatchRunner *match = match_start(record);
    bool agrees = true;
    while (agrees && match->sim->tick < MIN(tick, record->last_tick))
        agrees = resume_tick(match, error);
    if (agrees && tick < record->last_tick)
        record_cut(record, match->sim);
    if (agrees && resume_tick(match, error))
        return match;
    match_free(match);
    return NULL;
}
