/* What keepsakes do when something happens. Those that change a price, a pace, a might or a harvest
 * are in level_tribe_rules, sim_defence_might, state.c and step.c. */

#include "sim/internal.h"

static int32_t charm_share(const Sim *sim, int tribe, Charm charm, int32_t amount)
{
    return capped((int64_t)amount * sim_charm(sim, tribe, charm) / 100);
}

/* Changes a garrison or a store, and reports it. */
static void work(int32_t *total, int32_t change, Event event, EventList *events)
{
    if (change == 0)
        return;
    *total = capped((int64_t)*total + change);
    EMIT(events, .kind = EVENT_CHARM, .index = event.index, .tribe = event.tribe,
         .vertex = event.vertex, .amount = change, .road = event.road);
}

static Event charm_at(Charm charm, int tribe, int vertex)
{
    return (Event){.index = (int)charm, .tribe = tribe, .vertex = vertex};
}

static void gather_warriors(Sim *sim, Charm charm, int vertex, EventList *events)
{
    Vertex *place = &sim->vertices[vertex];
    work(&place->garrison, sim_charm(sim, place->owner, charm),
         charm_at(charm, place->owner, vertex), events);
}

/* Only those that hold under `limit` gain. */
static void gather_in_villages(Sim *sim, Charm charm, int tribe, int32_t limit, EventList *events)
{
    if (sim_charm(sim, tribe, charm) == 0)
        return;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == tribe && sim_yield(sim, v) == YIELD_WARRIORS &&
            sim->vertices[v].garrison < limit)
            gather_warriors(sim, charm, v, events);
    sim->workspace->effort += sim->level->vertices.count;
}

static void gather_next_to(Sim *sim, Charm charm, int tribe, int vertex, EventList *events)
{
    if (sim_charm(sim, tribe, charm) == 0)
        return;
    FOR_EACH_LINK (link, sim->level, vertex) {
        sim->workspace->effort++;
        if (sim->vertices[link->to].owner == tribe)
            gather_warriors(sim, charm, link->to, events);
    }
}

/* Spares the last warrior. */
static void kill_in(Sim *sim, int32_t kills, Event event, EventList *events)
{
    int32_t *garrison = &sim->vertices[event.vertex].garrison;
    work(garrison, -CLAMP(*garrison - 1, 0, kills), event, events);
}

/* Of equals, this returns the one that is listed first. It may be NO_VERTEX. */
static int fullest_enemy_next_to(const Sim *sim, int tribe)
{
    int fullest = NO_VERTEX;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *place = &sim->vertices[v];
        if (place->owner == WILD || sim_friends(sim, tribe, place->owner) ||
            place->garrison <= (fullest == NO_VERTEX ? 1 : sim->vertices[fullest].garrison))
            continue;
        FOR_EACH_LINK (link, sim->level, v)
            if (sim->vertices[link->to].owner == tribe)
                fullest = v;
    }
    sim->workspace->effort += sim->level->vertices.count + sim->level->edges.count;
    return fullest;
}

static void strike_next_door(Sim *sim, Charm charm, int tribe, EventList *events)
{
    int kills = sim_charm(sim, tribe, charm);
    int vertex = kills > 0 ? fullest_enemy_next_to(sim, tribe) : NO_VERTEX;
    if (vertex != NO_VERTEX)
        kill_in(sim, kills, charm_at(charm, tribe, vertex), events);
}

void charms_after_upgrade(Sim *sim, int vertex, EventList *events)
{
    int tribe = sim->vertices[vertex].owner;
    gather_warriors(sim, CHARM_FEAST, vertex, events);
    work(&sim->tribes[tribe].mana, sim_charm(sim, tribe, CHARM_BLESSING),
         charm_at(CHARM_BLESSING, tribe, vertex), events);
}

void charms_after_cast(Sim *sim, Order cast, EventList *events)
{
    int32_t spent = sim_spell_cost(sim, cast.tribe, cast.spell);
    int target = spell_has_target(cast.spell) ? cast.to : NO_VERTEX;
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (!sim->tribes[t].out && !sim_friends(sim, t, cast.tribe))
            work(&sim->tribes[t].mana, charm_share(sim, t, CHARM_ECHO, spent),
                 charm_at(CHARM_ECHO, t, target), events);
    work(&sim->tribes[cast.tribe].honey, charm_share(sim, cast.tribe, CHARM_WAX, spent),
         charm_at(CHARM_WAX, cast.tribe, target), events);
    gather_in_villages(sim, CHARM_REVELS, cast.tribe, INT32_MAX, events);
    strike_next_door(sim, CHARM_THUNDER, cast.tribe, events);
}

static int32_t scared_by(const Sim *sim, const Army *army, const Army *enemy)
{
    return MIN(sim_charm(sim, army->owner, CHARM_DREAD), MIN(army->size, enemy->size));
}

static void put_to_flight(const Sim *sim, const Army *army, Army *enemy, int32_t fled,
                          EventList *events)
{
    Event event = charm_at(CHARM_DREAD, army->owner, NO_VERTEX);
    event.road = road_point_of(sim, enemy);
    work(&enemy->size, -fled, event, events);
}

void charms_before_road_fight(const Sim *sim, Army *a, Army *b, EventList *events)
{
    int32_t fled_from_b = scared_by(sim, b, a);
    put_to_flight(sim, a, b, scared_by(sim, a, b), events);
    put_to_flight(sim, b, a, fled_from_b, events);
}

void charms_before_assault(Sim *sim, Army *army, EventList *events)
{
    const Vertex *place = &sim->vertices[army->to];
    if (sim_friends(sim, army->owner, place->owner))
        return;
    if (place->garrison > 0)
        work(&army->size, -MIN(sim_charm(sim, place->owner, CHARM_ARROWS), army->size - 1),
             charm_at(CHARM_ARROWS, place->owner, army->to), events);
    if (army->size >= MUSTER_SIZE)
        work(&army->size, sim_charm(sim, army->owner, CHARM_MUSTER),
             charm_at(CHARM_MUSTER, army->owner, army->to), events);
    kill_in(sim, MIN(sim_charm(sim, army->owner, CHARM_STONES), army->size / 2),
            charm_at(CHARM_STONES, army->owner, army->to), events);
}

static void settle_in(Sim *sim, Defence defence, EventList *events)
{
    Vertex *place = &sim->vertices[defence.vertex];
    int victor = place->owner;
    if (defence.holder != WILD)
        work(&place->garrison, charm_share(sim, victor, CHARM_GUESTS, defence.fallen),
             charm_at(CHARM_GUESTS, victor, defence.vertex), events);
    if (place->level <= MIN(sim_charm(sim, victor, CHARM_SWARM), MAX_VERTEX_LEVEL - 1)) {
        vertex_change_level(sim, defence.vertex, 1);
        EMIT(events, .kind = EVENT_CHARM, .index = CHARM_SWARM, .tribe = victor,
             .vertex = defence.vertex);
    }
    gather_next_to(sim, CHARM_RALLY, victor, defence.vertex, events);
    Tribe *tribe = &sim->tribes[victor];
    work(&tribe->honey, sim_charm(sim, victor, CHARM_PLUNDER) * place->level,
         charm_at(CHARM_PLUNDER, victor, defence.vertex), events);
    work(&tribe->mana, sim_charm(sim, victor, CHARM_TROPHIES),
         charm_at(CHARM_TROPHIES, victor, defence.vertex), events);
}

void charms_after_battle(Sim *sim, Defence defence, EventList *events)
{
    Vertex *place = &sim->vertices[defence.vertex];
    int holder = defence.holder;
    if (holder != WILD)
        work(&sim->tribes[holder].honey, charm_share(sim, holder, CHARM_TOLL, defence.attackers),
             charm_at(CHARM_TOLL, holder, defence.vertex), events);
    if (place->owner == holder)
        return;
    kill_in(sim, charm_share(sim, holder, CHARM_SPITE, place->garrison),
            charm_at(CHARM_SPITE, holder, defence.vertex), events);
    gather_next_to(sim, CHARM_ALARM, holder, defence.vertex, events);
    settle_in(sim, defence, events);
}

void charms_advance(Sim *sim, EventList *events)
{
    _Static_assert(BIRTH_TICKS % GNAWING_TICKS == 0, "one schedule serves both");
    expect_timed_event(sim, next_on_schedule(sim->tick, 0, GNAWING_TICKS));
    if (sim->tick == 0 || sim->tick % GNAWING_TICKS != 0)
        return;
    for (int t = 0; t < sim->level->tribe_count; t++)
        strike_next_door(sim, CHARM_GNAWING, t, events);
    for (int t = 0; t < sim->level->tribe_count && sim->tick % BIRTH_TICKS == 0; t++)
        gather_in_villages(sim, CHARM_BIRTHS, t, FEW_WARRIORS, events);
}
