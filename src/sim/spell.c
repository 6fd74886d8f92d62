#include "sim/internal.h"

const char *const SPELL_NAMES[] = {"thunderbolt", "earthquake", "takeover", NULL};

const SpellRule SPELL_RULES[SPELL_COUNT] = {
    [SPELL_THUNDERBOLT] = {.mana = 100, .damage = 100},
    [SPELL_EARTHQUAKE] = {.mana = 300, .damage = 50},
    [SPELL_TAKEOVER] = {.mana = 500},
};

static void strike(Sim *sim, int tribe, Spell spell, int target, EventList *events)
{
    Vertex *vertex = &sim->vertices[target];
    int32_t losses = sim_spell_losses(spell, vertex->garrison);
    vertex->garrison -= losses;
    EMIT(events, .kind = EVENT_SPELL_HIT, .tribe = tribe, .rival = vertex->owner, .vertex = target,
         .amount = losses, .spell = spell);
}

void spell_cast(Sim *sim, int tribe, Spell spell, int target, EventList *events)
{
    int victim = sim->vertices[target].owner;
    sim->tribes[tribe].mana -= SPELL_RULES[spell].mana;
    EMIT(events, .kind = EVENT_CAST, .tribe = tribe, .rival = victim, .vertex = target,
         .spell = spell);

    if (spell == SPELL_EARTHQUAKE) {
        sim->workspace->effort += sim->level->vertices.count;
        for (int v = 0; v < sim->level->vertices.count; v++)
            if (sim->vertices[v].owner == victim)
                strike(sim, tribe, spell, v, events);
        return;
    }
    strike(sim, tribe, spell, target, events);
    if (spell == SPELL_TAKEOVER)
        vertex_change_hands(sim, target, tribe, sim->vertices[target].garrison, events);
}
