/* What each vertex is worth, what threatens it, and what it can spare. */

#include "ai/turn.h"

enum {
    LEAST_WORTH = 10,
    MOST_HONEY_WORTH = 1000,
    PLENTIFUL_HONEY = 8, /* A harvest, at the default cost of upgrades. */
    STORM_WARNING_TICKS = 60 * TICKS_PER_SECOND,
    STORM_WORTH = 500, /* The storm spares the side with more vertices, whatever they yield. */
};

/* Honey is worth what the next upgrades yield, so it fades as they get dearer and run out. */
static int64_t honey_worth(const Planner *planner)
{
    const Sim *sim = planner->sim;
    int64_t levels = planner->own.income[KIND_VILLAGE] + planner->own.income[KIND_SHRINE] +
                     planner->own.income[KIND_APIARY];
    int64_t vertices = MAX(planner->own.vertices, 1);
    int64_t room =
        PERCENT * (MAX_VERTEX_LEVEL * vertices - levels) / ((MAX_VERTEX_LEVEL - 1) * vertices);
    int64_t worth = planner->style->honey_worth * room * room / (PERCENT * PERCENT) *
                    DEFAULT_RULES.upgrade_cost / sim->level->rules.upgrade_cost;
    return CLAMP(worth, LEAST_WORTH, MOST_HONEY_WORTH);
}

static void value_sites(Planner *planner)
{
    const Sim *sim = planner->sim;
    planner->kind_worth[KIND_VILLAGE] = VILLAGE_WORTH;
    planner->kind_worth[KIND_SHRINE] = planner->style->mana_worth;
    planner->kind_worth[KIND_APIARY] = honey_worth(planner);
    int honey = planner->own.income[KIND_APIARY] * DEFAULT_RULES.upgrade_cost /
                sim->level->rules.upgrade_cost;
    int prospects = planner->style->prospects * MIN(honey, PLENTIFUL_HONEY) / PLENTIFUL_HONEY;

    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Mark *end = outlook_end(&planner->outlook, v);
        int level = sim->vertices[v].level;
        int levels = PERCENT * level + prospects * (MAX_VERTEX_LEVEL - level);
        Site *site = &planner->sites[v];
        *site = (Site){.stance = stance_of(planner, end->owner), .threat_time = FAR_AWAY};
        site->worth = MAX(share(planner->kind_worth[sim_kind(sim, v)], levels), LEAST_WORTH) +
                      (planner->storm_near ? STORM_WORTH : 0);
        if (site->stance == STANCE_ENEMY)
            site->force = end->garrison;
    }
}

static void weigh_target(Planner *planner, int vertex)
{
    const Style *style = planner->style;
    Site *site = &planner->sites[vertex];
    int64_t beyond = 0, beyond_sum = 0;
    int64_t behind = 0;
    FOR_EACH_LINK (link, planner->sim->level, vertex) {
        const Site *next = &planner->sites[link->to];
        if (next->stance != STANCE_FRIEND)
            beyond = MAX(beyond, next->worth), beyond_sum += next->worth;
        if (next->stance == STANCE_ENEMY)
            behind += outlook_end(&planner->outlook, link->to)->garrison;
    }
    site->appeal =
        site->worth + share(beyond, style->gateway_worth) + share(beyond_sum, style->spread) / 10;
    if (site->stance == STANCE_WILD)
        return;
    site->appeal =
        share(site->appeal, is_own(planner, vertex) ? style->rescue_worth : style->enemy_worth);
    site->force += share(behind, style->depth);
    FOR_EACH_LINK (link, planner->sim->level, vertex) {
        Site *next = &planner->sites[link->to];
        next->threat += site->force;
        next->threat_time = MIN(next->threat_time, link->ticks);
    }
}

static void measure_to_enemy(Planner *planner)
{
    const Level *level = planner->sim->level;
    Search *search = &planner->search;
    search_restart(search);
    for (int v = 0; v < level->vertices.count; v++)
        if (planner->sites[v].stance == STANCE_ENEMY)
            search_offer(search, v, 0, NO_VERTEX);
    for (int v; (v = search_take(search)) != NO_VERTEX;) {
        planner->sites[v].to_enemy = MIN(search->ticks[v], 6 * planner->stride);
        FOR_EACH_LINK (link, level, v)
            search_follow(search, v, link);
    }
}

void survey(Planner *planner)
{
    const Sim *sim = planner->sim;
    outlook_forecast(&planner->outlook, sim, planner->tribe);
    planner->own = sim_standings(sim).of[planner->tribe];
    planner->storm_near = sim_next_storm(sim) - sim->tick < STORM_WARNING_TICKS;
    value_sites(planner);
    measure_to_enemy(planner);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (planner->sites[v].stance != STANCE_FRIEND)
            weigh_target(planner, v);
}

int64_t survey_spare(const Planner *planner, int vertex, int64_t wait, int64_t engaged)
{
    const Outlook *outlook = &planner->outlook;
    const Site *site = &planner->sites[vertex];
    if (site->abandoned)
        return wait > 0 ? 0 : MAX(planner->sim->vertices[vertex].garrison - 1 - site->promised, 0);

    int64_t spare = outlook_surplus(outlook, vertex, planner->tribe, wait);
    if (spare > site->promised && site->threat > engaged) {
        int64_t time = wait + site->threat_time;
        int64_t guard = outlook_garrison(outlook, vertex, outlook_at(outlook, vertex, time), time);
        spare = MIN(spare, guard - share(site->threat - engaged, planner->style->caution));
    }
    return MAX(spare - site->promised, 0);
}

int64_t survey_payback(const Planner *planner, int vertex, int64_t cost)
{
    return MIN(cost, MAX_AMOUNT) * VILLAGE_WORTH * planner->sim->level->rules.harvest_ticks /
           MAX(planner->sites[vertex].appeal, 1);
}

bool survey_worth_buying(const Planner *planner, int vertex, int64_t cost)
{
    const Style *style = planner->style;
    return cost * VILLAGE_WORTH <= style->payback_limit * planner->sites[vertex].appeal ||
           cost <= share(planner->own.warriors, style->small_change);
}
