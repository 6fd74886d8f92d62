#include "sim/router.h"

#include "sim/internal.h"

_Static_assert(2 * MAX_EDGES <= UINT16_MAX, "a route holds link indices in 16 bits");

/* A vertex that must be fought for counts as longer than any whole route. */
#define BATTLE_TICKS (FAR_AWAY / (2 * MAX_VERTICES))

void router_free(Router *router)
{
    for (int i = 0; i < COUNT_OF(router->kept); i++)
        search_free(&router->kept[i].search);
    LIST_FREE(&router->links);
}

RouteLimits route_limits_of(const Sim *sim, int tribe)
{
    RouteLimits limits = {.heeds_closures = true};
    for (int t = 0; t < sim->level->tribe_count; t++)
        limits.owners |= (unsigned)sim_friends(sim, tribe, t) << (1 + t);
    return limits;
}

static bool is_barred(const Sim *sim, RouteLimits limits, const Link *link)
{
    return limits.heeds_closures && sim_closure(sim, link->edge);
}

static bool lets_pass(const Sim *sim, RouteLimits limits, int vertex)
{
    return limits.owners >> (1 + sim->vertices[vertex].owner) & 1;
}

static int64_t ticks_to_pass(const Sim *sim, RouteLimits limits, int vertex)
{
    return lets_pass(sim, limits, vertex) ? 0 : BATTLE_TICKS;
}

static Search *search_from_goal(Router *router, const Level *level, RouteLimits limits, int goal)
{
    KeptSearch *kept = &router->kept[limits.heeds_closures];
    if (kept->owners != limits.owners || kept->goal != goal ||
        kept->fights_through != limits.fights_through) {
        if (!kept->search.ticks)
            kept->search = search_create(level);
        kept->owners = limits.owners;
        kept->goal = goal;
        kept->fights_through = limits.fights_through;
        search_restart(&kept->search);
        search_reach(&kept->search, goal, 0, NO_VERTEX);
    }
    return &kept->search;
}

bool router_reaches(Router *router, const Sim *sim, RouteLimits limits, int from, int to)
{
    const Level *level = sim->level;
    Search *search = search_from_goal(router, level, limits, to);
    int touched_before = search->touched_count;
    int links_seen = 0;
    int64_t obstacle = limits.fights_through ? BATTLE_TICKS : FAR_AWAY;
    const int64_t *ticks = search->ticks;
    for (int v; !search_has_settled(search, from) && (v = search_take(search)) != NO_VERTEX;) {
        int64_t so_far = ticks[v];
        links_seen += level->first_link[v + 1] - level->first_link[v];
        FOR_EACH_LINK (link, level, v) {
            int64_t total = so_far + link->ticks_back;
            if (total >= ticks[link->to])
                continue;
            total += lets_pass(sim, limits, link->to) ? 0 : obstacle;
            if (total < ticks[link->to] && !is_barred(sim, limits, link))
                search_reach(search, link->to, total, v);
        }
    }
    router->effort += links_seen + HEAVY_STEP * (search->touched_count - touched_before);
    return search->ticks[from] != FAR_AWAY;
}

bool router_reaches_if_open(Router *router, const Sim *sim, int tribe, int from, int to)
{
    RouteLimits limits = {.owners = route_limits_of(sim, tribe).owners};
    return sim->closures && router_reaches(router, sim, limits, from, to);
}

Route router_find(Router *router, const Sim *sim, RouteLimits limits, int from, int to)
{
    if (!router_reaches(router, sim, limits, from, to))
        return (Route){0};
    const Level *level = sim->level;
    const int64_t *ticks = router->kept[limits.heeds_closures].search.ticks;
    LIST_RESERVE(&router->links, level->vertices.count);
    uint16_t *links = router->links.items;
    int count = 0;
    int64_t passed_over = 0;
    for (int vertex = from; vertex != to;) {
        /* Links are ordered by vertex, so the first that loses no time is the rules' choice. */
        const Link *first = &level->links[level->first_link[vertex]];
        const Link *link = first;
        int64_t left = ticks[vertex] - ticks_to_pass(sim, limits, vertex);
        while (ticks[link->to] != left - link->ticks || is_barred(sim, limits, link))
            link++;
        passed_over += link - first;
        links[count++] = (uint16_t)(link - level->links);
        vertex = link->to;
    }
    router->effort += count + passed_over;
    return (Route){.links = links, .count = count};
}

Route sim_route(const Sim *sim, int tribe, int from, int to)
{
    Router *router = &sim->workspace->readers_router;
    Route route = router_find(router, sim, route_limits_of(sim, tribe), from, to);
    for (int i = 0; i < route.count; i++)
        route.ticks += sim_march_ticks(sim, tribe, &sim->level->links[route.links[i]]);
    return route;
}
