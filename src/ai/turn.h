#ifndef AI_TURN_H
#define AI_TURN_H

/* What the steps of planner_decide share. Private to this folder. */

#include "ai/hazards.h"
#include "ai/outlook.h"
#include "ai/planner.h"
#include "sim/features.h"
#include "sim/search.h"
#include "sim/standing.h"

enum {
    PERCENT = 100,
    SCORE = 20,
    SMALLEST_ARMY = 4,        /* Unless fewer are needed to take or hold a vertex. */
    WARRIOR_WORTH = 100,      /* Worth is counted in hundredths of a warrior a harvest. */
    QUEST_WORTH = 900,        /* To the hero, of a vertex that an objective names. */
    QUEST_AT_ANY_PRICE = 500, /* Which that and the five vertices on the way to it pass. */
    DISTANT_STRIDES = 6,      /* Enemies further off than this are all equally far. */
};

typedef enum { STANCE_FRIEND, STANCE_WILD, STANCE_ENEMY } Stance;

/* What the tribe makes of one vertex. */
typedef struct {
    /* Once the armies on the roads have landed */
    Stance stance;
    int64_t garrison;
    int64_t cost; /* The tribe's warriors that would fall in taking it. */

    int64_t force;       /* What an enemy could attack with from here. */
    int64_t threat;      /* What enemies could attack it with, */
    int64_t threat_time; /* and how soon. */
    int remoteness;      /* From the nearest enemy, in percent of a stride. */

    int64_t worth;  /* Of its own yield, and its part in the objectives. */
    int64_t quest;  /* That part, or a share of it for a vertex on the way there. */
    int64_t beyond; /* Of what it leads to. */
    int64_t appeal; /* As a target. */

    int64_t post; /* The warriors who never leave, as the hero is coming for it. */

    bool sidetrack;   /* It is wild, and the warriors beside it have better things to do. */
    bool abandoned;   /* It will fall, and cannot be saved. */
    bool claimed;     /* Enough warriors set out for it in this decision. */
    int64_t promised; /* Warriors given to plans in this decision. */
} Site;

typedef struct {
    int from, to;
    int64_t size;
} March;

struct Planner {
    int64_t stride; /* The ticks of an average road. */
    Sim *sim;       /* The state as the tribe sees it, with its orders so far applied. */
    Outlook outlook;
    Hazards hazards;
    Search search;
    Heap queue;
    Site *sites;
    LIST(int) outwards;
    LIST(March) marches;

    /* Of the present decision */
    int tribe;
    const Style *style;
    OrderList *orders;
    Standing own;
    int64_t rival_warriors;         /* Of the strongest enemy. */
    int rival_vertices;             /* Of the largest. */
    int calm;                       /* The least remoteness of the tribe's vertices. */
    int64_t kind_worth[KIND_COUNT]; /* Of one level. */
    int most_marches;
    int64_t work_left;
};

static inline int64_t share(int64_t amount, int64_t percent)
{
    return amount * percent / PERCENT;
}

/* From -100 to 100, as the first amount falls short of the second or outweighs it. */
static inline int64_t balance_of(int64_t first, int64_t second)
{
    return PERCENT * (first - second) / (first + second + 1);
}

static inline Stance stance_of(const Planner *planner, int owner)
{
    if (owner == WILD)
        return STANCE_WILD;
    return sim_friends(planner->sim, planner->tribe, owner) ? STANCE_FRIEND : STANCE_ENEMY;
}

/* These two are of the present, where a Site is of the future. */
static inline bool is_own(const Planner *planner, int vertex)
{
    return planner->sim->vertices[vertex].owner == planner->tribe;
}

static inline bool is_friendly(const Planner *planner, int vertex)
{
    return stance_of(planner, planner->sim->vertices[vertex].owner) == STANCE_FRIEND;
}

static inline bool will_be_friendly(const Planner *planner, int vertex)
{
    return planner->sites[vertex].stance == STANCE_FRIEND || planner->sites[vertex].claimed;
}

/* A quick thinker marches one road at a time, to choose again at each vertex and to gather its
 * armies into one. A slow one would leave them standing. */
static inline bool marches_by_stages(const Planner *planner)
{
    return planner->style->think_ticks * 4 < planner->stride;
}

/* The links that can be counted on. Floods and the leshy pass, so warriors may gather to wait. */
#define FOR_EACH_WAY(link, planner, vertex)                                                        \
    FOR_EACH_LINK (link, (planner)->sim->level, vertex)                                            \
        if (!(sim_closure((planner)->sim, link->edge) & CLOSED_BY_LEVEL))

/* Gives an order if the rules accept it. */
bool planner_order(Planner *planner, Order order);

/* Promises warriors to a march. Marches between the same vertices leave as one army. */
void planner_march(Planner *planner, March march);

/* Forecasts, and starts every Site afresh with its stance and its dangers. */
void survey(Planner *planner);

/* The warriors that a vertex could give after a wait, keeping `guard` for when a threat lands. */
int64_t survey_spare(const Planner *planner, int vertex, int64_t wait, int64_t guard);

/* The ticks that a garrison in the way counts for, at so much of a stride for each score. */
int64_t survey_toll(const Planner *planner, int vertex, int rate);

/* Gives Sites their part in the objectives. */
void quest_appraise(Planner *planner);

/* An open objective of this kind that binds the tribe, or NULL. */
const Clause *quest_find(const Planner *planner, ClauseKind kind);

/* Gives every Site its worth and appeal. */
void appraise(Planner *planner);

/* The ticks that a target takes to repay this many warriors, and whether that is soon enough. */
int64_t appraise_payback(const Planner *planner, int vertex, int64_t cost);
bool appraise_affordable(const Planner *planner, int vertex, int64_t cost);

/* Leaves in planner->search each friendly vertex's way to the front that most wants warriors. */
void front_find_ways(Planner *planner);
void front_mark_sidetracks(Planner *planner);

/* Returns whether it cast one, which leaves the survey out of date. */
bool cast_best_spell(Planner *planner);

void plan_captures(Planner *planner);
void feed_front(Planner *planner);
void buy_upgrades(Planner *planner);

#endif
