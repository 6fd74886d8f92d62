#ifndef AI_SURRENDER_H
#define AI_SURRENDER_H

#include "sim/standing.h"

/* Whether a tribe's side is beaten past hope. `start` is how the tribes stood at tick 0. */
bool surrender_is_due(const Sim *sim, int tribe, const Standings *start);

#endif
