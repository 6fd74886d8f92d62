/* Which parts of the front most want warriors. Each target is given a reluctance in ticks, so
 * that one search weighs it against the walk there. */

#include "ai/ally.h"
#include "ai/turn.h"

enum {
    BASE_STRIDES = 32, /* Keeps every reluctance above zero, whatever pulls on it. */
    USELESS_STRIDES = 12,
    ALLY_STRIDES = 2,
    BEST_WORTH = MAX_VERTEX_LEVEL * WARRIOR_WORTH,
    COSTS_IN_A_FORTUNE = 10,
    QUEST_PER_STRIDE = 150,
    LOSSES_PER_STRIDE = 12, /* On the way, of a hundred warriors. */
};

static int64_t wild_reluctance(const Planner *planner, const Site *front, int target)
{
    const Style *style = planner->style;
    const Site *site = &planner->sites[target];
    int64_t warriors = planner->own.warriors;
    int64_t cost = site->cost;
    int64_t ticks = planner->stride * USELESS_STRIDES;
    if (appraise_affordable(planner, target, cost)) {
        int64_t pull = style->wild_pull * warriors / (warriors + COSTS_IN_A_FORTUNE * cost + 1);
        int64_t drag = share(appraise_payback(planner, target, cost), style->wild_drag);
        ticks = MIN(ticks, drag - share(planner->stride, pull));
    }
    int64_t race = style->race_pull * site->threat / (site->threat + cost + front->garrison + 1);
    return ticks - share(planner->stride, race);
}

static int64_t pull_of_worth(const Site *site, int pull)
{
    return pull * MIN(site->worth, 2 * BEST_WORTH) / BEST_WORTH;
}

static int64_t enemy_reluctance(const Planner *planner, const Site *front, int target)
{
    const Style *style = planner->style;
    int64_t lead = balance_of(planner->own.warriors, planner->rival_warriors);
    int64_t pull = style->enemy_pull - share(style->lead_ease, lead) +
                   share(style->danger_pull, balance_of(front->threat, front->garrison)) +
                   pull_of_worth(front, style->guard_pull) +
                   pull_of_worth(&planner->sites[target], style->prize_pull);
    return -share(planner->stride, pull);
}

/* The detour that is worth making to avoid a link's hazards. */
static int64_t dread_of(const Planner *planner, const Link *link)
{
    Hazard hazard = planner->hazards.of_edge[link->edge];
    return planner->stride * MIN(hazard.arrows + hazard.toll, PERCENT) / LOSSES_PER_STRIDE;
}

/* Of warriors to stand at a friendly vertex and face the target that a link leads to. */
static int64_t reluctance(const Planner *planner, int front, int target, const Link *road)
{
    const Site *site = &planner->sites[front];
    bool allied = !site->claimed && outlook_end(&planner->outlook, front)->owner != planner->tribe;
    int64_t ticks =
        planner->stride * (BASE_STRIDES + allied * ALLY_STRIDES) +
        share(road->to == target ? road->ticks : road->ticks_back, planner->style->edge_drag) +
        dread_of(planner, road);
    ticks -= planner->stride * MAX(site->quest, planner->sites[target].quest) / QUEST_PER_STRIDE;
    ticks += planner->sites[target].stance == STANCE_WILD ? wild_reluctance(planner, site, target)
                                                          : enemy_reluctance(planner, site, target);
    return MAX(ticks, 0);
}

void front_find_ways(Planner *planner)
{
    const Level *level = planner->sim->level;
    Search *search = &planner->search;
    search_restart(search);
    for (int v = 0; v < level->vertices.count; v++)
        if (will_be_friendly(planner, v))
            FOR_EACH_WAY (link, planner, v)
                if (!will_be_friendly(planner, link->to) &&
                    !ally_must_spare(planner->sim, planner->tribe, link->to))
                    search_offer(search, v, reluctance(planner, v, link->to, link), NO_VERTEX);
    for (int v; (v = search_take(search)) != NO_VERTEX;)
        FOR_EACH_WAY (link, planner, v)
            if (will_be_friendly(planner, link->to))
                search_offer(search, link->to,
                             search->ticks[v] + link->ticks_back + dread_of(planner, link), v);
}

static bool is_worth_turning_aside(const Planner *planner, int target)
{
    const Style *style = planner->style;
    const Site *site = &planner->sites[target];
    if (site->quest >= QUEST_AT_ANY_PRICE ||
        site->cost <= share(planner->own.warriors, style->trifle) ||
        site->cost * WARRIOR_WORTH <= style->bargain * site->worth)
        return true;
    FOR_EACH_WAY (link, planner, target)
        if (planner->sites[link->to].stance == STANCE_FRIEND &&
            reluctance(planner, link->to, target, link) <=
                planner->search.ticks[link->to] + share(planner->stride, style->detour))
            return true;
    return false;
}

void front_mark_sidetracks(Planner *planner)
{
    front_find_ways(planner);
    for (int v = 0; v < planner->sim->level->vertices.count; v++)
        planner->sites[v].sidetrack =
            planner->sites[v].stance == STANCE_WILD && !is_worth_turning_aside(planner, v);
}
