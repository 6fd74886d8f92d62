#ifndef SIM_OBJECTIVES_H
#define SIM_OBJECTIVES_H

/* How the hero's objectives stand. They are numbered as level_objective numbers them. */

#include "sim/sim.h"

typedef struct {
    GoalStatus status;   /* A vow is open until it is broken or the match is won. */
    int32_t done, total; /* In the objective's own measure: places, ticks, honey, sends... */
    bool counting;       /* A hold's clock is running, or a cart is rolling. */
} ObjectiveProgress;

ObjectiveProgress sim_objective_progress(const Sim *sim, int objective);

/* Where an escort's cart is. While it stands, it is at `from`, and waits for `to`. */
typedef struct {
    int from, to; /* The same once it has arrived. */
    bool rolling;
    int32_t departed, arrives;
} Cart;

Cart sim_cart(const Sim *sim, int objective);

/* Whether the hero has won, with the challenge met. */
bool sim_challenge_met(const Sim *sim);

#endif
