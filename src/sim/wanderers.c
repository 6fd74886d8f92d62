/* The leshy and the rusalka, whose place depends on the counter alone. */

#include "sim/internal.h"

static int edge_along(const Level *level, const Clause *creature, int step)
{
    const int *from = &creature->places.items[step % (creature->places.count - 1)];
    return level_link(level, from[0], from[1])->edge;
}

Haunt sim_haunt(const Sim *sim, int creature)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    if (sim->tick < clause->first)
        return (Haunt){.edge = NO_EDGE,
                       .from = NO_VERTEX,
                       .to = NO_VERTEX,
                       .next_edge = edge_along(sim->level, clause, 0),
                       .leaves = clause->first};
    int edges = clause->places.count - 1;
    int step = edges == 1 ? 0 : (sim->tick - clause->first) / clause->every;
    int32_t came = clause->first + step * clause->every;
    return (Haunt){.edge = edge_along(sim->level, clause, step),
                   .from = clause->places.items[step % edges],
                   .to = clause->places.items[step % edges + 1],
                   .next_edge = edge_along(sim->level, clause, step + 1),
                   .came = came,
                   .leaves = edges == 1 ? NEVER : came + clause->every};
}

static bool any_leshy_haunts(const Sim *sim, int edge)
{
    for (int c = 0; c < sim->level->creatures.count; c++)
        if (sim->level->creatures.items[c].kind == CREATURE_LESHY && sim_haunt(sim, c).edge == edge)
            return true;
    return false;
}

void leshy_advance(Sim *sim, int creature, EventList *events)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    Haunt haunt = sim_haunt(sim, creature);
    expect_timed_event(sim, haunt.leaves);
    if (haunt.edge == NO_EDGE || haunt.came != sim->tick)
        return;
    int step = (haunt.came - clause->first) / clause->every;
    int left = edge_along(sim->level, clause, MAX(step - 1, 0));
    closure_set(sim, left, CLOSED_BY_LESHY, any_leshy_haunts(sim, left), events);
    closure_set(sim, haunt.edge, CLOSED_BY_LESHY, true, events);
}

static void take_toll(Sim *sim, int creature, Army *army, EventList *events)
{
    int32_t toll = percent_rounded_up(army->size, sim->level->creatures.items[creature].amount);
    army->size -= toll;
    EMIT(events, .kind = EVENT_TOLL, .tribe = NO_TRIBE, .rival = army->owner, .vertex = army->to,
         .amount = toll, .index = creature, .road = road_point_of(sim, army));
}

void rusalkas_take_tolls(Sim *sim, EventList *events)
{
    const ClauseList *creatures = &sim->level->creatures;
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        if (army->past_middle || army_middle_tick(army) > sim->tick + 1)
            continue;
        army->past_middle = true;
        for (int c = 0; c < creatures->count && army->size > 0; c++)
            if (creatures->items[c].kind == CREATURE_RUSALKA &&
                sim_haunt(sim, c).edge == army->edge)
                take_toll(sim, c, army, events);
    }
    sim->workspace->effort += sim->armies.count;
}

void rusalkas_expect_armies(Sim *sim)
{
    for (int a = 0; a < sim->armies.count; a++)
        if (!sim->armies.items[a].past_middle)
            expect_timed_event(sim, army_middle_tick(&sim->armies.items[a]));
}
