#include "sim/internal.h"

#define FOR_EACH_ARRIVAL(a, sim, vertex)                                                           \
    for (int a = (sim)->workspace->last_arrival[vertex]; a != NO_ARMY;                             \
         a = (sim)->workspace->earlier_arrival.items[a])

static bool only_friends_arrive(const Sim *sim, int vertex)
{
    FOR_EACH_ARRIVAL (a, sim, vertex)
        if (!sim_friends(sim, sim->armies.items[a].owner, sim->vertices[vertex].owner))
            return false;
    return true;
}

static bool way_is_closed(const Sim *sim, const Army *army)
{
    return sim->closures && sim->closures[sim->level->links[sim->routes.items[army->route]].edge];
}

/* Returns whether any army ended its march. */
static bool admit_friends(Sim *sim, int vertex, EventList *events)
{
    bool joined = false;
    FOR_EACH_ARRIVAL (a, sim, vertex) {
        Army *army = &sim->armies.items[a];
        if (army->links_left > 0 && !way_is_closed(sim, army)) {
            armies_walk_on(sim, army, army->arrives);
            continue;
        }
        if (army->links_left > 0)
            EMIT(events, .kind = EVENT_HALTED, .tribe = army->owner, .vertex = vertex,
                 .amount = army->size);
        int32_t *garrison = &sim->vertices[vertex].garrison;
        *garrison = capped((int64_t)*garrison + army->size);
        EMIT(events, .kind = EVENT_REINFORCED, .tribe = army->owner, .vertex = vertex,
             .amount = army->size);
        army->size = 0;
        joined = true;
    }
    return joined;
}

/* Returns the tribe of a side that brought the most, or the first of equals. */
static int leader_of(const Sim *sim, int side, const int64_t *brought)
{
    int leader = side;
    for (int t = side + 1; t < sim->level->tribe_count; t++)
        if (sim_side(sim, t) == side && brought[t] > brought[leader])
            leader = t;
    return leader;
}

/* The first two arrays are indexed by 1 + side. A side's strength is its warriors times their
 * might. */
typedef struct {
    int64_t warriors[1 + MAX_TRIBES], strength[1 + MAX_TRIBES];
    int64_t brought[MAX_TRIBES];
    int64_t attackers;
    int vertex, defenders, walls;
} Forces;

static Forces garrison_forces(const Sim *sim, int vertex)
{
    const Vertex *place = &sim->vertices[vertex];
    Forces forces = {.vertex = vertex,
                     .defenders = sim_side(sim, place->owner),
                     .walls = sim_defence_might(sim, vertex)};
    forces.warriors[1 + forces.defenders] = place->garrison;
    forces.strength[1 + forces.defenders] = (int64_t)place->garrison * forces.walls;
    return forces;
}

static void add_force(const Sim *sim, Forces *forces, int tribe, int64_t warriors, int courage)
{
    int side = sim_side(sim, tribe);
    int might = side == forces->defenders ? forces->walls : sim_attack_might(sim, tribe) + courage;
    forces->brought[tribe] += warriors;
    forces->attackers += side == forces->defenders ? 0 : warriors;
    forces->warriors[1 + side] += warriors;
    forces->strength[1 + side] += warriors * might;
}

/* The counter reads `tick` once the battle's tick is over. */
static void settle(Sim *sim, const Forces *forces, int32_t tick, EventList *events)
{
    int vertex = forces->vertex;
    Vertex *place = &sim->vertices[vertex];
    const int64_t *strength = forces->strength + 1;
    int largest = WILD;
    int64_t second = 0;
    for (int side = 0; side < sim->level->tribe_count; side++) {
        second = MAX(second, MIN(strength[side], strength[largest]));
        if (strength[side] > strength[largest])
            largest = side;
    }
    int64_t lead = strength[largest] - second;
    bool held = lead == 0 || largest == forces->defenders;
    int victor = held ? place->owner : leader_of(sim, largest, forces->brought);
    int might = held ? forces->walls : sim_attack_might(sim, victor);
    int32_t survivors = capped(MIN((lead + might - 1) / might, forces->warriors[1 + largest]));
    Defence defence = {.vertex = vertex,
                       .holder = place->owner,
                       .fallen =
                           capped(forces->warriors[1 + forces->defenders] - (held ? survivors : 0)),
                       .attackers = capped(forces->attackers),
                       .tick = tick};
    if (held) {
        place->garrison = survivors;
        EMIT(events, .kind = EVENT_HELD, .tribe = victor, .vertex = vertex, .amount = survivors);
    } else {
        vertex_change_hands(sim, vertex, victor, survivors, events);
    }
    gifts_after_battle(sim, defence, events);
    charms_after_battle(sim, defence, events);
}

/* Leaves one of those who hold the vertex after a battle, and shares the rest among the winners by
 * the warriors that they brought. The shares of armies that fight on march out again. */
static void march_on(Sim *sim, const Forces *forces, EventList *events)
{
    Vertex *place = &sim->vertices[forces->vertex];
    int64_t spare = MAX(place->garrison - 1, 0);
    FOR_EACH_ARRIVAL (a, sim, forces->vertex) {
        Army *army = &sim->armies.items[a];
        bool goes_on =
            army->fights_on && army->links_left > 0 && sim_friends(sim, army->owner, place->owner);
        army->size =
            goes_on
                ? (int32_t)(spare * army->size / forces->warriors[1 + sim_side(sim, army->owner)])
                : 0;
        if (army->size == 0)
            continue;
        if (way_is_closed(sim, army)) {
            EMIT(events, .kind = EVENT_HALTED, .tribe = army->owner, .vertex = forces->vertex,
                 .amount = army->size);
            army->size = 0;
        } else {
            place->garrison -= army->size;
            armies_walk_on(sim, army, army->arrives);
        }
    }
}

static void battle(Sim *sim, int vertex, EventList *events)
{
    FOR_EACH_ARRIVAL (a, sim, vertex)
        charms_before_assault(sim, &sim->armies.items[a], events);
    Forces forces = garrison_forces(sim, vertex);
    FOR_EACH_ARRIVAL (a, sim, vertex) {
        const Army *army = &sim->armies.items[a];
        add_force(sim, &forces, army->owner, army->size, army->courage);
        EMIT(events, .kind = EVENT_ASSAULT, .tribe = army->owner,
             .rival = sim->vertices[vertex].owner, .vertex = vertex, .amount = army->size,
             .index = army->courage, .road = road_point_of(sim, army));
    }
    settle(sim, &forces, sim->tick + 1, events);
    march_on(sim, &forces, events);
}

void arrive_by_magic(Sim *sim, int tribe, int vertex, int32_t warriors, EventList *events)
{
    Vertex *place = &sim->vertices[vertex];
    if (sim_friends(sim, tribe, place->owner)) {
        place->garrison = capped((int64_t)place->garrison + warriors);
        return;
    }
    Forces forces = garrison_forces(sim, vertex);
    add_force(sim, &forces, tribe, warriors, 0);
    settle(sim, &forces, sim->tick, events);
}

void resolve_arrivals(Sim *sim, EventList *events)
{
    Workspace *work = sim->workspace;
    const Army *armies = sim->armies.items;
    int count = sim->armies.count;
    int32_t now = sim->tick + 1;
    int32_t next_arrival = NEVER;
    int visited = 0;
    work->effort += count;
    LIST_RESERVE(&work->earlier_arrival, count);
    for (int a = 0; a < count; a++) {
        if (armies[a].arrives > now) {
            next_arrival = MIN(next_arrival, armies[a].arrives);
            continue;
        }
        int vertex = armies[a].to;
        if (work->last_arrival[vertex] == NO_ARMY)
            work->visited[visited++] = vertex;
        work->earlier_arrival.items[a] = work->last_arrival[vertex];
        work->last_arrival[vertex] = a;
    }
    sim->next_arrival = next_arrival;

    bool marches_ended = false;
    for (int i = 0; i < visited; i++) {
        int vertex = work->visited[i];
        if (only_friends_arrive(sim, vertex)) {
            marches_ended |= admit_friends(sim, vertex, events);
        } else {
            battle(sim, vertex, events);
            marches_ended = true;
        }
        work->last_arrival[vertex] = NO_ARMY;
    }
    if (marches_ended)
        armies_sweep(sim);
}
