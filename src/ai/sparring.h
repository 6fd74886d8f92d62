#ifndef AI_SPARRING_H
#define AI_SPARRING_H

/* The ladder is measured against these bots. They share none of its judgement, and never surrender.
 * See docs/opponents.md. */

#include "sim/sim.h"

typedef enum { PARTNER_RUSHER, PARTNER_TURTLE, PARTNER_CAREFUL, PARTNER_COUNT } Partner;

/* This is scratch memory for one level. */
typedef struct Sparring Sparring;

Sparring *sparring_create(const Level *level);
void sparring_free(Sparring *sparring);

/* Appends what a partner orders for a tribe at this tick. */
void sparring_decide(Sparring *sparring, const Sim *sim, int tribe, Partner partner,
                     OrderList *orders);

#endif
