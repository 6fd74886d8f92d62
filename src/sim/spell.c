/* What casting does. A spell's row says where it may be aimed, which places it strikes, and which
 * action follows. */

#include "sim/internal.h"

Refusal sim_check_target(const Sim *sim, int tribe, Spell spell, int vertex)
{
    int victim = sim->vertices[vertex].owner;
    Refusal if_friendly = sim_friends(sim, tribe, victim) ? REFUSED_FRIENDLY_TARGET : ACCEPTED;
    switch (SPELL_RULES[spell].target) {
    case TARGET_FOREIGN:
        return if_friendly;
    case TARGET_ENEMY:
        return victim == WILD ? REFUSED_WILD_TARGET : if_friendly;
    case TARGET_NONE:
        break;
    }
    return ACCEPTED;
}

static void freeze(Sim *sim, int vertex, int ticks)
{
    int32_t *thaw = &sim->vertices[vertex].frozen_until;
    *thaw = MAX(*thaw, sim->tick + ticks);
    sim->has_frozen = true;
    sim->longest_freeze = MAX(sim->longest_freeze, ticks);
    sim->workspace->effort++;
    expect_timed_event(sim, *thaw);
}

void thaw_advance(Sim *sim)
{
    sim->has_frozen = false;
    sim->workspace->effort += sim->level->vertices.count;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int32_t *thaw = &sim->vertices[v].frozen_until;
        if (*thaw <= sim->tick) {
            *thaw = 0;
        } else {
            sim->has_frozen = true;
            expect_timed_event(sim, *thaw);
        }
    }
}

/* `vertex` is a place that the spell has struck, and means nothing if it has no target. */
static void act(Sim *sim, int tribe, const SpellRule *rule, int vertex, EventList *events)
{
    switch (rule->action) {
    case ACTION_KILL:
        break;
    case ACTION_CONVERT:
        vertex_change_hands(sim, vertex, tribe, sim->vertices[vertex].garrison, events);
        break;
    case ACTION_FREEZE:
        freeze(sim, vertex, rule->ticks);
        break;
    case ACTION_HASTEN:
        armies_hasten(sim, tribe, sim->tick + rule->ticks);
        break;
    }
}

static void strike(Sim *sim, int tribe, Spell spell, int vertex, EventList *events)
{
    Vertex *struck = &sim->vertices[vertex];
    int32_t losses = sim_spell_losses(spell, struck->garrison);
    struck->garrison -= losses;
    EMIT(events, .kind = EVENT_SPELL_HIT, .tribe = tribe, .rival = struck->owner, .vertex = vertex,
         .amount = losses, .spell = spell);
    act(sim, tribe, &SPELL_RULES[spell], vertex, events);
}

static void strike_area(Sim *sim, int tribe, Spell spell, int target, EventList *events)
{
    int victim = sim->vertices[target].owner;
    switch (SPELL_RULES[spell].area) {
    case AREA_TARGET:
        strike(sim, tribe, spell, target, events);
        break;
    case AREA_NEIGHBOURS:
        strike(sim, tribe, spell, target, events);
        FOR_EACH_LINK (link, sim->level, target)
            if (sim->vertices[link->to].owner == victim)
                strike(sim, tribe, spell, link->to, events);
        break;
    case AREA_WHOLE_TRIBE:
        sim->workspace->effort += sim->level->vertices.count;
        for (int v = 0; v < sim->level->vertices.count; v++)
            if (sim->vertices[v].owner == victim)
                strike(sim, tribe, spell, v, events);
        break;
    }
}

void spell_cast(Sim *sim, int tribe, Spell spell, int target, EventList *events)
{
    bool aimed = spell_has_target(spell);
    sim->tribes[tribe].mana -= sim_spell_cost(sim, tribe, spell);
    EMIT(events, .kind = EVENT_CAST, .tribe = tribe,
         .rival = aimed ? sim->vertices[target].owner : NO_TRIBE,
         .vertex = aimed ? target : NO_VERTEX, .spell = spell);
    if (aimed)
        strike_area(sim, tribe, spell, target, events);
    else
        act(sim, tribe, &SPELL_RULES[spell], target, events);
}
