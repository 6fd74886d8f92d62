#include "sim/internal.h"

const SpellRule SPELL_RULES[SPELL_COUNT] = {
    [SPELL_THUNDERBOLT] = {.mana = 100, .damage = 100},
    [SPELL_EARTHQUAKE] = {.mana = 300, .damage = 50},
    [SPELL_TAKEOVER] = {.mana = 500},
    [SPELL_WIND] = {.mana = 60, .ticks = 15 * TICKS_PER_SECOND},
    [SPELL_FROST] = {.mana = 120, .ticks = 20 * TICKS_PER_SECOND},
};

static void strike(Sim *sim, int tribe, Spell spell, int target, EventList *events)
{
    Vertex *vertex = &sim->vertices[target];
    int32_t losses = sim_spell_losses(spell, vertex->garrison);
    vertex->garrison -= losses;
    EMIT(events, .kind = EVENT_SPELL_HIT, .tribe = tribe, .rival = vertex->owner, .vertex = target,
         .amount = losses, .spell = spell);
}

static void quake(Sim *sim, int tribe, int victim, EventList *events)
{
    sim->workspace->effort += sim->level->vertices.count;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == victim)
            strike(sim, tribe, SPELL_EARTHQUAKE, v, events);
}

static void freeze(Sim *sim, int tribe, int vertex, EventList *events)
{
    int32_t thaw = sim->tick + SPELL_RULES[SPELL_FROST].ticks;
    sim->vertices[vertex].frozen_until = thaw;
    sim->has_frost = true;
    sim->workspace->effort++;
    expect_timed_event(sim, thaw);
    strike(sim, tribe, SPELL_FROST, vertex, events);
}

void frost_advance(Sim *sim)
{
    sim->has_frost = false;
    sim->workspace->effort += sim->level->vertices.count;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int32_t *thaw = &sim->vertices[v].frozen_until;
        if (*thaw <= sim->tick) {
            *thaw = 0;
        } else {
            sim->has_frost = true;
            expect_timed_event(sim, *thaw);
        }
    }
}

void spell_cast(Sim *sim, int tribe, Spell spell, int target, EventList *events)
{
    bool aimed = spell_has_target(spell);
    int victim = aimed ? sim->vertices[target].owner : NO_TRIBE;
    sim->tribes[tribe].mana -= SPELL_RULES[spell].mana;
    EMIT(events, .kind = EVENT_CAST, .tribe = tribe, .rival = victim,
         .vertex = aimed ? target : NO_VERTEX, .spell = spell);

    switch (spell) {
    case SPELL_EARTHQUAKE:
        quake(sim, tribe, victim, events);
        break;
    case SPELL_WIND:
        sim->tribes[tribe].wind_until = sim->tick + SPELL_RULES[spell].ticks;
        armies_hasten(sim, tribe);
        break;
    case SPELL_FROST:
        freeze(sim, tribe, target, events);
        FOR_EACH_LINK (link, sim->level, target)
            if (sim->vertices[link->to].owner == victim)
                freeze(sim, tribe, link->to, events);
        break;
    default:
        strike(sim, tribe, spell, target, events);
        if (spell == SPELL_TAKEOVER)
            vertex_change_hands(sim, target, tribe, sim->vertices[target].garrison, events);
    }
}
