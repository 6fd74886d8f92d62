#include <string.h>

#include "sim/internal.h"

enum { ARMY_LIMIT = 256, ARMY_LIMIT_PER_VERTEX = 8, TOLERATED_DEAD_LINKS = 32, SPARE_ARMIES = 8 };

void armies_make_room(Sim *sim, int count)
{
    if (count <= sim->armies.capacity)
        return;
    Army *old = sim->armies.items;
    sim->armies.capacity = count + count / 2 + SPARE_ARMIES;
    sim->armies.items = aligned_create((size_t)sim->armies.capacity * sizeof *old);
    if (!old)
        return;
    memcpy(sim->armies.items, old, (size_t)sim->armies.count * sizeof *old);
    aligned_free(old);
}

bool armies_at_limit(const Sim *sim, int tribe)
{
    return sim->tribes[tribe].army_count >=
           ARMY_LIMIT + ARMY_LIMIT_PER_VERTEX * sim->level->vertices.count;
}

static int32_t hastened_ticks(int32_t ticks)
{
    return (ticks + HASTE_SPEED - 1) / HASTE_SPEED;
}

static void expect_army(Sim *sim, const Army *army, int32_t tick)
{
    sim->next_arrival = MIN(sim->next_arrival, army->arrives);
    sim->next_road_fight = tick; /* The next tick works out the real one. */
    if (sim->has_rusalka)
        expect_timed_event(sim, army_middle_tick(army));
}

static void enter_link(Sim *sim, Army *army, int link_index, int32_t tick)
{
    const Link *link = &sim->level->links[link_index];
    army->from = army->to;
    army->to = link->to;
    army->edge = link->edge;
    army->hastened = tick < sim->tribes[army->owner].hastened_until;
    army->past_middle = false;
    army->courage = 0;
    army->departed = tick;
    int32_t ticks = sim_march_ticks(sim, army->owner, link);
    army->arrives = tick + (army->hastened ? hastened_ticks(ticks) : ticks);
    expect_army(sim, army, tick);
}

/* Moving the departure too leaves each army at the same point of its edge. A patron's gust catches
 * everyone's armies, and drives the caster's attacks home. */
void armies_hasten(Sim *sim, int tribe, int32_t until)
{
    bool is_gust = sim_patron(sim, tribe) != PATRON_NONE;
    sim->tribes[tribe].hastened_until = MAX(sim->tribes[tribe].hastened_until, until);
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        bool is_casters = army->owner == tribe;
        if (army->hastened || !(is_casters || is_gust))
            continue;
        if (is_gust && is_casters && !sim_friends(sim, tribe, sim->vertices[army->to].owner))
            army->courage = (uint8_t)MAX(army->courage, GUST_COURAGE);
        army->hastened = true;
        int32_t moves = MAX(sim->tick, army->held_until);
        army->departed = moves - (moves - army->departed) / HASTE_SPEED;
        army->arrives = moves + hastened_ticks(army->arrives - moves);
        expect_army(sim, army, sim->tick);
    }
    sim->workspace->effort += sim->armies.count;
}

void armies_hold(Sim *sim, Army *army, int32_t until)
{
    int32_t wait = until - MAX(sim->tick, army->held_until);
    army->departed += wait;
    army->arrives += wait;
    army->held_until = until;
    expect_army(sim, army, sim->tick);
}

void armies_turn_back(Sim *sim, Army *army)
{
    RoadPoint at = road_point_at(army, sim->tick);
    int32_t moves = MAX(sim->tick, army->held_until);
    army->from = (int16_t)at.to;
    army->to = (int16_t)at.from;
    army->arrives = moves + MAX(at.walked, 1);
    army->departed = army->arrives - at.ticks;
    army->past_middle = army_middle_tick(army) <= moves;
    army->courage = 0;
    sim->live_route_links -= army->links_left;
    army->links_left = 0;
    expect_army(sim, army, sim->tick);
}

/* Routes lie in the order of their armies, so each can slide down over the walked links. */
static void compact_routes(Sim *sim)
{
    int kept = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        memmove(sim->routes.items + kept, sim->routes.items + army->route,
                (size_t)army->links_left * sizeof *sim->routes.items);
        army->route = kept;
        kept += army->links_left;
    }
    sim->routes.count = kept;
}

void armies_start(Sim *sim, int tribe, int from, int32_t size, Route route, int32_t tick)
{
    if (sim->routes.count > 2 * sim->live_route_links + sim->armies.count + TOLERATED_DEAD_LINKS)
        compact_routes(sim);

    Army army = {.id = sim->armies_sent++,
                 .size = size,
                 .route = sim->routes.count,
                 .links_left = (int16_t)(route.count - 1),
                 .to = (int16_t)from,
                 .owner = (int8_t)tribe};
    for (int i = 1; i < route.count; i++)
        LIST_PUSH(&sim->routes, route.links[i]);
    sim->live_route_links += army.links_left;
    sim->workspace->most_route_links = MAX(sim->workspace->most_route_links, sim->routes.count);
    enter_link(sim, &army, route.links[0], tick);
    armies_make_room(sim, sim->armies.count + 1);
    sim->armies.items[sim->armies.count++] = army;
    sim->tribes[army.owner].army_count++;
}

void armies_launch(Sim *sim, int from, int32_t size, Route route)
{
    Vertex *home = &sim->vertices[from];
    armies_start(sim, home->owner, from, size, route, sim->tick);
    home->garrison -= size;
    home->supply_keeps = MIN(home->supply_keeps, home->garrison);
}

void armies_walk_on(Sim *sim, Army *army, int32_t tick)
{
    army->links_left--;
    sim->live_route_links--;
    enter_link(sim, army, sim->routes.items[army->route++], tick);
}

/* The caller takes the army off the list. */
static void disband(Sim *sim, const Army *army)
{
    sim->live_route_links -= army->links_left;
    sim->holdings_shrank |= --sim->tribes[army->owner].army_count == 0;
}

/* Few armies end at once, so those between them move down in long runs. */
void armies_sweep(Sim *sim)
{
    Army *armies = sim->armies.items;
    int count = sim->armies.count;
    int kept = 0;
    for (int a = 0; a < count; a++) {
        int first = a;
        while (a < count && armies[a].size != 0)
            a++;
        if (kept != first)
            memmove(armies + kept, armies + first, (size_t)(a - first) * sizeof *armies);
        kept += a - first;
        if (a < count)
            disband(sim, &armies[a]);
    }
    sim->armies.count = kept;
}

Route sim_army_route(const Sim *sim, const Army *army)
{
    Route route = {.links = sim->routes.items + army->route,
                   .count = army->links_left,
                   .ticks = army->arrives - sim->tick};
    for (int i = 0; i < route.count; i++) {
        int32_t ticks = sim_march_ticks(sim, army->owner, &sim->level->links[route.links[i]]);
        bool hastened = sim->tick + route.ticks < sim->tribes[army->owner].hastened_until;
        route.ticks += hastened ? hastened_ticks(ticks) : ticks;
    }
    return route;
}

void sim_keep_armies_into(Sim *sim, const bool *chosen, int64_t dropped[MAX_TRIBES])
{
    int kept = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        if (chosen[army->to]) {
            sim->armies.items[kept++] = *army;
        } else {
            dropped[army->owner] += army->size;
            disband(sim, army);
        }
    }
    sim->armies.count = kept;
}

void sim_swell_army(Sim *sim, int army, int32_t extra)
{
    int32_t *size = &sim->armies.items[army].size;
    *size = capped((int64_t)*size + extra);
}
