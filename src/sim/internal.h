#ifndef SIM_INTERNAL_H
#define SIM_INTERNAL_H

/* What the files of this folder share. Private to it. */

#include "sim/features.h"
#include "sim/router.h"

enum { NO_ARMY = -1 };

/* The effort of putting one item through a sort or a heap. */
enum { HEAVY_STEP = 16 };

/* An army on an edge that enemies walk from both ends. */
typedef struct {
    int lane; /* Twice the edge, plus one if walking towards the vertex listed earlier. */
    int army;
    int64_t progress;
} Walker;

typedef struct {
    GoalStatus status;
    int32_t count;   /* This counts ticks held before now, steps of a cart, or breaches of a vow. */
    int32_t since;   /* The present hold began or the cart set off at this tick, or NEVER. */
    int32_t settled; /* It was met or failed at this tick, which no checksum holds. */
} GoalState;

/* A dragon's state; other creatures have none. */
typedef struct {
    int32_t woke;
    int16_t victim;
    bool dead;
} CreatureState;

/* A trigger is armed once the capture that it waits for has happened. */
typedef struct {
    int32_t due, fired;
    bool armed;
} TriggerState;

typedef struct {
    int32_t scores[MAX_TRIBES]; /* These leave out the present lead. */
    unsigned leaders;           /* This has a bit for each tribe whose clock is running. */
    int32_t since;
} RaceState;

struct ScriptState {
    int hero;
    unsigned joined; /* This has a bit for each tribe that has given ORDER_JOIN. */
    GoalState goals[CHALLENGE + 1];
    RaceState race;
    CreatureState creatures[MAX_CREATURES];
    TriggerState triggers[MAX_TRIGGERS];
};

/* This is the way that one supply route's warriors take. */
typedef struct {
    int first_link, link_count; /* They lie in Workspace.supply_links. */
    bool has_way;               /* It may be closed for now. */
} SupplyRun;

/* The per-vertex and per-lane arrays are back at rest after each use. */
struct Workspace {
    /* Readers have a router of their own, so that looking cannot change what the rules cost. */
    Router rules_router, readers_router;
    Heap heap;
    LIST(SupplyRun) supply_runs; /* There is one for each vertex. */
    LIST(uint16_t) supply_links;
    bool supply_runs_hold; /* Nothing that could change them has happened since they were found. */

    uint8_t *sides_in_lane; /* Each lane has a bit for each side, all 0 at rest. */
    LIST(Walker) walkers;

    int *last_arrival; /* Each vertex heads a chain through earlier_arrival, or has NO_ARMY. */
    LIST(int) earlier_arrival;
    int *visited;

    int64_t effort; /* This counts, roughly, the vertices, links and armies that the rules visit. */
    int64_t forgiven_effort; /* This much was spent before the present WORK_PERIOD_TICKS. */
    int64_t patience_spent;  /* sim_look_ahead has spent this on timed events since the copy. */
    int most_route_links;
};

static inline int64_t effort_spent(const Sim *sim)
{
    return sim->workspace->effort + sim->workspace->rules_router.effort;
}

static inline void forget_routes(Sim *sim)
{
    sim->workspace->supply_runs_hold = false;
    router_forget(&sim->workspace->rules_router);
    router_forget(&sim->workspace->readers_router);
}

static inline int32_t capped(int64_t amount)
{
    return (int32_t)MIN(amount, MAX_AMOUNT);
}

static inline int32_t percent_rounded_up(int32_t amount, int percent)
{
    return (int32_t)(((int64_t)amount * percent + 99) / 100);
}

/* Returns the first of first, first + every, ... that comes after a tick. */
static inline int32_t next_on_schedule(int32_t tick, int32_t first, int32_t every)
{
    return tick < first ? first : tick + every - (tick - first) % every;
}

static inline void expect_timed_event(Sim *sim, int32_t tick)
{
    sim->next_timed_event = MIN(sim->next_timed_event, tick);
}

static inline int32_t army_middle_tick(const Army *army)
{
    return (army->departed + army->arrives + 1) / 2;
}

static inline RoadPoint road_point_at(const Army *army, int32_t tick)
{
    return (RoadPoint){.from = army->from,
                       .to = army->to,
                       .walked = army_walked(army, tick),
                       .ticks = army->arrives - army->departed};
}

/* Where an army is once it has marched in the tick under way. */
static inline RoadPoint road_point_of(const Sim *sim, const Army *army)
{
    return road_point_at(army, sim->tick + 1);
}

#define EMIT(events, ...)                                                                          \
    ((events) && (events)->count < MOST_EVENTS ? LIST_PUSH(events, (Event){__VA_ARGS__}) : (void)0)

#define EMIT_SPELL(events, casting, ...)                                                           \
    EMIT(events, .tribe = (casting)->tribe, .spell = (casting)->spell, .index = (casting)->id,     \
         __VA_ARGS__)

/* Raises a vertex by a level, or with -1 lowers it. */
void vertex_change_level(Sim *sim, int vertex, int change);

/* Changes a vertex's owner and garrison, and ends its supply route. */
void vertex_change_hands(Sim *sim, int vertex, int owner, int32_t garrison, EventList *events);

/* A bit for each side that has a tribe still in the match. */
unsigned sides_left(const Sim *sim);

/* The list of armies is aligned for quick copies, so only this may grow it. */
void armies_make_room(Sim *sim, int count);

bool armies_at_limit(const Sim *sim, int tribe);

/* Both start an army on a route. The first does so with the counter at `tick`, and the second does
 * so now, out of the garrison of `from`. */
void armies_start(Sim *sim, int tribe, int from, int32_t size, Route route, int32_t tick);
void armies_launch(Sim *sim, int from, int32_t size, Route route);

/* Starts an army on the next link of its route, with the counter at `tick`. */
void armies_walk_on(Sim *sim, Army *army, int32_t tick);

/* Speeds up a tribe's armies where they are, and on each edge that they start before a tick. */
void armies_hasten(Sim *sim, int tribe, int32_t until);

/* The first keeps an army still until a tick, and the second sends it back up its edge. */
void armies_hold(Sim *sim, Army *army, int32_t until);
void armies_turn_back(Sim *sim, Army *army);

/* Removes the armies whose size is 0, keeping the order of the rest. */
void armies_sweep(Sim *sim);

/* These are phases of a tick. The first two run before the counter goes up, the others after. */
void fight_on_roads(Sim *sim, EventList *events);
void resolve_arrivals(Sim *sim, EventList *events);
void send_supplies(Sim *sim, EventList *events);
void storm_strike(Sim *sim, EventList *events);

void supply_start(Sim *sim, int from, int to);

/* Sets a tribe's warriors down at a vertex from nowhere, to join its garrison or to fight. */
void arrive_by_magic(Sim *sim, int tribe, int vertex, int32_t warriors, EventList *events);

/* Whether a tribe's spell will be among the castings for a time, and not be over at once. */
bool spell_lingers(const Sim *sim, int tribe, Spell spell);
void spell_cast(Sim *sim, Order cast, EventList *events);
void castings_advance(Sim *sim, EventList *events);

/* Does all that one strike of a spell does. A fire moves its casting on. */
void spell_strike(Sim *sim, Casting *casting, EventList *events);

/* How a battle went for those who held the place before it. */
typedef struct {
    int vertex, holder;
    int32_t fallen, attackers;
    int32_t tick; /* The counter reads this once the battle's tick is over. */
} Defence;

void gifts_after_battle(Sim *sim, Defence defence, EventList *events);
void gifts_after_upgrade(Sim *sim, int vertex, EventList *events);
void cold_advance(Sim *sim, EventList *events);

void charms_after_upgrade(Sim *sim, int vertex, EventList *events);
void charms_after_cast(Sim *sim, Order cast, EventList *events);
void charms_before_road_fight(const Sim *sim, Army *a, Army *b, EventList *events);
void charms_before_assault(Sim *sim, Army *army, EventList *events);
void charms_after_battle(Sim *sim, Defence defence, EventList *events);
void charms_advance(Sim *sim, EventList *events);

void timed_events_start(Sim *sim);

/* The first runs between road fights and arrivals, and the second after the storm. */
void timed_events_on_roads(Sim *sim, EventList *events);
void timed_events_advance(Sim *sim, EventList *events);

void towers_shoot(Sim *sim, EventList *events);
void thaw_advance(Sim *sim);

/* Returns NULL if no edge of the level can ever close. */
uint8_t *closures_create(const Sim *sim);
void closure_set(Sim *sim, int edge, unsigned cause, bool closed, EventList *events);
void floods_advance(Sim *sim, EventList *events);

void leshy_advance(Sim *sim, int creature, EventList *events);
void dragon_advance(Sim *sim, int creature, EventList *events);
void rusalkas_take_tolls(Sim *sim, EventList *events);
void rusalkas_expect_armies(Sim *sim);

bool trigger_may_yet_fire(const Sim *sim, int trigger);
void triggers_start(Sim *sim);
void triggers_note_capture(Sim *sim, int vertex, int owner);
void triggers_conceal(Sim *sim);
void triggers_advance(Sim *sim, EventList *events);

/* How many of a clause's places a tribe's side holds. */
int places_held(const Sim *sim, const Clause *clause, int tribe);

/* Whether the rules take one of the game's own orders that bear on the objectives. */
bool objectives_accept(const Sim *sim, Order order);
void objectives_obey(Sim *sim, Order order, EventList *events);
void objectives_settle(Sim *sim, int objective, GoalStatus status, EventList *events);
void objectives_note_loss(Sim *sim, int vertex, int loser);
void objectives_note_order(Sim *sim, Order order);
void objectives_advance(Sim *sim, EventList *events);

/* How many more of a side's baits would kill a dragon. Outside a race one is enough. */
int race_baits_wanted(const Sim *sim, int side);
void race_note_bait(Sim *sim, int side);
void race_advance(Sim *sim);

#endif
