#ifndef MATCH_BLOW_H
#define MATCH_BLOW_H

/* A Blow is an event that could explain why a match turned. */

#include "sim/sim.h"

typedef enum {
    BLOW_NONE,
    BLOW_CAPTURE,       /* `tribe`, which may be WILD, took `vertex` from `rival`. */
    BLOW_FAILED_ATTACK, /* `tribe` lost `amount` at `vertex`, and did not take it. */
    BLOW_SPELL,         /* `tribe` cast `spell`. */
    BLOW_DRAGON,        /* A dragon ate `amount` of `rival`. */
    BLOW_SURRENDER,     /* `tribe` gave up. */
} BlowKind;

typedef struct {
    BlowKind kind;
    int32_t tick;
    int tribe, rival, vertex;
    int32_t amount;
    Spell spell;
    int32_t weight; /* It was worth about this many warriors. */
} Blow;

/* Returns the weightiest of one tick's events that favoured a tribe's side, or else that went
 * against it. `sim` is the state after them. */
Blow weightiest_blow(const Sim *sim, const EventList *events, int tribe, bool in_favour);

#endif
