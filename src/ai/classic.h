#ifndef AI_CLASSIC_H
#define AI_CLASSIC_H

/* This is the baseline opponent, which looks only at its neighbours. See docs/opponents.md. */

#include "sim/search.h"
#include "sim/sim.h"

/* Returns false at a tick in which it does not think. */
bool classic_decide(Search *scratch, const Sim *sim, int tribe, uint64_t seed, OrderList *orders);

#endif
