/* Runs towers, floods, creatures, triggers, spells and the cold. So that a level without them pays
 * nothing, they run only in ticks that one of them has asked for with expect_timed_event. */

#include "sim/internal.h"

static bool has_rusalka(const Level *level)
{
    for (int c = 0; c < level->creatures.count; c++)
        if (level->creatures.items[c].kind == CREATURE_RUSALKA)
            return true;
    return false;
}

static ScriptState *script_state_create(const Level *level)
{
    if (level->creatures.count + level->objectives.count + level->challenge.count +
            level->race.count + level->triggers.count ==
        0)
        return NULL;
    ScriptState *script = NEW(ScriptState);
    script->hero = level_hero(level);
    for (int i = 0; i <= CHALLENGE; i++)
        script->goals[i].since = NEVER;
    for (int c = 0; c < MAX_CREATURES; c++)
        script->creatures[c].victim = NO_VERTEX;
    return script;
}

static void creatures_advance(Sim *sim, EventList *events)
{
    for (int c = 0; c < sim->level->creatures.count; c++) {
        ClauseKind kind = sim->level->creatures.items[c].kind;
        if (kind == CREATURE_LESHY)
            leshy_advance(sim, c, events);
        else if (kind == CREATURE_DRAGON)
            dragon_advance(sim, c, events);
    }
}

void timed_events_start(Sim *sim)
{
    sim->closures = closures_create(sim);
    sim->script = script_state_create(sim->level);
    sim->has_rusalka = has_rusalka(sim->level);
    sim->next_timed_event = sim->script || sim->level->towers.count > 0 ? 1 : NEVER;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        sim->has_cold |= sim_gift(sim, t, GIFT_KILLING_COLD) > 0;
        sim->has_timed_charms |=
            sim_charm(sim, t, CHARM_GNAWING) + sim_charm(sim, t, CHARM_BIRTHS) > 0;
    }
    if (sim->has_cold)
        cold_advance(sim, NULL);
    if (sim->has_timed_charms)
        charms_advance(sim, NULL);
    floods_advance(sim, NULL);
    creatures_advance(sim, NULL);
    triggers_start(sim);
}

void timed_events_on_roads(Sim *sim, EventList *events)
{
    if ((sim->tick + 1) % VOLLEY_TICKS == 0)
        towers_shoot(sim, events);
    if (sim->has_rusalka)
        rusalkas_take_tolls(sim, events);
    armies_sweep(sim);
}

void timed_events_advance(Sim *sim, EventList *events)
{
    sim->next_timed_event = NEVER;
    if (sim->has_timed_charms)
        charms_advance(sim, events);
    if (sim->has_frozen)
        thaw_advance(sim);
    floods_advance(sim, events);
    if (sim->castings.count > 0)
        castings_advance(sim, events);
    if (sim->has_cold)
        cold_advance(sim, events);
    creatures_advance(sim, events);
    triggers_advance(sim, events);
    if (sim->level->towers.count > 0)
        expect_timed_event(sim, next_on_schedule(sim->tick, 0, VOLLEY_TICKS));
    if (sim->has_rusalka)
        rusalkas_expect_armies(sim);
}
