/* This file works out what each vertex is worth, and which are worth paying for. */

#include "ai/planner_state.h"
#include "base/random.h"

enum {
    LEAST_WORTH = 10,
    MOST_HONEY_WORTH = 1000,
    WARRIORS_WORTH_SPELLS = 300,
    WALLS_WORTH = 35,
    TOWER_WORTH = 60,
    ARMS_WORTH = 6, /* Arms gain this for each warrior that the tribe raises in a harvest. */
    OBJECTIVE_SHARE_ON_THE_WAY = 90, /* A vertex passes this share to the one before it. */

    STORM_WARNING_TICKS = TICKS_PER_MINUTE,
    STORM_WORTH = 500, /* The storm spares the side with more vertices, whatever they yield. */
};

/* Honey is worth what the next upgrades yield, so it fades as they get dearer and run out. */
static int64_t honey_worth(const Planner *planner)
{
    const int *income = planner->own.income;
    int64_t levels = income[YIELD_WARRIORS] + income[YIELD_MANA] + income[YIELD_HONEY];
    int64_t vertices = MAX(planner->own.vertices, 1);
    int64_t room =
        PERCENT * (MAX_VERTEX_LEVEL * vertices - levels) / ((MAX_VERTEX_LEVEL - 1) * vertices);
    int64_t fresh = planner->style->honey_worth + share(planner->style->calm_honey, planner->calm);
    int honey = 1 + income[YIELD_HONEY];
    int idle = 2 * planner->style->idle_honey * honey / (honey + income[YIELD_WARRIORS]);
    fresh -= share(fresh, idle);
    int64_t worth = share(share(fresh, room), room) * DEFAULT_RULES.upgrade_cost /
                    sim_rules(planner->sim, planner->tribe)->upgrade_cost;
    return CLAMP(worth, LEAST_WORTH, MOST_HONEY_WORTH);
}

static int64_t mana_worth(const Planner *planner)
{
    int64_t targets = MIN(planner->rival_warriors, WARRIORS_WORTH_SPELLS);
    return planner->style->mana_worth +
           planner->style->mana_growth * targets / WARRIORS_WORTH_SPELLS;
}

static int64_t yield_worth(const Planner *planner, Yield yield)
{
    switch (yield) {
    case YIELD_WARRIORS:
        return WARRIOR_WORTH;
    case YIELD_MANA:
        return mana_worth(planner);
    case YIELD_HONEY:
        return honey_worth(planner);
    case YIELD_NOTHING:
    case YIELD_COUNT:
        break;
    }
    return 0;
}

static int64_t power_worth(const Planner *planner, BuildingPower power)
{
    switch (power) {
    case POWER_WALLS:
        return WALLS_WORTH;
    case POWER_ARCHERS:
        return TOWER_WORTH;
    case POWER_ARMS:
        return LEAST_WORTH + ARMS_WORTH * planner->own.income[YIELD_WARRIORS];
    case POWER_NONE:
        break;
    }
    return 0;
}

/* Lists the foreign vertices in the order in which the tribe could fight its way to them. */
static void explore_outwards(Planner *planner)
{
    const Assessment *assessed = planner->assessed;
    Search *search = &planner->search;
    search_restart(search);
    FOR_EACH_HEEDED (v, planner)
        if (assessed[v].allegiance == HELD_BY_FRIEND)
            FOR_EACH_WAY (link, planner, v)
                if (assessed[link->to].allegiance != HELD_BY_FRIEND)
                    search_offer(search, link->to, link->ticks, NO_VERTEX);

    planner->outwards.count = 0;
    for (int v; (v = search_take(search)) != NO_VERTEX;) {
        LIST_PUSH(&planner->outwards, v);
        int64_t toll = survey_toll(planner, v, planner->style->toll);
        FOR_EACH_WAY (link, planner, v)
            if (assessed[link->to].allegiance != HELD_BY_FRIEND &&
                planner->attention.heeds[link->to])
                search_offer(search, link->to, search->ticks[v] + link->ticks + toll, v);
    }
}

/* Each vertex passes a share of its gain to the one that it is reached through, furthest first. */
static void appraise_what_lies_beyond(Planner *planner)
{
    const AiStyle *style = planner->style;
    explore_outwards(planner);
    for (int i = planner->outwards.count - 1; i >= 0; i--) {
        int vertex = planner->outwards.items[i];
        const Assessment *place = &planner->assessed[vertex];
        int64_t gain = place->allegiance == HELD_BY_ENEMY
                           ? share(place->worth, style->beyond_enemy)
                           : place->worth - place->cost * style->beyond_cost / WARRIORS_PER_RATE;
        int gateway = planner->search.toward[vertex];
        if (gateway == NO_VERTEX)
            continue;
        Assessment *before = &planner->assessed[gateway];
        before->beyond += share(MAX(gain + place->beyond, 0), style->beyond);
        before->objective_worth =
            MAX(before->objective_worth, share(place->objective_worth, OBJECTIVE_SHARE_ON_THE_WAY));
    }
}

static int fancy_for(const AiStyle *style, int vertex)
{
    Random random = random_stream(style->whim, 1 + (uint64_t)vertex);
    return random_below(&random, 2 * style->fancy + 1) - style->fancy;
}

void appraise(Planner *planner)
{
    const Sim *sim = planner->sim;
    const AiStyle *style = planner->style;
    for (VertexKind kind = 0; kind < KIND_COUNT; kind++)
        planner->kind_worth[kind] = yield_worth(planner, BUILDING_RULES[kind].yield) +
                                    power_worth(planner, BUILDING_RULES[kind].power);
    int shelter = sim_next_storm(sim) - sim->tick < STORM_WARNING_TICKS ? STORM_WORTH : 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        planner->assessed[v].worth =
            planner->kind_worth[sim_kind(sim, v)] * sim->vertices[v].level + shelter;

    appraise_objectives(planner);
    appraise_what_lies_beyond(planner);
    FOR_EACH_HEEDED (v, planner) {
        Assessment *place = &planner->assessed[v];
        place->worth += place->objective_worth;
        place->appeal = place->worth + place->beyond / 2;
        if (place->allegiance == HELD_BY_ENEMY)
            place->appeal =
                share(place->appeal, is_own(planner, v) ? style->rescue_worth : style->enemy_worth);
        else if (place->allegiance == HELD_BY_WILD && style->fancy > 0)
            place->appeal += share(place->appeal, fancy_for(style, v));
    }
}

int64_t appraise_payback(const Planner *planner, int vertex, int64_t cost)
{
    return MIN(cost, MAX_AMOUNT) * WARRIOR_WORTH * planner->sim->level->rules.harvest_ticks /
           MAX(planner->assessed[vertex].appeal, LEAST_WORTH);
}

bool appraise_affordable(const Planner *planner, int vertex, int64_t cost)
{
    const AiStyle *style = planner->style;
    if (planner->assessed[vertex].objective_worth >= WORTH_ANY_PRICE)
        return true;
    int64_t harvests = style->payback_limit + share(style->calm_limit, planner->calm);
    int64_t stake = PERCENT * cost / (planner->own.warriors + cost + 1);
    harvests -= share(harvests, share(style->peril, stake));
    return cost * WARRIOR_WORTH <= harvests * planner->assessed[vertex].appeal ||
           cost <= share(planner->own.warriors, style->small_change) ||
           cost <= share(planner->own.warriors - planner->rival_warriors, style->lead_credit);
}
