#include "campaign/stand_in.h"

#include "ai/sparring.h"
#include "base/random.h"
#include "sim/features.h"

enum {
    MOST_ORDERS_A_MINUTE = 40,
    TICKS_AN_ORDER = TICKS_PER_MINUTE / MOST_ORDERS_A_MINUTE,
    LONGEST_LAPSE_TICKS = 8 * TICKS_PER_SECOND,
    SLOW_LAPSE_TICKS = 12 * TICKS_PER_SECOND, /* Added to that. */
    MOST_THRIFT = 150,
    SMALL_BAND = 40,
    GUARD = 40,
};

const char *const FLAW_NAMES[] = {"none",        "never_casts", "never_upgrades", "never_saves",
                                  "small_bands", "one_band",    "keeps_guards",   NULL};

const StandIn NORMAL_STAND_IN = {.player = CONTROL_NORMAL, .difficulty = DIFFICULTY_FAIR};
const StandIn SLOW_STAND_IN = {
    .player = CONTROL_NORMAL, .difficulty = DIFFICULTY_FAIR, .is_slow = true};

typedef struct {
    StandIn who;
    MatchRunner *match;
    Sparring *sparring;
    int hero;
    Random random;
    int thrift; /* The smallest army that is worth one of a few sends. */
    int lapse;  /* The longest that it looks away after giving orders. */
    int32_t busy_until;
    LIST(int32_t) order_ticks;
    OrderList wishes;
} StandInRun;

static bool has_time_for_an_order(const StandInRun *run)
{
    int earlier = run->order_ticks.count - MOST_ORDERS_A_MINUTE;
    return earlier < 0 ||
           run->match->sim->tick - run->order_ticks.items[earlier] >= TICKS_PER_MINUTE;
}

/* Lays one supply route in place of many sends from a village, and drops other small sends. */
static bool spare_sends(const StandInRun *run, Order *order)
{
    const Sim *sim = run->match->sim;
    const Vertex *from = &sim->vertices[order->from];
    if (!sim_friends(sim, run->hero, sim->vertices[order->to].owner))
        return true;
    if (order_army_size(from->garrison, order->percent) >= run->thrift)
        return true;
    *order = order_supply(run->hero, order->from, order->to);
    return sim_kind(sim, order->from) == KIND_VILLAGE && from->supply_to == NO_VERTEX;
}

/* Shrinks a send so that a guard stays, and returns whether anyone is left to go. */
static bool leave_guard(const Sim *sim, Order *send)
{
    int32_t garrison = sim->vertices[send->from].garrison;
    if (garrison <= GUARD)
        return false;
    send->percent = (uint8_t)MIN(send->percent, order_percent_for(garrison, garrison - GUARD));
    return true;
}

/* Whether the stand-in's flaw lets it give an order, which may first be changed. */
static bool suits_flaw(const StandInRun *run, Order *order)
{
    const Sim *sim = run->match->sim;
    switch (run->who.flaw) {
    case FLAW_NEVER_CASTS:
        return order->kind != ORDER_CAST;
    case FLAW_NEVER_UPGRADES:
        return order->kind != ORDER_UPGRADE;
    case FLAW_SMALL_BANDS:
        if (order->kind == ORDER_SEND && sim->vertices[order->to].owner != WILD &&
            !sim_friends(sim, run->hero, sim->vertices[order->to].owner))
            order->percent = (uint8_t)MIN(
                order->percent, order_percent_for(sim->vertices[order->from].garrison, SMALL_BAND));
        return true;
    case FLAW_ONE_BAND:
        if (order->kind == ORDER_SEND)
            order->percent = 100;
        return order->kind != ORDER_SEND || sim->tribes[run->hero].army_count == 0;
    case FLAW_KEEPS_GUARDS:
        return order->kind != ORDER_SEND || leave_guard(sim, order);
    case FLAW_NEVER_SAVES:
    case FLAW_NONE:
        break;
    }
    return true;
}

/* Whether to give an order, which may first be changed. */
static bool approve(const StandInRun *run, Order *order)
{
    const Clause *vow = level_objective(run->match->sim->level, CHALLENGE);
    if (order->kind == ORDER_SURRENDER || !has_time_for_an_order(run) || !suits_flaw(run, order))
        return false;
    if (!run->who.keeps_vow || !vow)
        return true;
    if (vow->kind == VOW_FEW_SENDS && order->kind == ORDER_SEND)
        return spare_sends(run, order);
    return !(vow->kind == VOW_NO_SPELLS && order->kind == ORDER_CAST) &&
           !(vow->kind == VOW_NO_UPGRADES && order->kind == ORDER_UPGRADE);
}

/* The opponents cast the wind only to surprise an enemy, where a person would also hurry. */
static bool is_racing(const StandInRun *run)
{
    const Sim *sim = run->match->sim;
    bool has_deadline = false;
    for (int i = 0; i < sim->level->objectives.count; i++)
        has_deadline |= sim->level->objectives.items[i].within > 0;
    return has_deadline && sim->tribes[run->hero].army_count > 0 &&
           !sim_is_hastened(sim, run->hero);
}

static void think(StandInRun *run)
{
    const Sim *sim = run->match->sim;
    Player player = run->who.player;
    run->wishes.count = 0;
    if (player < FIRST_PARTNER)
        ai_decide(run->match->ai, sim,
                  fair_opponent(run->hero, (Control)player, (uint64_t)run->who.seed), &run->wishes);
    else
        sparring_decide(run->sparring, sim, run->hero, (Partner)(player - FIRST_PARTNER),
                        &run->wishes);
    if (player < FIRST_PARTNER && is_racing(run))
        LIST_PUSH(&run->wishes, order_cast(run->hero, SPELL_WIND, 0));
    for (int v = 0; run->who.flaw == FLAW_NEVER_SAVES && v < sim->level->vertices.count; v++)
        LIST_PUSH(&run->wishes, order_at(ORDER_UPGRADE, run->hero, v));
}

/* The lapses make each seed a different match: the opponents alone would play only a few. */
static void take_turn(StandInRun *run)
{
    int32_t tick = run->match->sim->tick;
    int given = 0;
    think(run);
    for (int i = 0; i < run->wishes.count; i++) {
        Order order = run->wishes.items[i];
        if (!approve(run, &order) || sim_check(run->match->sim, order) != ACCEPTED)
            continue;
        match_order(run->match, order);
        LIST_PUSH(&run->order_ticks, tick);
        given++;
    }
    if (given > 0)
        run->busy_until = tick + given * TICKS_AN_ORDER + random_below(&run->random, run->lapse);
}

static MatchRunner *start_match(const Level *level, int64_t seed)
{
    Record *record = record_create(level_copy(level));
    record->seed = seed;
    return match_start(record);
}

static bool is_worth_playing_on(const MatchRunner *match)
{
    return match_outcome_for(match, record_player(match->record)) == OUTCOME_UNDECIDED &&
           match->sim->tick < LONGEST_MISSION_TICKS;
}

MatchRunner *stand_in_play(const Level *level, StandIn stand_in)
{
    MatchRunner *match = start_match(level, stand_in.seed);
    match_set_difficulty(match, stand_in.difficulty);
    StandInRun run = {.who = stand_in,
                      .match = match,
                      .sparring = sparring_create(match->record->level),
                      .hero = level_hero(level),
                      .random = random_stream((uint64_t)stand_in.seed, 0)};
    run.thrift = random_below(&run.random, MOST_THRIFT);
    run.lapse = 1 + random_below(&run.random, LONGEST_LAPSE_TICKS);
    run.lapse += stand_in.is_slow ? SLOW_LAPSE_TICKS : 0;
    run.busy_until = random_below(&run.random, LONGEST_LAPSE_TICKS);
    while (is_worth_playing_on(match)) {
        if (match->sim->tick >= run.busy_until)
            take_turn(&run);
        match_step(match);
    }
    LIST_FREE(&run.wishes);
    LIST_FREE(&run.order_ticks);
    sparring_free(run.sparring);
    return match;
}

/* Places are matched by id, as the level may list them in another order now. */
static void repeat_order(MatchRunner *match, const Record *earlier, Order order)
{
    const Level *level = match->record->level;
    const LevelVertex *places = earlier->level->vertices.items;
    if (order.tribe != record_player(earlier) || order_is_games_own(order))
        return;
    order.tribe = (uint8_t)record_player(match->record);
    order.from = (int16_t)level_find_vertex(level, places[order.from].id);
    order.to = (int16_t)level_find_vertex(level, places[order.to].id);
    if (order.from != NO_VERTEX && order.to != NO_VERTEX &&
        sim_check(match->sim, order) == ACCEPTED)
        match_order(match, order);
}

MatchRunner *stand_in_repeat(const Level *level, const Record *earlier)
{
    MatchRunner *match = start_match(level, earlier->seed);
    const TimedOrderList *orders = &earlier->orders;
    for (int next = 0; is_worth_playing_on(match); match_step(match))
        for (; next < orders->count && orders->items[next].tick == match->sim->tick; next++)
            repeat_order(match, earlier, orders->items[next].order);
    return match;
}

bool stand_in_has_won(const MatchRunner *match)
{
    return match_outcome_for(match, record_player(match->record)) == OUTCOME_VICTORY;
}
