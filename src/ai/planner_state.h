#ifndef AI_PLANNER_STATE_H
#define AI_PLANNER_STATE_H

/* The steps of planner_decide share this state. The header is private to its folder. */

#include "ai/attention.h"
#include "ai/hazards.h"
#include "ai/planner.h"
#include "ai/projection.h"
#include "sim/features.h"
#include "sim/search.h"
#include "sim/standing.h"

enum {
    PERCENT = 100,
    WARRIORS_PER_RATE = 20, /* The weights that grow with a garrison are given for this many. */
    SMALLEST_ARMY = 4,      /* No fewer march, unless fewer will take or hold a vertex. */
    WARRIOR_WORTH = 100,    /* Worth is counted in hundredths of a warrior a harvest. */
    OBJECTIVE_WORTH = 900,  /* A vertex that an objective names is worth this to the hero. */
    DISTANT_ROADS = 6,      /* Enemies more average roads away than this are all equally far. */

    /* A vertex with this much objective worth is taken whatever it costs. The hero's objectives
     * reach it, and so do the last five vertices on the way to each. */
    WORTH_ANY_PRICE = 500,
};

typedef enum { HELD_BY_FRIEND, HELD_BY_WILD, HELD_BY_ENEMY } Allegiance;

/* This is what the deciding tribe makes of one vertex. */
typedef struct {
    /* The first three say how it will stand once the armies on the roads have landed. */
    Allegiance allegiance;
    int64_t garrison;
    int64_t cost; /* So many of the tribe's warriors would fall in taking it. */

    int64_t force;       /* An enemy could attack from here with so many. */
    int64_t threat;      /* Enemies could attack it with so many. */
    int64_t threat_time; /* The first of them could arrive in so many ticks. */
    int remoteness;      /* The nearest enemy is so many percent of an average road away. */

    int64_t objective_worth; /* An objective names it, or names a vertex beyond it. */
    int64_t worth;           /* This is the worth of its yield, plus objective_worth. */
    int64_t beyond;          /* This is the worth of the vertices that it leads to. */
    int64_t appeal;          /* This weighs them all together, to rank it as a target. */

    int64_t fixed_guard; /* So many warriors stay, for the hero's coming or for a spell. */

    bool sidetrack;   /* It is wild, and the warriors beside it have better things to do. */
    bool abandoned;   /* It will fall, and cannot be saved. */
    bool claimed;     /* Enough warriors set out for it in this decision. */
    int64_t promised; /* This decision has given so many of its warriors to plans. */
} Assessment;

typedef struct {
    int from, to;
    int64_t size;
} March;

/* So many warriors are on the roads into a vertex. */
typedef struct {
    int64_t friends, foes;
} Traffic;

enum { MOST_AIMS = 4 };

typedef struct {
    Order cast;
    int64_t promise; /* This only ranks one spell's aims. */
} SpellAim;

typedef struct {
    SpellAim items[MOST_AIMS];
    int count, work_left;
} Aims;

struct Planner {
    int64_t road_ticks; /* The level's average road takes this long. */
    Sim *sim;           /* This is the state as the tribe sees it, after its orders so far. */
    Attention attention;
    Projection projection;
    Hazards hazards;
    Search search;
    Heap queue;
    Assessment *assessed; /* There is one for each vertex. */
    Sim *trial;
    Traffic *traffic, *trial_traffic; /* Each has one for each vertex. */
    LIST(int) outwards;
    LIST(March) marches;

    /* The rest belong to the decision under way. */
    int tribe;
    const AiStyle *style;
    OrderList *orders;
    int64_t unheeded[MAX_TRIBES]; /* Each tribe has so many warriors on roads that `sim` lacks. */
    Standing own;
    int64_t rival_warriors;         /* No enemy has more. */
    int rival_vertices;             /* No enemy holds more. */
    int calm;                       /* This is the least remoteness of the tribe's vertices. */
    int64_t kind_worth[KIND_COUNT]; /* One level of each kind of building is worth this. */
    int tribe_weights[MAX_TRIBES]; /* In a trial, what each tribe has counts for this percentage. */
    int most_marches;
    int64_t work_left;
};

static inline int64_t share(int64_t amount, int64_t percent)
{
    return amount * percent / PERCENT;
}

/* Returns from -100 to 100, as the first amount falls short of the second or outweighs it. */
static inline int64_t balance_of(int64_t first, int64_t second)
{
    return PERCENT * (first - second) / (first + second + 1);
}

static inline Allegiance allegiance_of(const Planner *planner, int owner)
{
    if (owner == WILD)
        return HELD_BY_WILD;
    return sim_friends(planner->sim, planner->tribe, owner) ? HELD_BY_FRIEND : HELD_BY_ENEMY;
}

/* is_own and is_friendly ask about the present, whereas an Assessment is of the future. */
static inline bool is_own(const Planner *planner, int vertex)
{
    return planner->sim->vertices[vertex].owner == planner->tribe;
}

static inline bool is_friendly(const Planner *planner, int vertex)
{
    return allegiance_of(planner, planner->sim->vertices[vertex].owner) == HELD_BY_FRIEND;
}

static inline bool will_be_friendly(const Planner *planner, int vertex)
{
    return planner->assessed[vertex].allegiance == HELD_BY_FRIEND ||
           planner->assessed[vertex].claimed;
}

/* A quick thinker marches one road at a time, to choose again at each vertex and to gather its
 * armies into one. A slow one would leave them standing. */
static inline bool marches_by_stages(const Planner *planner)
{
    return planner->style->think_ticks * 4 < planner->road_ticks;
}

#define FOR_EACH_HEEDED(vertex, planner)                                                           \
    for (int vertex, vertex##_index = 0;                                                           \
         vertex##_index < (planner)->attention.vertices.count &&                                   \
         (vertex = (planner)->attention.vertices.items[vertex##_index], true);                     \
         vertex##_index++)

/* This loop skips shut roads. Floods and the leshy pass, so warriors may wait for those. */
#define FOR_EACH_WAY(link, planner, vertex)                                                        \
    FOR_EACH_LINK (link, (planner)->sim->level, vertex)                                            \
        if (!(sim_closure((planner)->sim, link->edge) & CLOSED_BY_LEVEL))

static inline bool is_within_reach(const Planner *planner, int vertex)
{
    FOR_EACH_WAY (link, planner, vertex)
        if (is_own(planner, link->to))
            return true;
    return false;
}

/* Gives an order if the rules accept it. */
bool planner_order(Planner *planner, Order order);

/* Promises warriors to a march. Marches between the same vertices leave as one army. */
void planner_march(Planner *planner, March march);

/* Projects the future, and starts every Assessment afresh with its allegiance and its dangers. */
void survey(Planner *planner);

/* Returns the warriors that a vertex could give after a wait, keeping `guard` for when a threat
 * lands. */
int64_t survey_spare(const Planner *planner, int vertex, int64_t wait, int64_t guard);

/* Returns the ticks of marching that a garrison in the way counts for. `rate` is the percentage of
 * an average road for each WARRIORS_PER_RATE. */
int64_t survey_toll(const Planner *planner, int vertex, int rate);

/* Gives each Assessment its objective_worth. */
void appraise_objectives(Planner *planner);

/* Returns an open objective of this kind if the tribe is the hero, or else NULL. */
const Clause *binding_objective(const Planner *planner, ClauseKind kind);

/* Gives each Assessment its worth and appeal. */
void appraise(Planner *planner);

/* The first returns the ticks that a target takes to repay so many warriors, and the second whether
 * that is soon enough. */
int64_t appraise_payback(const Planner *planner, int vertex, int64_t cost);
bool appraise_affordable(const Planner *planner, int vertex, int64_t cost);

/* Leaves in planner->search each friendly vertex's way to the front that most wants warriors. */
void front_find_ways(Planner *planner);
void front_mark_sidetracks(Planner *planner);

/* Whether a tribe casts by call_on_patron, and not by cast_best_spell. */
bool worships(const Sim *sim, int tribe);

/* Each returns whether it gave an order, which leaves the survey out of date. */
bool cast_best_spell(Planner *planner);
bool call_on_patron(Planner *planner);
bool flee_spells(Planner *planner);

/* Holds back the garrisons that one of the tribe's own spells is about to carry. */
void keep_warriors_for_spells(Planner *planner);

void count_traffic(Traffic *traffic, const Sim *sim, int tribe);

/* Returns a spell's most promising aims, best first. It reads planner->traffic. */
Aims aims_for(const Planner *planner, Spell spell);

/* The second returns how well the tribe stands, in warriors, so many ticks after giving an order,
 * which may be NULL. The first must come before it in each decision. */
void trial_weigh_tribes(Planner *planner);
int64_t trial_value(Planner *planner, const Order *order, int32_t ticks);

void plan_captures(Planner *planner);
void feed_front(Planner *planner);

/* Follows feed_front. It needs the real state, as the planner's copy has no supply routes. */
void keep_supply_routes(Planner *planner, const Sim *real);

void buy_upgrades(Planner *planner);

#endif
