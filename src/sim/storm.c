#include "sim/internal.h"
#include "sim/standing.h"

/* Each strike takes a larger share, so that no match outlasts the storm by long. */
void storm_strike(Sim *sim, EventList *events)
{
    int side = sim_weakest_side(sim);
    Heap *weakest_first = &sim->workspace->heap;
    weakest_first->count = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (side != NO_TRIBE && sim_side(sim, sim->vertices[v].owner) == side)
            heap_push(weakest_first, (uint64_t)sim->vertices[v].garrison << 32 | (uint64_t)v);

    int strike = (sim->tick - sim->level->rules.storm_tick) / STORM_PERIOD_TICKS + 1;
    int share = MIN(strike, STORM_STRIKES_TO_RUIN);
    int victims =
        (weakest_first->count * share + STORM_STRIKES_TO_RUIN - 1) / STORM_STRIKES_TO_RUIN;
    while (victims-- > 0) {
        int v = (int)(heap_pop(weakest_first) & UINT32_MAX);
        EMIT(events, .kind = EVENT_STORM_HIT, .tribe = sim->vertices[v].owner, .vertex = v,
             .amount = sim->vertices[v].garrison);
        vertex_change_hands(sim, v, WILD, 0, events);
    }
}
