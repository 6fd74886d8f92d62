#ifndef AI_OUTLOOK_H
#define AI_OUTLOOK_H

/* What becomes of each vertex if no one gives another order, as the simulator plays it out.
 * Times count ticks from the present. */

#include "sim/sim.h"

enum { NO_MARK = -1 };

/* A vertex just after armies reached it, or at present. */
typedef struct {
    int64_t friends, foes; /* The warriors who arrived, as the forecasting tribe sees them. */
    int32_t time;
    int32_t garrison;
    int next;
    int16_t foe_might; /* Were they to attack it. */
    int16_t foes_from; /* The neighbour that foes came from, or NO_VERTEX. */
    int8_t owner;
    uint8_t earlier; /* How many marks the vertex has before this one. */
} Mark;

typedef struct {
    const Sim *present;
    Sim *future;
    EventList events;
    LIST(Mark) marks; /* Starts with each vertex's present, in the level's order. */
    int *last_mark;   /* Per vertex. */
} Outlook;

Outlook outlook_create(const Level *level);
void outlook_free(Outlook *outlook);

/* Plays on until every army has landed or the work allowed is spent. `present` must have no
 * supply routes, and its owners and levels must not change while the outlook is read. */
void outlook_forecast(Outlook *outlook, const Sim *present, int tribe);

static inline const Mark *outlook_next(const Outlook *outlook, const Mark *mark)
{
    return mark->next == NO_MARK ? NULL : &outlook->marks.items[mark->next];
}

/* The marks that follow `first`. */
#define FOR_EACH_MARK(mark, outlook, first)                                                        \
    for (const Mark *mark = outlook_next(outlook, first); mark; mark = outlook_next(outlook, mark))

/* The mark that is in force at a time. */
static inline const Mark *outlook_at(const Outlook *outlook, int vertex, int64_t time)
{
    const Mark *latest = &outlook->marks.items[vertex];
    for (const Mark *next; (next = outlook_next(outlook, latest)) && next->time <= time;)
        latest = next;
    return latest;
}

static inline const Mark *outlook_end(const Outlook *outlook, int vertex)
{
    return &outlook->marks.items[outlook->last_mark[vertex]];
}

/* What an owned vertex that holds `garrison` raises between two times. */
static inline int64_t outlook_growth(const Outlook *outlook, int vertex, int64_t garrison,
                                     int64_t from, int64_t to)
{
    const Sim *sim = outlook->present;
    from = MAX(from, sim->vertices[vertex].frozen_until - sim->tick);
    if (to <= from || sim_yield(sim, vertex) != YIELD_WARRIORS)
        return 0;
    int32_t period = sim->level->rules.harvest_ticks;
    int32_t harvests = (int32_t)(sim->tick + MIN(to, MAX_TICK)) / period -
                       (int32_t)(sim->tick + MIN(from, MAX_TICK)) / period;
    return sim_growth(sim, vertex, garrison, harvests);
}

/* The garrison at a time when `mark` is in force. */
static inline int64_t outlook_garrison(const Outlook *outlook, int vertex, const Mark *mark,
                                       int64_t time)
{
    if (mark->owner == WILD)
        return mark->garrison;
    return mark->garrison + outlook_growth(outlook, vertex, mark->garrison, mark->time, time);
}

/* The most that can leave a tribe's vertex at a time without its falling later. */
int64_t outlook_surplus(const Outlook *outlook, int vertex, int tribe, int64_t time);

/* The fewest of a tribe's warriors who, all there by a time, hold a vertex from then on. */
int64_t outlook_shortfall(const Outlook *outlook, int vertex, int tribe, int64_t time);

/* The foes who will reach a vertex along the road from a neighbour. */
int64_t outlook_oncoming(const Outlook *outlook, int vertex, int neighbour);

#endif
