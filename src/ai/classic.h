#ifndef AI_CLASSIC_H
#define AI_CLASSIC_H

/* The baseline opponent, which looks only at its neighbours. See docs/opponents.md. */

#include "sim/sim.h"

typedef struct Classic Classic;

Classic *classic_create(const Level *level);
void classic_free(Classic *classic);
void classic_decide(Classic *classic, const Sim *sim, int tribe, uint64_t seed, OrderList *orders);

#endif
