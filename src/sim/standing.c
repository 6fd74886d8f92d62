#include "sim/standing.h"

#include "base/random.h"
#include "sim/internal.h"
#include "sim/race.h"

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

static Standings side_standings(const Sim *sim)
{
    Standings tribes = sim_standings(sim);
    Standings sides = {0};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        sides.of[sim_side(sim, t)].vertices += tribes.of[t].vertices;
        sides.of[sim_side(sim, t)].warriors += tribes.of[t].warriors;
    }
    return sides;
}

Rate sim_rate(const Sim *sim, int tribe, int per_harvest)
{
    int32_t period = sim->level->rules.harvest_ticks;
    if (tribe != NO_TRIBE && sim->tribes[tribe].favoured)
        return (Rate){.amount = 3 * per_harvest, .ticks = 2 * period};
    return (Rate){.amount = per_harvest, .ticks = period};
}

/* What a vertex that is owned and not frozen gives at the next harvest, keepsakes included. */
static int next_harvest_of(const Sim *sim, int vertex, Yield yield)
{
    const Vertex *place = &sim->vertices[vertex];
    Yield own = sim_yield(sim, vertex);
    if (own == yield)
        return sim_harvest(sim, vertex);
    if (own == YIELD_WARRIORS && yield == YIELD_HONEY)
        return sim_charm(sim, place->owner, CHARM_SURPLUS) *
               (sim_harvest(sim, vertex) - sim_growth(sim, vertex, place->garrison, 1));
    return yield_traded_for(own) == yield ? sim_charm(sim, place->owner, CHARM_TRADE) : 0;
}

Rate sim_income(const Sim *sim, int tribe, Yield yield)
{
    bool has_free_mana = yield == YIELD_MANA && sim->tribes[tribe].vertex_count > 0;
    int per_harvest = has_free_mana ? sim_rules(sim, tribe)->free_mana : 0;
    if (has_free_mana && sim->tribes[tribe].mana < EMBER_MANA)
        per_harvest += sim_charm(sim, tribe, CHARM_EMBERS);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == tribe && !sim_is_frozen(sim, v))
            per_harvest += next_harvest_of(sim, v, yield);
    return sim_rate(sim, tribe, per_harvest);
}

static bool is_stronger(const Standing *a, const Standing *b)
{
    return a->warriors != b->warriors ? a->warriors > b->warriors : a->vertices > b->vertices;
}

/* When objectives end a match, several sides may be left. */
static int winner_by_fate(const Sim *sim)
{
    Standings sides = side_standings(sim);
    int victor = sim_race_winner(sim);
    int winner = NO_TRIBE;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        if (sim->tribes[t].out || sim_friends(sim, t, sim->script->hero) != (sim->fate == FATE_WON))
            continue;
        if (victor != NO_TRIBE && !sim_friends(sim, t, victor))
            continue;
        if (winner == NO_TRIBE ||
            (!sim->first_enemy_wins &&
             is_stronger(&sides.of[sim_side(sim, t)], &sides.of[sim_side(sim, winner)])))
            winner = t;
    }
    return winner;
}

void sim_let_first_enemy_win(Sim *sim)
{
    sim->first_enemy_wins = true;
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
    Standings standings = side_standings(sim);
    const Standing *sides = standings.of;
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
