#include "sim/internal.h"

void supply_start(Sim *sim, int from, int to)
{
    Vertex *vertex = &sim->vertices[from];
    int32_t keeps = vertex->garrison;
    if (sim_yield(sim, from) == YIELD_WARRIORS) {
        /* A full vertex raises no one, so it would have nothing to forward. */
        keeps =
            MIN(keeps, sim_garrison_cap(sim, from) - HARVESTS_PER_SUPPLY * sim_harvest(sim, from));
    }
    vertex->supply_to = (int16_t)to;
    vertex->supply_keeps = MAX(keeps, 1);
    sim->has_supply = true;
    sim->workspace->supply_runs_hold = false;
}

static SupplyRun find_run(Sim *sim, int from)
{
    Workspace *work = sim->workspace;
    Router *router = &work->rules_router;
    const Vertex *vertex = &sim->vertices[from];
    RouteLimits limits = route_limits_of(sim, vertex->owner);
    int to = vertex->supply_to;
    Route route = router_find(router, sim, limits, from, to);
    if (route.count == 0)
        return (SupplyRun){.has_way = router_reaches_if_open(router, sim, vertex->owner, from, to)};
    SupplyRun run = {
        .first_link = work->supply_links.count, .link_count = route.count, .has_way = true};
    for (int i = 0; i < route.count; i++)
        LIST_PUSH(&work->supply_links, route.links[i]);
    return run;
}

/* Routes to one place are found together, so that they share a search. */
static void find_runs(Sim *sim)
{
    Workspace *work = sim->workspace;
    LIST_RESERVE(&work->supply_runs, sim->level->vertices.count);
    work->supply_links.count = work->heap.count = 0;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        if (vertex->supply_to != NO_VERTEX)
            heap_push(&work->heap,
                      vertex_key(vertex->supply_to * MAX_TRIBES + sim_side(sim, vertex->owner), v));
    }
    work->supply_runs_hold = true;
    work->effort += HEAVY_STEP * work->heap.count;
    while (work->heap.count > 0) {
        int from = (int)(heap_pop(&work->heap) & VERTEX_MASK);
        work->supply_runs.items[from] = find_run(sim, from);
    }
}

void send_supplies(Sim *sim, EventList *events)
{
    const Workspace *work = sim->workspace;
    if (!work->supply_runs_hold)
        find_runs(sim);
    sim->has_supply = false;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        Vertex *vertex = &sim->vertices[v];
        if (vertex->supply_to == NO_VERTEX)
            continue;
        SupplyRun run = work->supply_runs.items[v];
        sim->has_supply |= run.has_way;
        if (!run.has_way) {
            vertex->supply_to = NO_VERTEX;
            EMIT(events, .kind = EVENT_SUPPLY_CUT, .tribe = vertex->owner, .vertex = v);
        } else if (run.link_count > 0 && vertex->garrison > vertex->supply_keeps &&
                   !armies_at_limit(sim, vertex->owner)) {
            Route route = {.links = work->supply_links.items + run.first_link,
                           .count = run.link_count};
            sim->workspace->effort += run.link_count;
            armies_launch(sim, v, vertex->garrison - vertex->supply_keeps, route);
            sim_swell_army(sim, sim->armies.count - 1,
                           sim_charm(sim, vertex->owner, CHARM_FOLLOWERS));
        }
    }
}
