#ifndef SIM_FEATURES_H
#define SIM_FEATURES_H

/* What walls, towers, closed edges and creatures are doing, read off the state. */

#include "sim/sim.h"

enum {
    PLAIN_MIGHT = 100, /* What a warrior counts for in a fight at a vertex, in percent. */
    MOST_ATTACK_MIGHT = 200,
    TOWER_RANGE = 5, /* This is in map units. */
    VOLLEY_TICKS = 15,
    CART_SLOWNESS = 2,
};

/* What spells add to the might of a vertex's defenders. */
int sim_spell_walls(const Sim *sim, int vertex);

static inline int sim_defence_might(const Sim *sim, int vertex)
{
    int built = sim_power(sim, vertex) == POWER_WALLS ? sim_strength(sim, vertex) : PLAIN_MIGHT;
    const Vertex *place = &sim->vertices[vertex];
    built += sim_charm(sim, place->owner, CHARM_RAMPARTS) * (place->level - 1);
    built += sim_charm(sim, place->owner, CHARM_WALLS);
    return sim->castings.count > 0 ? built + sim_spell_walls(sim, vertex) : built;
}

static inline int sim_attack_might(const Sim *sim, int tribe)
{
    return MIN(PLAIN_MIGHT + sim->tribes[tribe].added_might, MOST_ATTACK_MIGHT);
}

/* The fewest of a tribe's warriors who, as one army, would take a vertex from so many defenders. It
 * may be too many for a tribe with slings. */
static inline int64_t sim_needed_to_take(const Sim *sim, int tribe, int vertex, int64_t defenders)
{
    int shot = defenders > 0 ? sim_charm(sim, sim->vertices[vertex].owner, CHARM_ARROWS) : 0;
    int64_t stoned = MIN(sim_charm(sim, tribe, CHARM_STONES), defenders / 3);
    int64_t needed =
        (defenders - stoned) * sim_defence_might(sim, vertex) / sim_attack_might(sim, tribe) + 1;
    if (needed > MUSTER_SIZE)
        needed = MAX(needed - sim_charm(sim, tribe, CHARM_MUSTER), MUSTER_SIZE);
    return MAX(needed, 2 * stoned) + shot;
}

static inline bool sim_is_frozen(const Sim *sim, int vertex)
{
    return sim->vertices[vertex].frozen_until > 0;
}

static inline bool sim_is_hastened(const Sim *sim, int tribe)
{
    return sim->tick < sim->tribes[tribe].hastened_until;
}

static inline bool sim_is_held(const Sim *sim, const Army *army)
{
    return sim->tick < army->held_until;
}

static inline bool sim_is_announced(const Sim *sim, const Casting *casting)
{
    return sim->tick < casting->lands;
}

/* Whether a casting's next strike would reach a vertex, or an army, as things stand. */
bool sim_casting_reaches(const Sim *sim, const Casting *casting, int vertex);
bool sim_casting_reaches_army(const Sim *sim, const Casting *casting, const Army *army);

/* What an order would add to the castings. The order must be well aimed. */
Casting sim_casting_of(const Sim *sim, Order cast);

/* Whether a tower shoots: it is owned, manned and not frozen. */
bool sim_tower_is_manned(const Sim *sim, int tower);

/* Whether a tower's arrows reach a point that is `walked` of `ticks` along an edge. */
bool tower_reaches(const Level *level, int tower, int from, int to, int walked, int ticks);

/* Why an edge is closed: any of these bits, or 0 while it is open. */
enum { CLOSED_BY_FLOOD = 1, CLOSED_BY_LESHY = 2, CLOSED_BY_LEVEL = 4, CLOSED_BY_SPELL = 8 };

static inline unsigned sim_closure(const Sim *sim, int edge)
{
    return sim->closures ? sim->closures[edge] : 0;
}

/* The counter at which a ford next floods or ebbs; NEVER if it has no floods. */
int32_t sim_next_tide(const Sim *sim, int edge);

/* The edge where a leshy or a rusalka is. */
typedef struct {
    int edge, from, to; /* NO_EDGE and NO_VERTEX before it first appears. */
    int next_edge;
    int32_t came, leaves; /* These are ticks. It NEVER leaves if it has only one edge. */
} Haunt;

Haunt sim_haunt(const Sim *sim, int creature);

typedef enum { DRAGON_RESTING, DRAGON_RAIDING, DRAGON_RETURNING, DRAGON_DEAD } DragonMood;

typedef struct {
    DragonMood mood;
    int victim; /* While it rests, the vertex that it would choose now. May be NO_VERTEX. */
    int32_t since, until; /* The counter at each end of this mood. */
    int baiter;           /* The side that holds all of its bait, or NO_TRIBE. */
    bool doomed;          /* That bait is the last that it takes to kill it. */
} Dragon;

Dragon sim_dragon(const Sim *sim, int creature);

bool sim_trigger_has_fired(const Sim *sim, int trigger);

/* Whether a trigger will be set off if a tribe now takes a vertex. */
bool sim_trigger_awaits_capture(const Sim *sim, int trigger, int vertex, int tribe);

#endif
