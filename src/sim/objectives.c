#include "sim/objectives.h"

#include "sim/internal.h"
#include "sim/race.h"

bool sim_is_hero(const Sim *sim, int owner)
{
    const ScriptState *script = sim->script;
    return script && sim_friends(sim, owner, script->hero) &&
           (owner == script->hero || (script->joined >> owner & 1));
}

/* Adds up the heroes' honey and vertices. They are out once all of them are. */
static Tribe heroes_together(const Sim *sim)
{
    Tribe sum = {.out = true};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        if (!sim_is_hero(sim, t))
            continue;
        sum.honey = capped((int64_t)sum.honey + sim->tribes[t].honey);
        sum.vertex_count = (int16_t)(sum.vertex_count + sim->tribes[t].vertex_count);
        sum.out &= sim->tribes[t].out;
    }
    return sum;
}

static bool side_holds(const Sim *sim, int vertex)
{
    return sim_friends(sim, sim->script->hero, sim->vertices[vertex].owner);
}

int places_held(const Sim *sim, const Clause *clause, int tribe)
{
    int held = 0;
    for (int i = 0; i < clause->places.count; i++)
        held += sim_friends(sim, tribe, sim->vertices[clause->places.items[i]].owner);
    return held;
}

static ObjectiveProgress count_conquered(const Sim *sim, const Clause *goal)
{
    ObjectiveProgress progress = {0};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        bool wanted =
            goal->tribe == NO_TRIBE ? !sim_friends(sim, sim->script->hero, t) : t == goal->tribe;
        progress.total += wanted;
        progress.done += wanted && sim->tribes[t].out;
    }
    return progress;
}

static ObjectiveProgress count_slain(const Sim *sim)
{
    ObjectiveProgress progress = {0};
    for (int c = 0; c < sim->level->creatures.count; c++) {
        progress.total += sim->level->creatures.items[c].kind == CREATURE_DRAGON;
        progress.done += sim->script->creatures[c].dead;
    }
    return progress;
}

static int highest_level(const Sim *sim, const Clause *goal)
{
    int highest = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if ((goal->at == NO_VERTEX || goal->at == v) && sim_is_hero(sim, sim->vertices[v].owner))
            highest = MAX(highest, sim->vertices[v].level);
    return highest;
}

static ObjectiveProgress measure(const Sim *sim, const Clause *clause, const GoalState *goal)
{
    ClauseKind kind = clause->kind;
    if (kind == GOAL_CONQUER)
        return count_conquered(sim, clause);
    if (kind == GOAL_SLAY)
        return count_slain(sim);
    if (kind == GOAL_TAKE)
        return (ObjectiveProgress){.done = places_held(sim, clause, sim->script->hero),
                                   .total = clause->places.count};
    if (kind == GOAL_SURVIVE)
        return (ObjectiveProgress){.done = sim->tick, .total = clause->ticks, .counting = true};

    ObjectiveProgress progress = {
        .done = goal->count, .total = clause->amount, .counting = goal->since != NEVER};
    if (kind == GOAL_HOLD) {
        progress.done += progress.counting ? sim->tick - goal->since : 0;
        progress.total = clause->ticks;
    } else if (kind == GOAL_ESCORT) {
        progress.total = clause->places.count - 1;
    } else if (kind == GOAL_GATHER) {
        progress.done = heroes_together(sim).honey;
    } else if (kind == GOAL_SETTLE) {
        progress.done = heroes_together(sim).vertex_count;
    } else if (kind == GOAL_RAISE) {
        progress.done = highest_level(sim, clause);
    }
    return progress;
}

ObjectiveProgress sim_objective_progress(const Sim *sim, int objective)
{
    const Clause *clause = level_objective(sim->level, objective);
    const GoalState *goal = &sim->script->goals[objective];
    ObjectiveProgress progress = measure(sim, clause, goal);
    progress.status = goal->status;
    progress.tick = goal->status == GOAL_OPEN ? sim->tick : goal->settled;
    progress.counting &= goal->status == GOAL_OPEN;
    if (!clause_is_vow(clause))
        progress.done =
            goal->status == GOAL_MET ? progress.total : MIN(progress.done, progress.total);
    return progress;
}

Cart sim_cart(const Sim *sim, int objective)
{
    const Clause *escort = level_objective(sim->level, objective);
    const GoalState *goal = &sim->script->goals[objective];
    Cart cart = {.from = escort->places.items[goal->count],
                 .to = escort->places.items[MIN(goal->count + 1, escort->places.count - 1)],
                 .rolling = goal->since != NEVER};
    if (cart.rolling) {
        cart.departed = goal->since;
        cart.arrives =
            goal->since + CART_SLOWNESS * level_link(sim->level, cart.from, cart.to)->ticks;
    }
    return cart;
}

bool sim_challenge_met(const Sim *sim)
{
    return sim->fate == FATE_WON && sim->script->goals[CHALLENGE].status == GOAL_MET;
}

/* A vow counts what it forbids, and breaks once that passes its `amount`, which is mostly 0. */
void objectives_note_loss(Sim *sim, int vertex, int loser)
{
    FOR_EACH_OBJECTIVE (i, sim) {
        const Clause *vow = level_objective(sim->level, i);
        bool kept = vow->places.count == 0
                        ? sim_is_hero(sim, loser)
                        : sim_friends(sim, loser, sim->script->hero) && clause_lists(vow, vertex);
        sim->script->goals[i].count += vow->kind == VOW_KEEP && kept;
    }
}

void objectives_note_order(Sim *sim, Order order)
{
    FOR_EACH_OBJECTIVE (i, sim) {
        ClauseKind kind = level_objective(sim->level, i)->kind;
        bool marches = order_raises_army(order) || order.kind == ORDER_SUPPLY;
        sim->script->goals[i].count += sim_is_hero(sim, order.tribe) &&
                                       ((kind == VOW_NO_SPELLS && order.kind == ORDER_CAST) ||
                                        (kind == VOW_NO_UPGRADES && order.kind == ORDER_UPGRADE) ||
                                        (kind == VOW_FEW_SENDS && marches));
    }
}

static void time_hold(Sim *sim, const Clause *clause, GoalState *goal)
{
    bool held = places_held(sim, clause, sim->script->hero) == clause->places.count;
    if (held == (goal->since != NEVER))
        return;
    goal->count += held ? 0 : sim->tick - goal->since;
    goal->since = held ? sim->tick : NEVER;
}

/* Returns false if the cart is lost. */
static bool drive_cart(Sim *sim, int objective)
{
    GoalState *goal = &sim->script->goals[objective];
    Cart cart = sim_cart(sim, objective);
    if (cart.rolling && cart.arrives <= sim->tick) {
        *goal = (GoalState){.count = goal->count + 1, .since = NEVER};
        cart = sim_cart(sim, objective);
    }
    if (!cart.rolling && !side_holds(sim, cart.from))
        return false;
    if (!cart.rolling && cart.from != cart.to && side_holds(sim, cart.to) &&
        !sim_closure(sim, level_link(sim->level, cart.from, cart.to)->edge))
        goal->since = sim->tick;
    if (goal->since != NEVER)
        expect_timed_event(sim, sim_cart(sim, objective).arrives);
    return true;
}

static GoalStatus judge(Sim *sim, int objective)
{
    const Clause *clause = level_objective(sim->level, objective);
    GoalState *goal = &sim->script->goals[objective];
    if (clause->kind == VOW_PROTECT)
        return sim->tribes[clause->tribe].out ? GOAL_FAILED : GOAL_OPEN;
    if (clause_is_vow(clause))
        return goal->count > clause->amount ? GOAL_FAILED : GOAL_OPEN;
    if (clause->kind == GOAL_HOLD)
        time_hold(sim, clause, goal);
    if (clause->kind == GOAL_ESCORT && !drive_cart(sim, objective))
        return GOAL_FAILED;

    if (clause->kind == GOAL_RAISE)
        sim->workspace->effort += sim->level->vertices.count;
    ObjectiveProgress progress = measure(sim, clause, goal);
    if (progress.done >= progress.total)
        return GOAL_MET;
    if (clause->within > 0 && sim->tick >= clause->within)
        return GOAL_FAILED;
    if (clause->within > 0)
        expect_timed_event(sim, clause->within);
    if (clause->kind == GOAL_GATHER)
        expect_timed_event(sim, sim->next_harvest);
    else if (clause->kind != GOAL_ESCORT && progress.counting)
        expect_timed_event(sim, sim->tick + progress.total - progress.done);
    return GOAL_OPEN;
}

/* Once no enemy is left, only a dragon or a cart can still be in doubt. */
static Fate decide_fate(const Sim *sim)
{
    int victor = sim_race_winner(sim);
    if (victor != NO_TRIBE)
        return sim_friends(sim, victor, sim->script->hero) ? FATE_WON : FATE_LOST;
    int goals = 0;
    int open = 0;
    bool quest_open = false;
    for (int i = 0; i < sim->level->objectives.count; i++) {
        const Clause *clause = &sim->level->objectives.items[i];
        bool is_open = sim->script->goals[i].status == GOAL_OPEN;
        if (sim->script->goals[i].status == GOAL_FAILED)
            return FATE_LOST;
        goals += !clause_is_vow(clause);
        open += is_open && !clause_is_vow(clause);
        quest_open |= is_open && (clause->kind == GOAL_SLAY || clause->kind == GOAL_ESCORT);
    }
    if (sim->level->objectives.count > 0 && heroes_together(sim).out)
        return FATE_LOST;
    bool alone = sides_left(sim) == 1U << sim_side(sim, sim->script->hero);
    return (goals > 0 && open == 0) || (alone && !quest_open) ? FATE_WON : FATE_OPEN;
}

bool objectives_accept(const Sim *sim, Order order)
{
    if (!sim->script || !sim_friends(sim, order.tribe, sim->script->hero))
        return false;
    if (order.kind == ORDER_FORFEIT)
        return order.objective < sim->level->objectives.count &&
               sim->script->goals[order.objective].status == GOAL_OPEN;
    if (order.kind == ORDER_CEDE &&
        (sim->vertices[order.to].owner != order.tribe || sim->tribes[sim->script->hero].out))
        return false;
    return !sim_is_hero(sim, order.tribe);
}

void objectives_obey(Sim *sim, Order order, EventList *events)
{
    if (order.kind == ORDER_JOIN)
        sim->script->joined |= 1U << order.tribe;
    else if (order.kind == ORDER_CEDE)
        vertex_change_hands(sim, order.to, sim->script->hero, sim->vertices[order.to].garrison,
                            events);
    else
        objectives_settle(sim, order.objective, GOAL_FAILED, events);
}

void objectives_settle(Sim *sim, int objective, GoalStatus status, EventList *events)
{
    sim->script->goals[objective].status = status;
    sim->script->goals[objective].settled = sim->tick;
    if (status != GOAL_OPEN)
        EMIT(events, .kind = status == GOAL_MET ? EVENT_OBJECTIVE_MET : EVENT_OBJECTIVE_FAILED,
             .tribe = sim->script->hero, .rival = NO_TRIBE, .vertex = NO_VERTEX,
             .index = objective);
}

void objectives_advance(Sim *sim, EventList *events)
{
    GoalState *goals = sim->script->goals;
    FOR_EACH_OBJECTIVE (i, sim)
        if (goals[i].status == GOAL_OPEN)
            objectives_settle(sim, i, judge(sim, i), events);
    race_advance(sim);
    sim->fate = decide_fate(sim);
    if (sim->level->objectives.count > 0)
        sim->finished = sim->fate != FATE_OPEN;
    FOR_EACH_OBJECTIVE (i, sim)
        if (sim->fate == FATE_WON && goals[i].status == GOAL_OPEN &&
            (i != CHALLENGE || clause_is_vow(level_objective(sim->level, i))))
            objectives_settle(sim, i, GOAL_MET, NULL);
}
