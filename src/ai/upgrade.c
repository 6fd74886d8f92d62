/* Choosing upgrades by what they yield for their honey. */

#include "ai/turn.h"

enum { MOST_UPGRADES = 8 };

/* On a scale of its own; 0 for a vertex that cannot be upgraded or is about to fall. */
static int64_t upgrade_yield(const Planner *planner, int vertex)
{
    const Style *style = planner->style;
    const Site *site = &planner->sites[vertex];
    const Vertex *state = &planner->sim->vertices[vertex];
    if (!is_own(planner, vertex) || site->stance != STANCE_FRIEND ||
        state->level >= style->top_level)
        return 0;
    VertexKind kind = sim_kind(planner->sim, vertex);
    const int zeal[KIND_COUNT] = {[KIND_VILLAGE] = PERCENT,
                                  [KIND_SHRINE] = style->shrine_zeal,
                                  [KIND_APIARY] = style->apiary_zeal};
    int64_t yield = planner->kind_worth[kind] * zeal[kind] / state->level;
    yield += share(share(yield, style->rear_upgrades), site->remoteness) / DISTANT_STRIDES;
    return site->threat > state->garrison ? share(yield, style->risky_upgrades) : yield;
}

/* Saves up for the best upgrade rather than buy a worse one, unless no more honey is coming. */
static bool buy_best_upgrade(Planner *planner)
{
    const Sim *sim = planner->sim;
    int32_t honey = sim->tribes[planner->tribe].honey;
    if (honey < sim->level->rules.upgrade_cost)
        return false;
    bool can_save = planner->own.income[KIND_APIARY] > 0;
    int best = NO_VERTEX;
    int64_t best_yield = 0;
    for (int v = 0; v < sim->level->vertices.count; v++) {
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
    while (left > 0 && buy_best_upgrade(planner))
        left--;
}
