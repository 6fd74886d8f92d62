#ifndef SIM_OBJECTIVES_H
#define SIM_OBJECTIVES_H

/* A level's objectives belong to the hero's side. These functions say how they stand, and number
 * them as level_objective does. */

#include "sim/sim.h"

/* This loop takes in the challenge too. */
#define FOR_EACH_OBJECTIVE(index, sim)                                                             \
    for (int index = 0; index <= CHALLENGE; index++)                                               \
        if (level_objective((sim)->level, index))

/* The heroes are the level's hero and the allies that people play. It is their honey and vertices
 * that count towards a goal, and their orders that can break a vow. */
bool sim_is_hero(const Sim *sim, int owner);

typedef struct {
    GoalStatus status;   /* A vow is open until it is broken or the match is won. */
    int32_t done, total; /* These are in the objective's own measure, such as places or ticks. */
    int32_t tick;  /* It was met or failed at this tick. While it is open, this is the present. */
    bool counting; /* A hold's clock is running, or a cart is rolling. */
} ObjectiveProgress;

ObjectiveProgress sim_objective_progress(const Sim *sim, int objective);

/* Whether it is certain that an open goal will never be met, nor the match won by conquest. */
bool sim_goal_is_hopeless(const Sim *sim, int objective);

/* An escort's cart stands at `from` and waits for `to`, or rolls between them. */
typedef struct {
    int from, to; /* They are the same once it has arrived. */
    bool rolling;
    int32_t departed, arrives;
} Cart;

Cart sim_cart(const Sim *sim, int objective);

/* Whether the hero's side has won, with the challenge met. */
bool sim_challenge_met(const Sim *sim);

#endif
