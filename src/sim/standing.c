#include "sim/standing.h"

#include "base/random.h"
#include "sim/internal.h"

Standings sim_standings(const Sim *sim)
{
    Standings all = {0};
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        if (vertex->owner == WILD)
            continue;
        Standing *standing = &all.of[vertex->owner];
        standing->warriors += vertex->garrison;
        standing->vertices++;
        standing->income[sim_yield(sim, v)] += sim_harvest(sim, v);
    }
    for (int a = 0; a < sim->armies.count; a++)
        all.of[sim->armies.items[a].owner].warriors += sim->armies.items[a].size;
    return all;
}

/* When objectives end a match, several sides may be left. */
static int winner_by_fate(const Sim *sim)
{
    bool won = sim->fate == FATE_WON;
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (!sim->tribes[t].out && sim_friends(sim, t, sim->script->hero) == won)
            return t;
    return NO_TRIBE;
}

int sim_winner(const Sim *sim)
{
    if (sim->fate != FATE_OPEN)
        return winner_by_fate(sim);
    int winner = NO_TRIBE;
    for (int t = sim->level->tribe_count - 1; sim->finished && t >= 0; t--) {
        if (sim->tribes[t].out)
            continue;
        if (winner != NO_TRIBE && !sim_friends(sim, t, winner))
            return NO_TRIBE;
        winner = t;
    }
    return winner;
}

int sim_weakest_side(const Sim *sim)
{
    Standings tribes = sim_standings(sim);
    Standing sides[MAX_TRIBES] = {0};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        sides[sim_side(sim, t)].vertices += tribes.of[t].vertices;
        sides[sim_side(sim, t)].warriors += tribes.of[t].warriors;
    }
    int weakest = NO_TRIBE;
    int count = sim->level->tribe_count;
    int first = (int)(hash_mix(0, (uint64_t)sim->level->seed) % (uint64_t)count);
    for (int i = 0; i < count; i++) {
        int s = (first + i) % count;
        if (sides[s].vertices == 0 && sides[s].warriors == 0)
            continue;
        if (weakest == NO_TRIBE || sides[s].vertices < sides[weakest].vertices ||
            (sides[s].vertices == sides[weakest].vertices &&
             sides[s].warriors <= sides[weakest].warriors))
            weakest = s;
    }
    return weakest;
}

int32_t sim_next_storm(const Sim *sim)
{
    int32_t first = sim->level->rules.storm_tick;
    return first == 0 ? NEVER : next_on_schedule(sim->tick, first, STORM_PERIOD_TICKS);
}
