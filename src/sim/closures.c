#include "sim/internal.h"

static bool has_closing_spell(const SpellList *spells)
{
    for (int i = 0; i < spells->count; i++)
        if (SPELL_RULES[spells->items[i]].action == ACTION_CLOSE)
            return true;
    return false;
}

static bool edges_can_close(const Sim *sim)
{
    const Level *level = sim->level;
    bool closes = level->floods.count > 0 || level->creatures.count + level->triggers.count > 0;
    for (int e = 0; e < level->edges.count; e++)
        closes |= level->edges.items[e].shut;
    for (int t = 0; t < level->tribe_count; t++)
        closes |= has_closing_spell(sim_spells(sim, t));
    return closes;
}

uint8_t *closures_create(const Sim *sim)
{
    const Level *level = sim->level;
    uint8_t *closures = edges_can_close(sim) ? NEW_ARRAY(uint8_t, level->edges.count) : NULL;
    for (int e = 0; closures && e < level->edges.count; e++)
        closures[e] = level->edges.items[e].shut ? CLOSED_BY_LEVEL : 0;
    return closures;
}

void closure_set(Sim *sim, int edge, unsigned cause, bool closed, EventList *events)
{
    uint8_t *closure = &sim->closures[edge];
    if (closed == ((*closure & cause) != 0))
        return;
    *closure ^= (uint8_t)cause;
    forget_routes(sim);
    const LevelEdge *ends = &sim->level->edges.items[edge];
    EMIT(events, .kind = closed ? EVENT_EDGE_CLOSED : EVENT_EDGE_OPENED, .tribe = NO_TRIBE,
         .rival = NO_TRIBE, .vertex = ends->a, .amount = (int32_t)cause, .index = edge,
         .road = {.from = ends->a, .to = ends->b, .walked = 1, .ticks = 2});
}

static bool is_flooded(Tides flood, int32_t tick)
{
    return tick >= flood.first && (tick - flood.first) % flood.every < flood.lasts;
}

int32_t sim_next_tide(const Sim *sim, int edge)
{
    const LevelEdge *ford = &sim->level->edges.items[edge];
    Tides flood = ford->flood;
    if (ford->kind != EDGE_FORD || flood.lasts == 0)
        return NEVER;
    int32_t rises = next_on_schedule(sim->tick, flood.first, flood.every);
    return is_flooded(flood, sim->tick) ? rises - flood.every + flood.lasts : rises;
}

void floods_advance(Sim *sim, EventList *events)
{
    const Level *level = sim->level;
    for (int i = 0; i < level->floods.count; i++) {
        int edge = level->floods.items[i];
        closure_set(sim, edge, CLOSED_BY_FLOOD,
                    is_flooded(level->edges.items[edge].flood, sim->tick), events);
        expect_timed_event(sim, sim_next_tide(sim, edge));
    }
    sim->workspace->effort += level->floods.count;
}
