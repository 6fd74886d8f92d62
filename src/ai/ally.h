#ifndef AI_ALLY_H
#define AI_ALLY_H

/* A computer ally of the hero must never stand between the hero and an objective. */

#include "sim/sim.h"

/* Appends the orders that hand the hero those of a tribe's vertices which a goal needs the hero to
 * hold itself. Returns whether there were any. */
bool ally_cede(const Sim *sim, int tribe, OrderList *orders);

/* Whether a tribe must neither attack a vertex nor cast at it, lest it break the hero's vow. */
bool ally_must_spare(const Sim *sim, int tribe, int vertex);

#endif
