#ifndef AI_AI_H
#define AI_AI_H

/* The computer opponents take a state and give orders. docs/opponents.md says how they think. */

#include "sim/sim.h"

typedef enum { DIFFICULTY_GENTLE, DIFFICULTY_FAIR, DIFFICULTY_FIERCE, DIFFICULTY_COUNT } Difficulty;

extern const char *const DIFFICULTY_NAMES[];

/* This is scratch memory for thinking about one level. No decision leaves anything for the next. */
typedef struct Ai Ai;

Ai *ai_create(const Level *level);
void ai_free(Ai *ai);

typedef struct {
    int tribe;
    Control control;
    Difficulty difficulty;
    uint64_t seed;
} Opponent;

/* Returns an opponent who plays as the level says, on no special difficulty. */
static inline Opponent fair_opponent(int tribe, Control control, uint64_t seed)
{
    return (Opponent){
        .tribe = tribe, .control = control, .difficulty = DIFFICULTY_FAIR, .seed = seed};
}

/* Appends what an opponent orders at this tick, which on most ticks is nothing. The orders depend
 * only on the state and the seed, so a resumed match plays on as it would have. Returns whether it
 * stopped to think, which is what takes time. */
bool ai_decide(Ai *ai, const Sim *sim, Opponent opponent, OrderList *orders);

#endif
