#ifndef AI_PLANNER_H
#define AI_PLANNER_H

/* One decision of a ladder opponent: spells, captures, feeding the front, upgrades. */

#include "ai/style.h"
#include "sim/sim.h"

/* Scratch memory for one level. */
typedef struct Planner Planner;

Planner *planner_create(const Level *level);
void planner_free(Planner *planner);

/* Appends orders that the rules accept, one after another, in this state. */
void planner_decide(Planner *planner, const Sim *sim, int tribe, const Style *style,
                    OrderList *orders);

#endif
