/* This file chooses the upgrades that yield most for their honey. */

#include "ai/planner_state.h"

enum { MOST_UPGRADES = 8, OBJECTIVE_YIELD = 1 << 24 };

/* With honey to gather, an upgrade must yield honey, and bring the day nearer. */
static bool helps_to_gather(const Planner *planner, int vertex, const Clause *gather)
{
    int64_t lacking = gather->amount - planner->sim->tribes[planner->tribe].honey;
    return sim_yield(planner->sim, vertex) == YIELD_HONEY &&
           (int64_t)sim_upgrade_cost(planner->sim, vertex) * planner->own.income[YIELD_HONEY] <
               lacking;
}

/* Walls and arrows are no use where no enemy comes. */
static int zeal_for(const Planner *planner, int vertex)
{
    BuildingPower power = sim_power(planner->sim, vertex);
    Yield yield = sim_yield(planner->sim, vertex);
    if (power == POWER_WALLS || power == POWER_ARCHERS)
        return planner->assessed[vertex].threat > 0 ? 2 * PERCENT : 1;
    if (yield == YIELD_MANA)
        return planner->style->mana_zeal;
    return yield == YIELD_HONEY ? planner->style->honey_zeal : PERCENT;
}

static bool throws_sparks(const Planner *planner)
{
    return sim_gift(planner->sim, planner->tribe, GIFT_CRAFT) > 0;
}

/* Returns the attackers whom an upgrade's sparks would kill now, in the measure of a
 * level's worth. */
static int64_t sparks_worth(const Planner *planner, int vertex)
{
    const Sim *sim = planner->sim;
    if (!throws_sparks(planner) ||
        sim_upgrade_cost(sim, vertex) > sim->tribes[planner->tribe].honey)
        return 0;
    return share(planner->traffic[vertex].foes, SPARKS_PERCENT) * WARRIOR_WORTH /
           planner->style->devotion.level_tenure;
}

/* The result has a scale of its own. It is 0 for a vertex that cannot be upgraded or is about to
 * fall. */
static int64_t upgrade_yield(const Planner *planner, int vertex)
{
    const AiStyle *style = planner->style;
    const Assessment *place = &planner->assessed[vertex];
    const Vertex *state = &planner->sim->vertices[vertex];
    if (!is_own(planner, vertex) || place->allegiance != HELD_BY_FRIEND ||
        state->level == MAX_VERTEX_LEVEL)
        return 0;
    const Clause *raise = binding_objective(planner, GOAL_RAISE);
    if (raise && (raise->at == vertex || raise->at == NO_VERTEX))
        return (int64_t)OBJECTIVE_YIELD * state->level;
    const Clause *gather = binding_objective(planner, GOAL_GATHER);
    if (state->level >= style->top_level || (gather && !helps_to_gather(planner, vertex, gather)))
        return 0;
    int64_t worth = planner->kind_worth[sim_kind(planner->sim, vertex)];
    int64_t yield = worth * zeal_for(planner, vertex) / state->level;
    yield += share(share(yield, style->rear_upgrades), place->remoteness) / DISTANT_ROADS;
    if (place->threat > state->garrison)
        yield = share(yield, style->risky_upgrades);
    return yield + sparks_worth(planner, vertex) * PERCENT / state->level;
}

/* Saves up for the best upgrade rather than buy a worse one, unless no more honey is coming. */
static bool buy_best_upgrade(Planner *planner)
{
    const Sim *sim = planner->sim;
    int32_t honey = sim->tribes[planner->tribe].honey;
    if (honey < sim_rules(sim, planner->tribe)->upgrade_cost ||
        binding_objective(planner, VOW_NO_UPGRADES))
        return false;
    bool can_save = planner->own.income[YIELD_HONEY] > 0;
    int best = NO_VERTEX;
    int64_t best_yield = 0;
    FOR_EACH_HEEDED (v, planner) {
        int64_t yield = upgrade_yield(planner, v);
        if (yield > best_yield && (can_save || sim_upgrade_cost(sim, v) <= honey)) {
            best = v;
            best_yield = yield;
        }
    }
    return best != NO_VERTEX &&
           planner_order(planner, order_at(ORDER_UPGRADE, planner->tribe, best));
}

void buy_upgrades(Planner *planner)
{
    int left = MIN(MOST_UPGRADES, planner->style->most_marches);
    if (throws_sparks(planner))
        count_traffic(planner->traffic, planner->sim, planner->tribe);
    while (left > 0 && buy_best_upgrade(planner))
        left--;
}
