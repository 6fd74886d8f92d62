#include "sim/internal.h"

static int fullest_home(const Sim *sim)
{
    int strongest = NO_VERTEX;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim_yield(sim, v) == YIELD_WARRIORS && sim->vertices[v].owner != WILD &&
            (strongest == NO_VERTEX ||
             sim->vertices[v].garrison > sim->vertices[strongest].garrison))
            strongest = v;
    return strongest;
}

static int side_with_bait(const Sim *sim, const Clause *dragon)
{
    if (dragon->places.count == 0)
        return NO_TRIBE;
    int side = sim_side(sim, sim->vertices[dragon->places.items[0]].owner);
    return places_held(sim, dragon, side) == dragon->places.count ? side : NO_TRIBE;
}

static bool is_fatal(const Sim *sim, int baiter)
{
    return baiter != NO_TRIBE && race_baits_wanted(sim, baiter) <= 1;
}

Dragon sim_dragon(const Sim *sim, int creature)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    const CreatureState *state = &sim->script->creatures[creature];
    int baiter = side_with_bait(sim, clause);
    int32_t strikes = state->woke + DRAGON_FLIGHT_TICKS;
    int32_t lands = state->victim == NO_VERTEX ? state->woke : strikes + DRAGON_FLIGHT_TICKS;
    if (state->dead)
        return (Dragon){.mood = DRAGON_DEAD,
                        .victim = NO_VERTEX,
                        .since = state->woke,
                        .until = NEVER,
                        .baiter = baiter};
    if (sim->tick >= lands)
        return (Dragon){.mood = DRAGON_RESTING,
                        .victim = fullest_home(sim),
                        .since = lands,
                        .until = next_on_schedule(sim->tick, clause->first, clause->every),
                        .baiter = baiter,
                        .doomed = is_fatal(sim, baiter)};
    bool raiding = sim->tick < strikes;
    return (Dragon){.mood = raiding ? DRAGON_RAIDING : DRAGON_RETURNING,
                    .victim = state->victim,
                    .since = raiding ? state->woke : strikes,
                    .until = raiding ? strikes : lands,
                    .baiter = baiter,
                    .doomed = is_fatal(sim, baiter)};
}

static void wake(Sim *sim, int creature, EventList *events)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    int baiter = side_with_bait(sim, clause);
    CreatureState *state = &sim->script->creatures[creature];
    *state = (CreatureState){
        .woke = sim->tick, .victim = (int16_t)fullest_home(sim), .dead = is_fatal(sim, baiter)};
    sim->workspace->effort += sim->level->vertices.count;
    race_note_bait(sim, baiter);
    if (baiter != NO_TRIBE && !state->dead)
        EMIT(events, .kind = EVENT_DRAGON_BAITED, .tribe = baiter, .rival = NO_TRIBE,
             .vertex = clause->at, .amount = race_baits_wanted(sim, baiter), .index = creature);
    if (state->dead)
        EMIT(events, .kind = EVENT_DRAGON_SLAIN, .tribe = baiter, .rival = NO_TRIBE,
             .vertex = clause->at, .index = creature);
    else if (state->victim != NO_VERTEX)
        EMIT(events, .kind = EVENT_DRAGON_FLIES, .tribe = NO_TRIBE,
             .rival = sim->vertices[state->victim].owner, .vertex = state->victim,
             .index = creature);
}

/* As with a spell, one warrior always survives. */
static void feed(Sim *sim, int creature, int victim, EventList *events)
{
    Vertex *home = &sim->vertices[victim];
    int toll = sim->level->creatures.items[creature].amount;
    int32_t eaten = CLAMP(home->garrison - 1, 0, percent_rounded_up(home->garrison, toll));
    home->garrison -= eaten;
    EMIT(events, .kind = EVENT_DRAGON_RAID, .tribe = NO_TRIBE, .rival = home->owner,
         .vertex = victim, .amount = eaten, .index = creature);
}

void dragon_advance(Sim *sim, int creature, EventList *events)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    const CreatureState *state = &sim->script->creatures[creature];
    if (!state->dead && next_on_schedule(sim->tick - 1, clause->first, clause->every) == sim->tick)
        wake(sim, creature, events);
    if (state->dead)
        return;
    int32_t strikes = state->woke + DRAGON_FLIGHT_TICKS;
    if (state->victim != NO_VERTEX && sim->tick == strikes)
        feed(sim, creature, state->victim, events);
    if (sim->tick < strikes)
        expect_timed_event(sim, strikes);
    expect_timed_event(sim, next_on_schedule(sim->tick, clause->first, clause->every));
}
