#ifndef AI_TURN_H
#define AI_TURN_H

/* What the steps of planner_decide share. Private to this folder. */

#include "ai/outlook.h"
#include "ai/planner.h"
#include "ai/search.h"
#include "sim/standing.h"

/* Worth is counted in hundredths of a warrior a harvest. */
enum { PERCENT = 100, VILLAGE_WORTH = 100 };

typedef enum { STANCE_FRIEND, STANCE_WILD, STANCE_ENEMY } Stance;

/* What the tribe makes of one vertex. */
typedef struct {
    Stance stance;       /* Of whoever holds it once the armies on the roads have landed. */
    bool abandoned;      /* It will fall, and cannot be saved. */
    bool claimed;        /* Enough warriors set out for it in this decision. */
    int64_t worth;       /* Of its own yield. */
    int64_t appeal;      /* As a target: its worth, and what it leads to or denies. */
    int64_t force;       /* What an enemy could attack with from here. */
    int64_t threat;      /* What enemies could attack it with, */
    int64_t threat_time; /* and how soon. */
    int64_t to_enemy;    /* Ticks to the nearest enemy vertex, by any way. */
    int64_t promised;    /* Warriors given to plans in this decision. */
} Site;

typedef struct {
    int from, to;
    int64_t size;
} March;

struct Planner {
    int64_t stride; /* The ticks of an average road. */
    Sim *sim;       /* The state as the tribe sees it, with its orders so far applied. */
    Outlook outlook;
    Search search;
    Heap queue;
    Site *sites;
    LIST(March) marches;

    /* Of the present decision. */
    int tribe;
    const Style *style;
    OrderList *orders;
    Standing own;
    int64_t kind_worth[KIND_COUNT]; /* Of one level. */
    bool storm_near;
    int64_t work_left;
};

static inline int64_t share(int64_t amount, int percent)
{
    return amount * percent / PERCENT;
}

static inline Stance stance_of(const Planner *planner, int owner)
{
    if (owner == WILD)
        return STANCE_WILD;
    return sim_friends(planner->sim, planner->tribe, owner) ? STANCE_FRIEND : STANCE_ENEMY;
}

static inline bool is_own(const Planner *planner, int vertex)
{
    return planner->sim->vertices[vertex].owner == planner->tribe;
}

/* Gives an order if the rules accept it. */
bool planner_order(Planner *planner, Order order);

/* Promises warriors to a march. Marches between the same vertices leave as one army. */
void planner_march(Planner *planner, March march);

/* Forecasts, and fills in every Site. */
void survey(Planner *planner);

/* The warriors that a vertex could give after a wait, if the enemies that they march on make up
 * `engaged` of the threat to it. */
int64_t survey_spare(const Planner *planner, int vertex, int64_t wait, int64_t engaged);

/* The ticks that a vertex takes to repay this many warriors, and whether a wild one's is soon
 * enough. */
int64_t survey_payback(const Planner *planner, int vertex, int64_t cost);
bool survey_worth_buying(const Planner *planner, int vertex, int64_t cost);

/* Returns whether it cast one, which leaves the survey out of date. */
bool cast_best_spell(Planner *planner);
void plan_captures(Planner *planner);
void feed_front(Planner *planner);
void buy_upgrades(Planner *planner);

#endif
