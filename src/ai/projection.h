#ifndef AI_PROJECTION_H
#define AI_PROJECTION_H

/* A Projection plays a copy of the match on with no more orders, and keeps a timeline of each
 * vertex. Its times count ticks from the present. */

#include "sim/sim.h"

enum { NO_ENTRY = -1 };

/* This is how a vertex stands at present, or just after armies have reached it. */
typedef struct {
    int64_t friends, foes; /* So many arrived, as the projecting tribe sees them. */
    int32_t time;
    int32_t garrison;
    int next;
    int16_t foe_might; /* The foes attack with this might. */
    int16_t foes_from; /* The foes came from this neighbour. It may be NO_VERTEX. */
    int8_t owner;
    uint8_t earlier; /* The vertex has so many entries before this one. */
} TimelineEntry;

typedef struct {
    const Sim *present;
    Sim *future;
    EventList events;
    LIST(TimelineEntry) entries; /* The first are each vertex's present, in order. */
    int *last_entry;             /* There is one for each vertex. */
} Projection;

Projection projection_create(const Level *level);
void projection_free(Projection *projection);

/* Plays on until every army has landed and every spell has struck, or until the work allowed is
 * spent. `present` must have no supply routes, and its owners and levels must not change while the
 * projection is read. */
void projection_forecast(Projection *projection, const Sim *present, int tribe);

static inline const TimelineEntry *projection_next(const Projection *projection,
                                                   const TimelineEntry *entry)
{
    return entry->next == NO_ENTRY ? NULL : &projection->entries.items[entry->next];
}

/* This loop visits the entries that follow `first`. */
#define FOR_EACH_ENTRY(entry, projection, first)                                                   \
    for (const TimelineEntry *entry = projection_next(projection, first); entry;                   \
         entry = projection_next(projection, entry))

/* Returns the entry that is in force at a time. */
static inline const TimelineEntry *projection_at(const Projection *projection, int vertex,
                                                 int64_t time)
{
    const TimelineEntry *latest = &projection->entries.items[vertex];
    for (const TimelineEntry *next;
         (next = projection_next(projection, latest)) && next->time <= time;)
        latest = next;
    return latest;
}

static inline const TimelineEntry *projection_end(const Projection *projection, int vertex)
{
    return &projection->entries.items[projection->last_entry[vertex]];
}

/* Returns what an owned vertex that holds `garrison` raises between two times. */
static inline int64_t projection_growth(const Projection *projection, int vertex, int64_t garrison,
                                        int64_t from, int64_t to)
{
    const Sim *sim = projection->present;
    from = MAX(from, sim->vertices[vertex].frozen_until - sim->tick);
    if (to <= from || sim_yield(sim, vertex) != YIELD_WARRIORS)
        return 0;
    int32_t period = sim->level->rules.harvest_ticks;
    int32_t harvests = (int32_t)(sim->tick + MIN(to, MAX_TICK)) / period -
                       (int32_t)(sim->tick + MIN(from, MAX_TICK)) / period;
    return sim_growth(sim, vertex, garrison, harvests);
}

/* Returns the garrison at a time when `entry` is in force. */
static inline int64_t projection_garrison(const Projection *projection, int vertex,
                                          const TimelineEntry *entry, int64_t time)
{
    if (entry->owner == WILD)
        return entry->garrison;
    return entry->garrison +
           projection_growth(projection, vertex, entry->garrison, entry->time, time);
}

/* Returns the most warriors that can leave a tribe's vertex at a time without its falling later. */
int64_t projection_surplus(const Projection *projection, int vertex, int tribe, int64_t time);

/* Returns the fewest of a tribe's warriors who, all there by a time, hold a vertex from then on. */
int64_t projection_shortfall(const Projection *projection, int vertex, int tribe, int64_t time);

/* Counts the foes who will reach a vertex along the road from a neighbour. */
int64_t projection_oncoming(const Projection *projection, int vertex, int neighbour);

#endif
