#ifndef MATCH_DETOUR_H
#define MATCH_DETOUR_H

/* Routes avoid fights and slow roads, so one may be much longer than the way that the eye sees. */

#include "sim/sim.h"

/* Returns the source whose route has most roads over the fewest open ones that lead to its goal, or
 * NO_VERTEX if none has more than one over. The orders must all be to one vertex. */
int detour_longest(const Sim *sim, const OrderList *sends);

#endif
