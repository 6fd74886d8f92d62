#include "sim/race.h"

#include "sim/internal.h"

static unsigned members_of(const Sim *sim, int side)
{
    unsigned members = 0;
    for (int t = 0; t < sim->level->tribe_count; t++)
        members |= (unsigned)(sim_side(sim, t) == side) << t;
    return members;
}

/* Returns the side that has more of something than any other, or NO_TRIBE. */
static int side_with_most(const Sim *sim, int32_t (*amount_of)(const Sim *sim, int side))
{
    int best = NO_TRIBE;
    int32_t most = 0;
    for (int side = 0; side < sim->level->tribe_count; side++) {
        int32_t amount = sim_side(sim, side) == side ? amount_of(sim, side) : 0;
        if (amount >= most)
            best = amount > most ? side : NO_TRIBE;
        most = MAX(most, amount);
    }
    return best;
}

static int32_t places_of(const Sim *sim, int side)
{
    return places_held(sim, level_race(sim->level), side);
}

static int32_t score_of(const Sim *sim, int tribe)
{
    const RaceState *state = &sim->script->race;
    return state->scores[tribe] + (state->leaders >> tribe & 1 ? sim->tick - state->since : 0);
}

static int32_t winning_score(const Clause *race)
{
    return race->kind == RACE_HOLD ? race->ticks : race->amount;
}

bool sim_is_bait(const Sim *sim, int vertex)
{
    const ClauseList *creatures = &sim->level->creatures;
    for (int c = 0; c < creatures->count; c++)
        if (creatures->items[c].kind == CREATURE_DRAGON &&
            clause_lists(&creatures->items[c], vertex))
            return true;
    return false;
}

bool sim_races_for(const Sim *sim, int vertex)
{
    const Clause *race = level_race(sim->level);
    if (!race)
        return false;
    return race->kind == RACE_SLAY ? sim_is_bait(sim, vertex) : clause_lists(race, vertex);
}

RaceProgress sim_race_progress(const Sim *sim, int tribe)
{
    const Level *level = sim->level;
    const Clause *race = level_race(level);
    RaceProgress progress = {.done = score_of(sim, tribe),
                             .total = winning_score(race),
                             .places = places_of(sim, tribe),
                             .gaining = sim->script->race.leaders >> tribe & 1};
    for (int c = 0; race->kind == RACE_SLAY && c < level->creatures.count; c++) {
        const Clause *dragon = &level->creatures.items[c];
        int held = dragon->kind == CREATURE_DRAGON ? places_held(sim, dragon, tribe) : 0;
        progress.places += held;
        progress.gaining |= held > 0 && held == dragon->places.count;
    }
    return progress;
}

int sim_race_leader(const Sim *sim)
{
    return side_with_most(sim, score_of);
}

static int32_t is_gaining(const Sim *sim, int side)
{
    return sim_race_progress(sim, side).gaining;
}

int sim_race_gainer(const Sim *sim)
{
    return side_with_most(sim, is_gaining);
}

int32_t sim_race_next_waking(const Sim *sim)
{
    int32_t soonest = INT32_MAX;
    for (int c = 0; c < sim->level->creatures.count; c++) {
        const Clause *dragon = &sim->level->creatures.items[c];
        if (dragon->kind == CREATURE_DRAGON)
            soonest = MIN(soonest, next_on_schedule(sim->tick, dragon->first, dragon->every));
    }
    return soonest;
}

int sim_race_winner(const Sim *sim)
{
    const Clause *race = level_race(sim->level);
    for (int t = 0; race && t < sim->level->tribe_count; t++)
        if (score_of(sim, t) >= winning_score(race))
            return sim_side(sim, t);
    return NO_TRIBE;
}

int race_baits_wanted(const Sim *sim, int side)
{
    const Clause *race = level_race(sim->level);
    return race && race->kind == RACE_SLAY ? race->amount - score_of(sim, side) : 1;
}

void race_note_bait(Sim *sim, int side)
{
    const Clause *race = level_race(sim->level);
    for (int t = 0; race && race->kind == RACE_SLAY && t < sim->level->tribe_count; t++)
        sim->script->race.scores[t] += sim_side(sim, t) == side;
}

static void time_lead(Sim *sim, const Clause *race)
{
    RaceState *state = &sim->script->race;
    int leader = side_with_most(sim, places_of);
    unsigned leaders = members_of(sim, leader);
    sim->workspace->effort += race->places.count;
    if (leaders != state->leaders) {
        for (int t = 0; t < sim->level->tribe_count; t++)
            state->scores[t] = score_of(sim, t);
        state->leaders = leaders;
        state->since = sim->tick;
    }
    if (leader != NO_TRIBE)
        expect_timed_event(sim, sim->tick + race->ticks - score_of(sim, leader));
}

void race_advance(Sim *sim)
{
    const Clause *race = level_race(sim->level);
    if (race && race->kind == RACE_HOLD)
        time_lead(sim, race);
    sim->finished |= sim_race_winner(sim) != NO_TRIBE;
}
