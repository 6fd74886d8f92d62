#include "sim/race.h"

#include "sim/internal.h"

static unsigned members_of(const Sim *sim, int side)
{
    unsigned members = 0;
    for (int t = 0; t < sim->level->tribe_count; t++)
        members |= (unsigned)(sim_side(sim, t) == side) << t;
    return members;
}

/* Returns the side that holds more of the places than any other, or NO_TRIBE. */
static int leading_side(const Sim *sim, const Clause *race)
{
    int leader = NO_TRIBE;
    int most = 0;
    for (int side = 0; side < sim->level->tribe_count; side++) {
        int held = sim_side(sim, side) == side ? places_held(sim, race, side) : 0;
        if (held >= most)
            leader = held > most ? side : NO_TRIBE;
        most = MAX(most, held);
    }
    return leader;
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

RaceProgress sim_race_progress(const Sim *sim, int tribe)
{
    const Level *level = sim->level;
    const Clause *race = level_race(level);
    RaceProgress progress = {.done = score_of(sim, tribe),
                             .total = winning_score(race),
                             .places = places_held(sim, race, tribe),
                             .gaining = sim->script->race.leaders >> tribe & 1};
    for (int c = 0; race->kind == RACE_SLAY && c < level->creatures.count; c++) {
        const Clause *dragon = &level->creatures.items[c];
        int held = dragon->kind == CREATURE_DRAGON ? places_held(sim, dragon, tribe) : 0;
        progress.places += held;
        progress.gaining |= held == dragon->places.count;
    }
    return progress;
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
    int leader = leading_side(sim, race);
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
