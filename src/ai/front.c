/* This file finds the parts of the front that most want warriors. Each target is given a reluctance
 * in ticks, so that one search weighs it against the walk there. */

#include "ai/ally.h"
#include "ai/planner_state.h"

enum {
    BASE_ROADS = 32, /* This keeps every reluctance above zero, whatever pulls on it. */
    USELESS_ROADS = 12,
    ALLY_ROADS = 2,
    BEST_WORTH = MAX_VERTEX_LEVEL * WARRIOR_WORTH,
    COSTS_IN_A_FORTUNE = 10,
    QUEST_PER_ROAD = 150,
    LOSSES_PER_ROAD = 12, /* To lose so many warriors in a hundred is as bad as one more road. */
};

static int64_t wild_reluctance(const Planner *planner, const Assessment *front, int target)
{
    const AiStyle *style = planner->style;
    const Assessment *place = &planner->assessed[target];
    int64_t warriors = planner->own.warriors;
    int64_t cost = place->cost;
    int64_t ticks = planner->road_ticks * USELESS_ROADS;
    if (appraise_affordable(planner, target, cost)) {
        int64_t pull = style->wild_pull * warriors / (warriors + COSTS_IN_A_FORTUNE * cost + 1);
        int64_t drag = share(appraise_payback(planner, target, cost), style->wild_drag);
        ticks = MIN(ticks, drag - share(planner->road_ticks, pull));
    }
    int64_t race = style->race_pull * place->threat / (place->threat + cost + front->garrison + 1);
    return ticks - share(planner->road_ticks, race);
}

static int64_t pull_of_worth(const Assessment *place, int pull)
{
    return pull * MIN(place->worth, 2 * BEST_WORTH) / BEST_WORTH;
}

static int64_t enemy_reluctance(const Planner *planner, const Assessment *front, int target)
{
    const AiStyle *style = planner->style;
    int64_t lead = balance_of(planner->own.warriors, planner->rival_warriors);
    int64_t pull = style->enemy_pull - share(style->lead_ease, lead) +
                   share(style->danger_pull, balance_of(front->threat, front->garrison)) +
                   pull_of_worth(front, style->guard_pull) +
                   pull_of_worth(&planner->assessed[target], style->prize_pull);
    return -share(planner->road_ticks, pull);
}

/* Returns the ticks of detour that are worth making to avoid a link's hazards. */
static int64_t hazard_detour(const Planner *planner, const Link *link)
{
    Hazard hazard = planner->hazards.of_edge[link->edge];
    return planner->road_ticks * MIN(hazard.arrows + hazard.toll, PERCENT) / LOSSES_PER_ROAD;
}

/* Returns how reluctant warriors are to stand at a friendly vertex and face a target. */
static int64_t reluctance(const Planner *planner, int front, int target, const Link *road)
{
    const Assessment *place = &planner->assessed[front];
    bool allied =
        !place->claimed && projection_end(&planner->projection, front)->owner != planner->tribe;
    int64_t ticks =
        planner->road_ticks * (BASE_ROADS + allied * ALLY_ROADS) +
        share(road->to == target ? road->ticks : road->ticks_back, planner->style->edge_drag) +
        hazard_detour(planner, road);
    ticks -= planner->road_ticks *
             MAX(place->objective_worth, planner->assessed[target].objective_worth) /
             QUEST_PER_ROAD;
    ticks += planner->assessed[target].allegiance == HELD_BY_WILD
                 ? wild_reluctance(planner, place, target)
                 : enemy_reluctance(planner, place, target);
    return MAX(ticks, 0);
}

void front_find_ways(Planner *planner)
{
    Search *search = &planner->search;
    search_restart(search);
    FOR_EACH_HEEDED (v, planner)
        if (will_be_friendly(planner, v))
            FOR_EACH_WAY (link, planner, v)
                if (!will_be_friendly(planner, link->to) &&
                    !ally_must_spare(planner->sim, planner->tribe, link->to))
                    search_offer(search, v, reluctance(planner, v, link->to, link), NO_VERTEX);
    for (int v; (v = search_take(search)) != NO_VERTEX;)
        FOR_EACH_WAY (link, planner, v)
            if (will_be_friendly(planner, link->to))
                search_offer(search, link->to,
                             search->ticks[v] + link->ticks_back + hazard_detour(planner, link), v);
}

static bool is_worth_turning_aside(const Planner *planner, int target)
{
    const AiStyle *style = planner->style;
    const Assessment *place = &planner->assessed[target];
    if (place->objective_worth >= WORTH_ANY_PRICE ||
        place->cost <= share(planner->own.warriors, style->trifle) ||
        place->cost * WARRIOR_WORTH <= style->bargain * place->worth)
        return true;
    FOR_EACH_WAY (link, planner, target)
        if (planner->assessed[link->to].allegiance == HELD_BY_FRIEND &&
            reluctance(planner, link->to, target, link) <=
                planner->search.ticks[link->to] + share(planner->road_ticks, style->detour))
            return true;
    return false;
}

void front_mark_sidetracks(Planner *planner)
{
    front_find_ways(planner);
    FOR_EACH_HEEDED (v, planner)
        planner->assessed[v].sidetrack =
            planner->assessed[v].allegiance == HELD_BY_WILD && !is_worth_turning_aside(planner, v);
}
