#ifndef SIM_INTERNAL_H
#define SIM_INTERNAL_H

/* What the files of this folder share. Private to it. */

#include "base/heap.h"
#include "sim/sim.h"

enum { NEVER = INT32_MAX, NO_ARMY = -1 };

/* The effort of putting one item through a sort or a heap. */
enum { HEAVY_STEP = 16 };

/* An army on an edge that enemies walk from both ends. */
typedef struct {
    int lane; /* Twice the edge, plus one if walking towards the vertex listed earlier. */
    int32_t departed;
    int army;
} Walker;

/* The per-vertex and per-lane arrays are back at rest after each use, so that a use costs what
 * it touches and not the size of the level. */
struct Workspace {
    int64_t *distance; /* Per vertex; at rest UNREACHED. */
    int *reached;
    Heap frontier;
    uint16_t *route;

    uint8_t *sides_in_lane; /* Per lane, a bit for each side; at rest 0. */
    LIST(Walker) walkers;

    int *last_arrival; /* Per vertex, heading a chain through earlier_arrival; at rest NO_ARMY. */
    LIST(int) earlier_arrival;
    int *visited;

    int64_t effort; /* Roughly the vertices, links and armies looked at: see sim_is_overworked. */
    int most_route_links;
};

#define UNREACHED INT64_MAX

static inline int32_t capped(int64_t amount)
{
    return (int32_t)MIN(amount, MAX_AMOUNT);
}

#define EMIT(events, ...)                                                                          \
    ((events) && (events)->count < MOST_EVENTS ? LIST_PUSH(events, (Event){__VA_ARGS__}) : (void)0)

/* Changes a vertex's owner and garrison, and ends its supply route. */
void vertex_change_hands(Sim *sim, int vertex, int owner, int32_t garrison, EventList *events);

bool armies_at_limit(const Sim *sim, int tribe);

/* Takes `size` warriors from a garrison and starts them on a route. */
void armies_launch(Sim *sim, int from, int32_t size, Route route);

/* Starts an army on the next link of its route, with the counter at `tick`. */
void armies_walk_on(Sim *sim, Army *army, int32_t tick);

/* Removes the armies whose size is 0, keeping the order of the rest. */
void armies_sweep(Sim *sim);

/* The phases of a tick. The first two run before the counter goes up, the others after. */
void fight_on_roads(Sim *sim, EventList *events);
void resolve_arrivals(Sim *sim, EventList *events);
void send_supplies(Sim *sim, EventList *events);
void storm_strike(Sim *sim, EventList *events);

void supply_start(Sim *sim, int from, int to);
void spell_cast(Sim *sim, int tribe, Spell spell, int target, EventList *events);

#endif
