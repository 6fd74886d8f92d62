#ifndef AI_ATTENTION_H
#define AI_ATTENTION_H

/* On a vast level a tribe heeds only its side's land and what lies round it, so that a decision
 * costs what the tribe holds and not the size of the level. */

#include "sim/sim.h"

enum { MOST_HEEDED_WHOLE = 256 }; /* A level with no more vertices is not vast. */

typedef struct {
    bool *heeds;        /* There is one for each vertex. */
    LIST(int) vertices; /* These are heeded, in the level's order. */
} Attention;

Attention attention_create(const Level *level);
void attention_free(Attention *attention);

/* Works out what a tribe heeds in this state. */
void attention_turn(Attention *attention, const Sim *sim, int tribe);

#endif
