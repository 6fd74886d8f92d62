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
}

void send_supplies(Sim *sim, EventList *events)
{
    sim->has_supply = false;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        Vertex *vertex = &sim->vertices[v];
        if (vertex->supply_to == NO_VERTEX)
            continue;
        Route route = sim_route(sim, vertex->owner, v, vertex->supply_to);
        if (route.count == 0 && !route_is_only_closed(sim, vertex->owner, v, vertex->supply_to)) {
            vertex->supply_to = NO_VERTEX;
            EMIT(events, .kind = EVENT_SUPPLY_CUT, .tribe = vertex->owner, .vertex = v);
            continue;
        }
        sim->has_supply = true;
        int32_t spare = vertex->garrison - vertex->supply_keeps;
        if (spare > 0 && route.count > 0 && !armies_at_limit(sim, vertex->owner))
            armies_launch(sim, v, spare, route);
    }
}
