#ifndef MATCH_HISTORY_H
#define MATCH_HISTORY_H

/* A History keeps each tribe's strength over time, and its totals, for the graphs. */

#include "sim/sim.h"

typedef struct {
    int32_t tick;
    int64_t warriors[MAX_TRIBES];
    int vertices[MAX_TRIBES];
} Sample;

typedef struct {
    int64_t warriors_sent;
    int captures, upgrades, spells;
} Totals;

/* All zeros is an empty history. Samples thin out as they pile up, so its size is bounded. */
typedef struct {
    LIST(Sample) samples;
    int thinnings;
    Totals totals[MAX_TRIBES];
} History;

/* Call this at tick 0 and after every step. */
void history_observe(History *history, const Sim *sim);

/* Adds the state now, whatever the tick, so that a graph ends at the present. */
void history_sample(History *history, const Sim *sim);

/* Adds to the totals the events from index `first` on. */
void history_count(History *history, const EventList *events, int first);

/* Returns a tick shortly before a tribe began to fall. That is when it last had its most warriors,
 * or its most places if that was earlier. */
int32_t history_before_decline(const History *history, int tribe);

void history_free(History *history);

#endif
