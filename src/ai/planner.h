#ifndef AI_PLANNER_H
#define AI_PLANNER_H

/* A Planner makes one decision for a ladder opponent: it casts, attacks, feeds the front and
 * upgrades. */

#include "ai/style.h"
#include "sim/sim.h"

/* This is scratch memory for one level. */
typedef struct Planner Planner;

Planner *planner_create(const Level *level);
void planner_free(Planner *planner);

/* Appends orders that the rules accept, one after another, in this state. */
void planner_decide(Planner *planner, const Sim *sim, int tribe, const AiStyle *style,
                    OrderList *orders);

#endif
