/* What keepsakes do when something happens. Those that change a pace, a defence or a harvest are in
 * level_tribe_rules, sim_defence_might and step.c. */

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

void charms_after_upgrade(Sim *sim, int vertex, EventList *events)
{
    gather_warriors(sim, CHARM_FEAST, vertex, events);
}

void charms_after_cast(Sim *sim, Order cast, EventList *events)
{
    int32_t spent = sim_spell_cost(sim, cast.tribe, cast.spell);
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (!sim->tribes[t].out && !sim_friends(sim, t, cast.tribe))
            work(&sim->tribes[t].mana, charm_share(sim, t, CHARM_ECHO, spent),
                 charm_at(CHARM_ECHO, t, NO_VERTEX), events);
    if (sim_charm(sim, cast.tribe, CHARM_REVELS) == 0)
        return;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == cast.tribe && sim_yield(sim, v) == YIELD_WARRIORS)
            gather_warriors(sim, CHARM_REVELS, v, events);
    sim->workspace->effort += sim->level->vertices.count;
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

void charms_before_assault(const Sim *sim, Army *army, EventList *events)
{
    const Vertex *place = &sim->vertices[army->to];
    if (place->garrison > 0 && !sim_friends(sim, army->owner, place->owner))
        work(&army->size, -MIN(sim_charm(sim, place->owner, CHARM_ARROWS), army->size - 1),
             charm_at(CHARM_ARROWS, place->owner, army->to), events);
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
    if (sim_charm(sim, victor, CHARM_RALLY) == 0)
        return;
    FOR_EACH_LINK (link, sim->level, defence.vertex) {
        sim->workspace->effort++;
        if (sim->vertices[link->to].owner == victor)
            gather_warriors(sim, CHARM_RALLY, link->to, events);
    }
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
    work(&place->garrison,
         -MIN(charm_share(sim, holder, CHARM_SPITE, place->garrison), place->garrison - 1),
         charm_at(CHARM_SPITE, holder, defence.vertex), events);
    settle_in(sim, defence, events);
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

void gnawing_advance(Sim *sim, EventList *events)
{
    for (int t = 0; t < sim->level->tribe_count; t++) {
        int bite = sim_charm(sim, t, CHARM_GNAWING);
        if (bite == 0)
            continue;
        expect_timed_event(sim, next_on_schedule(sim->tick, 0, GNAWING_TICKS));
        bool is_due = sim->tick > 0 && sim->tick % GNAWING_TICKS == 0;
        int vertex = is_due ? fullest_enemy_next_to(sim, t) : NO_VERTEX;
        if (vertex == NO_VERTEX)
            continue;
        int32_t *garrison = &sim->vertices[vertex].garrison;
        work(garrison, -MIN(bite, *garrison - 1), charm_at(CHARM_GNAWING, t, vertex), events);
    }
}
