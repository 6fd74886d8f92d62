#ifndef SIM_SIM_H
#define SIM_SIM_H

/* The rules: a match's state, orders in, one tick at a time, events out. All state is
 * integers, and nothing here reads a clock or a random number. Anyone may read a Sim's fields;
 * only this folder writes them. docs/rules.md says the same in words. */

#include "base/aligned.h"
#include "base/number.h"
#include "level/level.h"
#include "sim/event.h"
#include "sim/order.h"

enum {
    MAX_AMOUNT = 1000000000,
    MAX_TICK = 100000000,     /* A draw after two months, so that ticks cannot overflow. */
    HARVESTS_PER_SUPPLY = 3,  /* Supply routes send after every third harvest. */
    STORM_PERIOD_TICKS = 300, /* The storm strikes this often. */
    STORM_STRIKES_TO_RUIN = 16,
    WORK_PERIOD_TICKS = 8192, /* See sim_is_overworked. */
    MOST_CASTINGS = 8,        /* One tribe may have this many under way. */
    NEVER = INT32_MAX,
};

typedef struct {
    int32_t garrison;
    int32_t supply_keeps; /* The garrison that stays when the supply route sends. */
    int32_t frozen_until; /* It is 0 while the vertex is not frozen. */
    int16_t supply_to;    /* It is NO_VERTEX if no supply route starts here. */
    int8_t owner;
    uint8_t level;
} Vertex;

typedef struct {
    int32_t honey, mana;
    int32_t army_count;
    int32_t hastened_until;
    int32_t added_might; /* What buildings and charms add: see sim_attack_might. */
    int16_t vertex_count;
    bool out;
    bool favoured; /* Every second harvest yields it double. */
} Tribe;

typedef struct {
    uint32_t id; /* Counts up in the order of sending. */
    int32_t size;
    int32_t departed, arrives; /* The counter at each end of the present edge. */
    int32_t held_until;        /* A spell keeps it still until then: see army_walked. */
    int32_t route;             /* Where its remaining links start in Sim.routes. */
    int16_t links_left;        /* This does not count the present edge. */
    int16_t from, to, edge;
    int8_t owner;
    uint8_t courage;  /* It counts for this many percent more at the end of the present edge. */
    bool hastened;    /* A spell has sped it up on the present edge. */
    bool fights_on;   /* A battle that it wins does not end its march. */
    bool past_middle; /* This is of the present edge, and is kept only for a rusalka. */
} Army;

/* The ticks of its present edge that an army has behind it when the counter reads `tick`. A hold
 * puts off both `departed` and `arrives`, so their difference stays the edge's time. */
static inline int32_t army_walked(const Army *army, int32_t tick)
{
    return MAX(tick, army->held_until) - army->departed;
}

/* A spell that has been cast and is not over: it is announced until `lands`, and then lasts. */
typedef struct {
    int32_t id; /* Counts up in the order of casting. */
    Spell spell;
    int tribe;
    int victim;   /* This tribe, or the wild, held the place when it was cast. */
    int from, to; /* Either may be NO_VERTEX. A fire's are its last place and its next. */
    int32_t lands, next_strike, ends; /* With no strike to come, the second is NEVER. */
    int burnt_count;
    int16_t burnt[MOST_BURNT_PLACES];
} Casting;

/* The indices in Level.links of the links to walk, in order. */
typedef struct {
    const uint16_t *links;
    int count;
    int64_t ticks;
} Route;

/* Checksums hold these numbers, so they may never change. */
typedef enum { GOAL_OPEN = 0, GOAL_MET = 1, GOAL_FAILED = 2 } GoalStatus;

/* How the match has ended for the hero, in a level with a script. */
typedef enum { FATE_OPEN, FATE_WON, FATE_LOST } Fate;

typedef struct ScriptState ScriptState;
typedef struct Workspace Workspace;

typedef struct {
    const Level *level;
    Workspace *workspace; /* Scratch memory: even const calls on one Sim need one thread. */
    LIST(Army) armies;    /* They are in the order of sending. See armies_make_room. */
    LIST(uint16_t) routes;
    LIST(Casting) castings;           /* They are in the order of casting. */
    uint8_t *closures;                /* See sim_closure. It is NULL if no edge can close. */
    ScriptState *script;              /* The state of the level's script, or NULL. */
    TribeRules rules[1 + MAX_TRIBES]; /* See sim_rules. They never change during a match. */

    /* sim_copy takes everything from here down in one piece. */
    _Alignas(CACHE_LINE) int32_t tick;
    int32_t next_arrival, next_road_fight; /* Nothing of the kind happens before these. */
    int32_t next_harvest, next_timed_event;
    int32_t live_route_links;
    int32_t longest_freeze; /* The pictures of ice need this length, in ticks. */
    uint32_t armies_sent;
    int32_t spells_cast;
    Tribe tribes[MAX_TRIBES];
    int8_t sides[1 + MAX_TRIBES]; /* See sim_side. */
    bool finished;
    bool holdings_shrank; /* A tribe may have gone out since the last look. */
    bool has_supply, has_frozen, has_rusalka, has_cold, has_timed_charms;
    bool first_enemy_wins; /* See sim_let_first_enemy_win. */
    Fate fate;
    Vertex vertices[];
} Sim;

/* Returns the state at tick 0. The level must outlive it. */
Sim *sim_create(const Level *level);
void sim_free(Sim *sim);

/* Overwrites a Sim of the same level, copying only what is live. */
void sim_copy(Sim *to, const Sim *from);

/* Strips a copy of what a tribe cannot see on the map: every supply route ends, no trigger fires,
 * and the armies of other sides stop at the end of their present edge. */
void sim_conceal(Sim *sim, int tribe);

/* Strips a copy of every army but those whose edge leads into one of the chosen vertices, and adds
 * what each tribe loses by that to `dropped`. */
void sim_keep_armies_into(Sim *sim, const bool *chosen, int64_t dropped[MAX_TRIBES]);

/* Adds warriors to one of a copy's armies, to see what would come of it. */
void sim_swell_army(Sim *sim, int army, int32_t extra);

/* Says whether the rules would take an order now. */
Refusal sim_check(const Sim *sim, Order order);

/* Applies one order now, or says why the rules refuse it. A refusal changes nothing.
 * Here and below, pass NULL for events when only the outcome matters. */
Refusal sim_apply(Sim *sim, Order order, EventList *events);

/* Advances one tick. A finished match stays as it is. */
void sim_step(Sim *sim, EventList *events);

/* Steps until the counter reads `tick` or the match ends, skipping ticks where nothing happens. */
void sim_run_until(Sim *sim, int32_t tick, EventList *events);

/* Does as sim_run_until for a forecast, which must be quick however busy the level's towers, floods
 * and script are. It stops short, and returns false, once they use up the work that sim_copy
 * allowed. */
bool sim_look_ahead(Sim *copy, int32_t tick, EventList *events);

/* The way that a tribe's army would take, timed without haste; it has no links if there is
 * none. It is valid until the next call on this Sim. */
Route sim_route(const Sim *sim, int tribe, int from, int to);

/* The way, not timed, that an order's warriors would take. It is valid as long as sim_route's. */
Route sim_order_route(const Sim *sim, Order order);

/* The links that an army has yet to start on, and the ticks until it ends the last of them. */
Route sim_army_route(const Sim *sim, const Army *army);

/* A hash of everything that affects what happens next. Records depend on its value. */
uint64_t sim_checksum(const Sim *sim);

/* Whether the rules' work in any one WORK_PERIOD_TICKS, or the memory of the routes, has passed
 * that of any match that people play. A match's length is never held against it. The rules ignore
 * this: it is for giving up on a file that was built to be slow. */
bool sim_is_overworked(const Sim *sim);

/* A tribe's side is the first tribe of its team; the wild's is WILD. */
static inline int sim_side(const Sim *sim, int owner)
{
    return sim->sides[1 + owner];
}

/* Whether two owners are the same or allies. */
static inline bool sim_friends(const Sim *sim, int a, int b)
{
    return sim_side(sim, a) == sim_side(sim, b);
}

static inline VertexKind sim_kind(const Sim *sim, int vertex)
{
    return sim->level->vertices.items[vertex].kind;
}

static inline Yield sim_yield(const Sim *sim, int vertex)
{
    return BUILDING_RULES[sim_kind(sim, vertex)].yield;
}

static inline BuildingPower sim_power(const Sim *sim, int vertex)
{
    return BUILDING_RULES[sim_kind(sim, vertex)].power;
}

/* A building's strength at its present level, in the measure of its power. */
static inline int sim_strength(const Sim *sim, int vertex)
{
    return building_strength(sim_kind(sim, vertex), sim->vertices[vertex].level);
}

/* The rules of a tribe or of the wild. Those of a vertex are its present owner's. */
static inline const TribeRules *sim_rules(const Sim *sim, int owner)
{
    return &sim->rules[1 + owner];
}

static inline Patron sim_patron(const Sim *sim, int owner)
{
    return sim_rules(sim, owner)->patron;
}

static inline int sim_gift(const Sim *sim, int owner, Gift gift)
{
    return sim_rules(sim, owner)->gifts[gift];
}

static inline int sim_charm(const Sim *sim, int owner, Charm charm)
{
    return sim_rules(sim, owner)->charms[charm];
}

static inline const SpellList *sim_spells(const Sim *sim, int tribe)
{
    return &sim_rules(sim, tribe)->spells;
}

static inline int sim_spell_cost(const Sim *sim, int tribe, Spell spell)
{
    return sim_rules(sim, tribe)->spell_costs[spell];
}

/* The ticks from a tribe's casting of a spell to its landing. */
static inline int sim_spell_delay(const Sim *sim, int tribe, Spell spell)
{
    return sim_rules(sim, tribe)->spell_delays[spell];
}

static inline int32_t sim_upgrade_cost(const Sim *sim, int vertex)
{
    return sim_rules(sim, sim->vertices[vertex].owner)->upgrade_cost * sim->vertices[vertex].level;
}

/* The garrison above which a vertex raises no warriors. */
static inline int32_t sim_garrison_cap(const Sim *sim, int vertex)
{
    return sim_rules(sim, sim->vertices[vertex].owner)->garrison_cap * sim->vertices[vertex].level;
}

/* How much of its yield a vertex gives at one harvest, while it is owned and not frozen. */
static inline int sim_harvest(const Sim *sim, int vertex)
{
    const Vertex *state = &sim->vertices[vertex];
    return sim_rules(sim, state->owner)->yields[sim_yield(sim, vertex)] * state->level;
}

/* What a vertex that yields warriors gains in this many harvests, if it holds `garrison`. */
static inline int32_t sim_growth(const Sim *sim, int vertex, int64_t garrison, int64_t harvests)
{
    int64_t room = MAX(sim_garrison_cap(sim, vertex) - garrison, 0);
    return (int32_t)MIN(room, harvests * sim_harvest(sim, vertex));
}

/* What CHARM_TRADE adds to a building's own yield. */
static inline Yield yield_traded_for(Yield yield)
{
    return yield == YIELD_MANA ? YIELD_HONEY : yield == YIELD_HONEY ? YIELD_MANA : YIELD_NOTHING;
}

/* The ticks that a tribe takes over a link without haste, if it sets out now. */
static inline int32_t sim_march_ticks(const Sim *sim, int tribe, const Link *link)
{
    const TribeRules *rules = sim_rules(sim, tribe);
    int64_t hundredths = (int64_t)link->ticks * rules->march_percent;
    const LevelEdge *edge = &sim->level->edges.items[link->edge];
    int speed = 100 + rules->gifts[GIFT_HOME_SPEED];
    if (speed > 100 && sim_friends(sim, tribe, sim->vertices[edge->a].owner) &&
        sim_friends(sim, tribe, sim->vertices[edge->b].owner))
        return (int32_t)((hundredths + speed - 1) / speed);
    return (int32_t)((hundredths + 99) / 100);
}

/* Whether a cast is well aimed, leaving aside whether the tribe has the spell and the mana. */
Refusal sim_check_aim(const Sim *sim, Order cast);

/* What a garrison loses when a spell strikes it. */
static inline int32_t sim_spell_losses(Spell spell, int32_t garrison)
{
    const SpellRule *rule = &SPELL_RULES[spell];
    return CLAMP(garrison - 1, 0,
                 rule->kills + (int32_t)((int64_t)garrison * rule->kills_percent / 100));
}

#endif
