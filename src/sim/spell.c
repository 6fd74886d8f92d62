/* What one strike of a spell does to the places and the armies that it reaches. */

#include "sim/internal.h"

static void freeze(Sim *sim, int vertex, const Casting *casting)
{
    int32_t *thaw = &sim->vertices[vertex].frozen_until;
    *thaw = MAX(*thaw, casting->ends);
    sim->has_frozen = true;
    sim->longest_freeze = MAX(sim->longest_freeze, SPELL_RULES[casting->spell].ticks);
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

static void hit(Sim *sim, const Casting *casting, int vertex, EventList *events)
{
    Vertex *struck = &sim->vertices[vertex];
    int32_t losses = sim_spell_losses(casting->spell, struck->garrison);
    struck->garrison -= losses;
    EMIT_SPELL(events, casting, .kind = EVENT_SPELL_HIT, .rival = struck->owner, .vertex = vertex,
               .amount = losses);
}

/* The warriors gather at the spell's target, whatever its cap. */
static void give_harvest(Sim *sim, const Casting *casting, int vertex, EventList *events)
{
    bool raises = sim_yield(sim, vertex) == YIELD_WARRIORS;
    int32_t *store =
        raises ? &sim->vertices[casting->to].garrison : &sim->tribes[casting->tribe].honey;
    int32_t amount = sim_harvest(sim, vertex);
    *store = capped((int64_t)*store + amount);
    EMIT_SPELL(events, casting, .kind = raises ? EVENT_SPELL_RAISED : EVENT_SPELL_GAVE,
               .rival = casting->tribe, .vertex = raises ? casting->to : vertex, .amount = amount);
}

/* Returns how many it takes out of the garrison. */
static int32_t lift(Sim *sim, const Casting *casting, int vertex, EventList *events)
{
    Vertex *place = &sim->vertices[vertex];
    int32_t size = order_army_size(place->garrison, SPELL_RULES[casting->spell].percent);
    place->garrison -= size;
    place->supply_keeps = MIN(place->supply_keeps, place->garrison);
    EMIT_SPELL(events, casting, .kind = EVENT_SPELL_LIFTED, .rival = place->owner, .vertex = vertex,
               .amount = size);
    return size;
}

static void carry(Sim *sim, const Casting *casting, EventList *events)
{
    int64_t carried = 0;
    sim->workspace->effort += sim->level->vertices.count;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim_casting_reaches(sim, casting, v))
            carried += lift(sim, casting, v, events);
    if (carried == 0)
        return;
    EMIT_SPELL(events, casting, .kind = EVENT_SPELL_DROPPED,
               .rival = sim->vertices[casting->to].owner, .vertex = casting->to,
               .amount = capped(carried));
    arrive_by_magic(sim, casting->tribe, casting->to, capped(carried), events);
}

static void strike_place(Sim *sim, const Casting *casting, int vertex, EventList *events)
{
    SpellAction action = SPELL_RULES[casting->spell].action;
    Vertex *place = &sim->vertices[vertex];
    bool frozen_already = sim->tick > casting->lands && place->frozen_until >= casting->ends;
    if (!sim_casting_reaches(sim, casting, vertex) || (action == ACTION_FREEZE && frozen_already))
        return;
    if (action == ACTION_YIELD) {
        give_harvest(sim, casting, vertex, events);
        return;
    }
    hit(sim, casting, vertex, events);
    if (action == ACTION_CONVERT) {
        vertex_change_hands(sim, vertex, casting->tribe, place->garrison, events);
    } else if (action == ACTION_FREEZE) {
        freeze(sim, vertex, casting);
    } else if (action == ACTION_BURN && place->level > 1) {
        vertex_change_level(sim, vertex, -1);
    } else if (action == ACTION_RAISE) {
        vertex_change_level(sim, vertex, 1);
        EMIT(events, .kind = EVENT_UPGRADED, .tribe = casting->tribe, .vertex = vertex,
             .amount = place->level);
    }
}

static void strike_places(Sim *sim, const Casting *casting, EventList *events)
{
    switch (SPELL_RULES[casting->spell].area) {
    case AREA_TARGET:
        strike_place(sim, casting, casting->to, events);
        break;
    case AREA_NEIGHBOURS:
        strike_place(sim, casting, casting->to, events);
        FOR_EACH_LINK (link, sim->level, casting->to)
            strike_place(sim, casting, link->to, events);
        break;
    case AREA_WHOLE_TRIBE:
        sim->workspace->effort += sim->level->vertices.count;
        for (int v = 0; v < sim->level->vertices.count; v++)
            if (sim->vertices[v].owner == casting->victim)
                strike_place(sim, casting, v, events);
        break;
    case AREA_NONE:
        break;
    }
}

static bool is_burnt(const Casting *fire, int vertex)
{
    for (int i = 0; i < fire->burnt_count; i++)
        if (fire->burnt[i] == vertex)
            return true;
    return false;
}

/* A fire chooses its next place as it strikes, so that everyone sees where it will leap. */
static void spread_fire(const Sim *sim, Casting *fire)
{
    int fullest = NO_VERTEX;
    fire->burnt[fire->burnt_count++] = (int16_t)fire->to;
    FOR_EACH_LINK (link, sim->level, fire->to) {
        const Vertex *next = &sim->vertices[link->to];
        if (next->owner == fire->victim && !is_burnt(fire, link->to) &&
            (fullest == NO_VERTEX || next->garrison > sim->vertices[fullest].garrison))
            fullest = link->to;
    }
    if (fullest == NO_VERTEX || fire->burnt_count == MOST_BURNT_PLACES ||
        fire->next_strike == NEVER) {
        fire->ends = sim->tick;
        fire->next_strike = NEVER;
    } else {
        fire->from = fire->to;
        fire->to = fullest;
    }
}

static void strike_army(Sim *sim, const Casting *casting, Army *army, EventList *events)
{
    const SpellRule *rule = &SPELL_RULES[casting->spell];
    int32_t kills = percent_rounded_up(army->size, rule->army_kills_percent);
    army->size -= kills;
    if (kills > 0)
        EMIT_SPELL(events, casting, .kind = EVENT_ARMY_HIT, .rival = army->owner,
                   .vertex = army->to, .amount = kills, .road = road_point_at(army, sim->tick));
    if (rule->action == ACTION_EMBOLDEN)
        army->courage = (uint8_t)rule->percent;
    else if (rule->action == ACTION_TURN_BACK)
        armies_turn_back(sim, army);
    else if (rule->action == ACTION_HOLD)
        armies_hold(sim, army, MAX(casting->ends, army->held_until));
    else
        return;
    EMIT_SPELL(events, casting, .kind = EVENT_ARMY_CHARMED, .rival = army->owner,
               .vertex = army->to, .amount = army->size, .road = road_point_at(army, sim->tick));
}

static void strike_armies(Sim *sim, const Casting *casting, EventList *events)
{
    for (int a = 0; a < sim->armies.count; a++)
        if (sim_casting_reaches_army(sim, casting, &sim->armies.items[a]))
            strike_army(sim, casting, &sim->armies.items[a], events);
    sim->workspace->effort += sim->armies.count;
    armies_sweep(sim);
}

static void expel(Sim *sim, const Casting *casting, EventList *events)
{
    uint16_t link =
        (uint16_t)(level_link(sim->level, casting->from, casting->to) - sim->level->links);
    int32_t size = lift(sim, casting, casting->from, events);
    armies_start(sim, sim->vertices[casting->from].owner, casting->from, size,
                 (Route){.links = &link, .count = 1}, sim->tick);
    strike_army(sim, casting, &sim->armies.items[sim->armies.count - 1], events);
    armies_sweep(sim);
}

void spell_strike(Sim *sim, Casting *casting, EventList *events)
{
    const SpellRule *rule = &SPELL_RULES[casting->spell];
    switch (rule->action) {
    case ACTION_KILL:
    case ACTION_CONVERT:
    case ACTION_FREEZE:
    case ACTION_YIELD:
    case ACTION_WALL:
    case ACTION_RAISE:
        strike_places(sim, casting, events);
        break;
    case ACTION_BURN:
        strike_places(sim, casting, events);
        spread_fire(sim, casting);
        break;
    case ACTION_CARRY:
        carry(sim, casting, events);
        break;
    case ACTION_EXPEL:
        expel(sim, casting, events);
        break;
    case ACTION_CLOSE:
        closure_set(sim, level_link(sim->level, casting->from, casting->to)->edge, CLOSED_BY_SPELL,
                    true, events);
        break;
    case ACTION_HASTEN:
        armies_hasten(sim, casting->tribe, casting->ends);
        break;
    case ACTION_EMBOLDEN:
    case ACTION_TURN_BACK:
    case ACTION_HOLD:
        break;
    }
    if (rule->armies != ARMIES_NONE)
        strike_armies(sim, casting, events);
}
