#include "ai/projection.h"

#include "sim/features.h"
#include "sim/standing.h"

enum {
    /* A projection stops at each fight and arrival, and spends a unit of work on each army. */
    LEAST_WORK = 40000,
    WORK_PER_VERTEX = 300,
    VERTICES_PER_WORK = 8, /* This pays for the harvests on the way. */
    MOST_ENTRIES = 20,     /* A vertex has this many. Later arrivals are counted as one. */
};

Projection projection_create(const Level *level)
{
    return (Projection){.future = sim_create(level),
                        .last_entry = NEW_ARRAY(int, level->vertices.count)};
}

void projection_free(Projection *projection)
{
    sim_free(projection->future);
    LIST_FREE(&projection->events);
    LIST_FREE(&projection->entries);
    free(projection->last_entry);
}

static TimelineEntry entry_of(const Projection *projection, int vertex)
{
    const Vertex *state = &projection->future->vertices[vertex];
    return (TimelineEntry){.time = projection->future->tick - projection->present->tick,
                           .garrison = state->garrison,
                           .next = NO_ENTRY,
                           .foes_from = NO_VERTEX,
                           .owner = state->owner};
}

/* Returns a vertex's entry for the tick that the projection has reached. */
static TimelineEntry *entry_now(Projection *projection, int vertex)
{
    TimelineEntry *last = &projection->entries.items[projection->last_entry[vertex]];
    TimelineEntry fresh = entry_of(projection, vertex);
    if (last->time == fresh.time || last->earlier == MOST_ENTRIES) {
        last->time = fresh.time;
        last->garrison = fresh.garrison;
        last->owner = fresh.owner;
        return last;
    }
    fresh.earlier = (uint8_t)(last->earlier + 1);
    last->next = projection->last_entry[vertex] = projection->entries.count;
    LIST_PUSH(&projection->entries, fresh);
    return &projection->entries.items[projection->last_entry[vertex]];
}

static bool changes_garrison(const Event *event)
{
    return event->kind == EVENT_STORM_HIT || event->kind == EVENT_DRAGON_RAID ||
           event->kind == EVENT_SPELL_HIT || event->kind == EVENT_SPELL_LIFTED ||
           event->kind == EVENT_SPELL_RAISED ||
           (event->kind == EVENT_CHARM && event->vertex != NO_VERTEX &&
            charm_yield((Charm)event->index) == YIELD_WARRIORS) ||
           (event->kind == EVENT_GIFT && event->index == GIFT_FORKED_LIGHTNING);
}

static void note_event(Projection *projection, const Event *event, int tribe)
{
    bool arrival = event->kind == EVENT_ASSAULT || event->kind == EVENT_REINFORCED ||
                   event->kind == EVENT_SPELL_DROPPED;
    if (!arrival && !changes_garrison(event))
        return;
    TimelineEntry *entry = entry_now(projection, event->vertex);
    if (arrival && sim_friends(projection->present, tribe, event->tribe)) {
        entry->friends += event->amount;
    } else if (arrival) {
        int courage = event->kind == EVENT_ASSAULT ? event->index : 0;
        entry->foes += event->amount;
        entry->foe_might = (int16_t)MAX(
            entry->foe_might, sim_attack_might(projection->future, event->tribe) + courage);
        if (event->kind == EVENT_ASSAULT)
            entry->foes_from = (int16_t)event->road.from;
    }
}

static int32_t next_strike(const Sim *sim)
{
    int32_t next = NEVER;
    for (int i = 0; i < sim->castings.count; i++)
        next = MIN(next, sim->castings.items[i].next_strike);
    return next;
}

void projection_forecast(Projection *projection, const Sim *present, int tribe)
{
    Sim *future = projection->future;
    int count = present->level->vertices.count;
    projection->present = present;
    sim_copy(future, present);
    LIST_RESERVE(&projection->entries, count);
    projection->entries.count = count;
    for (int v = 0; v < count; v++) {
        projection->entries.items[v] = entry_of(projection, v);
        projection->last_entry[v] = v;
    }

    int work = LEAST_WORK + WORK_PER_VERTEX * count;
    while ((future->armies.count > 0 || next_strike(future) != NEVER) && !future->finished &&
           work > 0) {
        work -= future->armies.count + count / VERTICES_PER_WORK;
        projection->events.count = 0;
        int32_t stop = MIN(MIN(future->next_arrival, future->next_road_fight), next_strike(future));
        stop = MIN(stop, sim_next_storm(future));
        if (!sim_look_ahead(future, MAX(stop, future->tick + 1), &projection->events))
            work = 0;
        for (int i = 0; i < projection->events.count; i++)
            note_event(projection, &projection->events.items[i], tribe);
    }
}

/* An entry's garrison includes the harvest of its own tick, which comes too late for the fight. */
static int64_t survivors(const Projection *projection, int vertex, const TimelineEntry *entry)
{
    return entry->garrison - projection_growth(projection, vertex, 0, entry->time - 1, entry->time);
}

int64_t projection_surplus(const Projection *projection, int vertex, int tribe, int64_t time)
{
    const TimelineEntry *start = projection_at(projection, vertex, time);
    if (start->owner != tribe)
        return 0;
    int64_t surplus = projection_garrison(projection, vertex, start, time) - 1;
    FOR_EACH_ENTRY (entry, projection, start) {
        if (entry->owner != tribe && entry->foes > 0)
            return 0;
        if (entry->foes > 0)
            surplus = MIN(surplus, survivors(projection, vertex, entry));
    }
    return MAX(surplus, 0);
}

/* Returns the defenders that it takes to match an entry's foes. */
static int64_t defenders_to_match(const Projection *projection, int vertex,
                                  const TimelineEntry *entry)
{
    int walls = sim_defence_might(projection->present, vertex);
    return (entry->foes * entry->foe_might + walls - 1) / walls;
}

int64_t projection_shortfall(const Projection *projection, int vertex, int tribe, int64_t time)
{
    const TimelineEntry *start = projection_at(projection, vertex, time - 1);
    int64_t garrison = projection_garrison(projection, vertex, start, time - 1);
    bool held = sim_friends(projection->present, tribe, start->owner);
    int64_t balance = held ? garrison : 0;
    int64_t defenders = held ? 0 : garrison;

    int64_t since = time - 1;
    const TimelineEntry *entry = projection_next(projection, start);
    if (entry && entry->time == time) {
        balance += entry->friends - (held ? defenders_to_match(projection, vertex, entry) : 0);
        defenders += held ? 0 : entry->foes;
        entry = projection_next(projection, entry);
    }
    balance -= sim_needed_to_take(projection->present, tribe, vertex, defenders) - 1;
    int64_t shortfall = MAX(!held - balance, 0);
    for (; entry; entry = projection_next(projection, entry)) {
        balance +=
            projection_growth(projection, vertex, balance + shortfall, since, entry->time - 1);
        balance += entry->friends - defenders_to_match(projection, vertex, entry);
        since = entry->time - 1;
        shortfall = MAX(shortfall, -balance);
    }
    return shortfall;
}

int64_t projection_oncoming(const Projection *projection, int vertex, int neighbour)
{
    int64_t foes = 0;
    FOR_EACH_ENTRY (entry, projection, &projection->entries.items[vertex])
        foes += entry->foes_from == neighbour ? entry->foes : 0;
    return foes;
}
