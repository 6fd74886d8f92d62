#include "sim/internal.h"

enum { VERTEX_BITS = 11 };
_Static_assert(MAX_VERTICES <= 1 << VERTEX_BITS, "a heap key holds a vertex in its low bits");
_Static_assert(2 * MAX_EDGES <= UINT16_MAX, "a route holds link indices in 16 bits");

static bool is_barred(const Sim *sim, Passage passage, const Link *link)
{
    return passage.heeds_closures && sim_closure(sim, link->edge);
}

/* Dijkstra's search from the goal back through passable vertices, until nothing unsettled is
 * nearer than the start. Returns how many vertices it gave a distance. */
static int measure_from_goal(const Sim *sim, Passage passage, int start, int goal)
{
    Workspace *work = sim->workspace;
    int64_t *distance = work->distance;
    int reached = 0;
    distance[goal] = 0;
    work->reached[reached++] = goal;
    work->frontier.count = 0;
    heap_push(&work->frontier, (uint64_t)goal);

    while (work->frontier.count > 0) {
        uint64_t key = heap_pop(&work->frontier);
        int vertex = (int)(key & ((1U << VERTEX_BITS) - 1));
        int64_t so_far = (int64_t)(key >> VERTEX_BITS);
        if (so_far >= distance[start])
            break;
        if (so_far > distance[vertex])
            continue;
        work->effort += sim->level->first_link[vertex + 1] - sim->level->first_link[vertex];
        FOR_EACH_LINK (link, sim->level, vertex) {
            int64_t further = so_far + link->ticks_back;
            if (further >= distance[link->to] ||
                !(passage.owners >> (1 + sim->vertices[link->to].owner) & 1) ||
                is_barred(sim, passage, link))
                continue;
            if (distance[link->to] == UNREACHED)
                work->reached[reached++] = link->to;
            distance[link->to] = further;
            heap_push(&work->frontier, (uint64_t)further << VERTEX_BITS | (uint64_t)link->to);
        }
    }
    return reached;
}

/* Links are ordered by vertex, so the first that loses no time is the one the rules pick. */
static Route walk_downhill(const Sim *sim, Passage passage, int start, int goal)
{
    const Level *level = sim->level;
    Workspace *work = sim->workspace;
    Route route = {work->route, 0, work->distance[start]};
    for (int vertex = start; vertex != goal;) {
        const Link *link = &level->links[level->first_link[vertex]];
        while (work->distance[link->to] != work->distance[vertex] - link->ticks ||
               is_barred(sim, passage, link))
            link++;
        work->route[route.count++] = (uint16_t)(link - level->links);
        vertex = link->to;
    }
    return route;
}

Route route_find(const Sim *sim, Passage passage, int from, int to)
{
    Workspace *work = sim->workspace;
    int reached = measure_from_goal(sim, passage, from, to);
    Route route =
        work->distance[from] == UNREACHED ? (Route){0} : walk_downhill(sim, passage, from, to);
    work->effort += HEAVY_STEP * reached;
    for (int i = 0; i < reached; i++)
        work->distance[work->reached[i]] = UNREACHED;
    return route;
}

static unsigned friends_of(const Sim *sim, int tribe)
{
    unsigned friends = 0;
    for (int t = 0; t < sim->level->tribe_count; t++)
        friends |= (unsigned)sim_friends(sim, tribe, t) << (1 + t);
    return friends;
}

Route sim_route(const Sim *sim, int tribe, int from, int to)
{
    Route route = route_find(sim, (Passage){friends_of(sim, tribe), true}, from, to);
    route.ticks = 0;
    for (int i = 0; i < route.count; i++)
        route.ticks += sim_march_ticks(sim, tribe, &sim->level->links[route.links[i]]);
    return route;
}

bool route_is_only_closed(const Sim *sim, int tribe, int from, int to)
{
    return sim->closures &&
           route_find(sim, (Passage){friends_of(sim, tribe), false}, from, to).count > 0;
}
