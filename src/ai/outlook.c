#include "ai/outlook.h"

#include "sim/features.h"
#include "sim/standing.h"

enum {
    /* A forecast stops at each fight and arrival, for a unit of work for each army. */
    LEAST_WORK = 40000,
    WORK_PER_VERTEX = 300,
    VERTICES_PER_WORK = 8, /* For the harvests on the way. */
    MOST_MARKS = 20,       /* Of one vertex. Later arrivals are counted as one. */
};

Outlook outlook_create(const Level *level)
{
    return (Outlook){.future = sim_create(level),
                     .last_mark = NEW_ARRAY(int, level->vertices.count)};
}

void outlook_free(Outlook *outlook)
{
    sim_free(outlook->future);
    LIST_FREE(&outlook->events);
    LIST_FREE(&outlook->marks);
    free(outlook->last_mark);
}

static Mark mark_of(const Outlook *outlook, int vertex)
{
    const Vertex *state = &outlook->future->vertices[vertex];
    return (Mark){.time = outlook->future->tick - outlook->present->tick,
                  .garrison = state->garrison,
                  .next = NO_MARK,
                  .foes_from = NO_VERTEX,
                  .owner = state->owner};
}

/* A vertex's mark for the tick that the forecast has reached. */
static Mark *mark_now(Outlook *outlook, int vertex)
{
    Mark *last = &outlook->marks.items[outlook->last_mark[vertex]];
    Mark fresh = mark_of(outlook, vertex);
    if (last->time == fresh.time || last->earlier == MOST_MARKS) {
        last->time = fresh.time;
        last->garrison = fresh.garrison;
        last->owner = fresh.owner;
        return last;
    }
    fresh.earlier = (uint8_t)(last->earlier + 1);
    last->next = outlook->last_mark[vertex] = outlook->marks.count;
    LIST_PUSH(&outlook->marks, fresh);
    return &outlook->marks.items[outlook->last_mark[vertex]];
}

static void note(Outlook *outlook, const Event *event, int tribe)
{
    bool arrival = event->kind == EVENT_ASSAULT || event->kind == EVENT_REINFORCED;
    if (!arrival && event->kind != EVENT_STORM_HIT && event->kind != EVENT_DRAGON_RAID)
        return;
    Mark *mark = mark_now(outlook, event->vertex);
    if (arrival && sim_friends(outlook->present, tribe, event->tribe)) {
        mark->friends += event->amount;
    } else if (arrival) {
        mark->foes += event->amount;
        mark->foe_might =
            (int16_t)MAX(mark->foe_might, sim_attack_might(outlook->future, event->tribe));
        if (event->kind == EVENT_ASSAULT)
            mark->foes_from = (int16_t)event->road.from;
    }
}

void outlook_forecast(Outlook *outlook, const Sim *present, int tribe)
{
    Sim *future = outlook->future;
    int count = present->level->vertices.count;
    outlook->present = present;
    sim_copy(future, present);
    LIST_RESERVE(&outlook->marks, count);
    outlook->marks.count = count;
    for (int v = 0; v < count; v++) {
        outlook->marks.items[v] = mark_of(outlook, v);
        outlook->last_mark[v] = v;
    }

    int work = LEAST_WORK + WORK_PER_VERTEX * count;
    while (future->armies.count > 0 && !future->finished && work > 0) {
        work -= future->armies.count + count / VERTICES_PER_WORK;
        outlook->events.count = 0;
        int32_t stop = MIN(future->next_arrival, future->next_road_fight);
        stop = MIN(stop, sim_next_storm(future));
        if (!sim_look_ahead(future, MAX(stop, future->tick + 1), &outlook->events))
            work = 0;
        for (int i = 0; i < outlook->events.count; i++)
            note(outlook, &outlook->events.items[i], tribe);
    }
}

/* A mark's garrison includes the harvest of its own tick, which comes too late for the fight. */
static int64_t survivors(const Outlook *outlook, int vertex, const Mark *mark)
{
    return mark->garrison - outlook_growth(outlook, vertex, 0, mark->time - 1, mark->time);
}

int64_t outlook_surplus(const Outlook *outlook, int vertex, int tribe, int64_t time)
{
    const Mark *start = outlook_at(outlook, vertex, time);
    if (start->owner != tribe)
        return 0;
    int64_t surplus = outlook_garrison(outlook, vertex, start, time) - 1;
    FOR_EACH_MARK (mark, outlook, start) {
        if (mark->owner != tribe && mark->foes > 0)
            return 0;
        if (mark->foes > 0)
            surplus = MIN(surplus, survivors(outlook, vertex, mark));
    }
    return MAX(surplus, 0);
}

/* The defenders that it takes to match a mark's foes. */
static int64_t onslaught(const Outlook *outlook, int vertex, const Mark *mark)
{
    int walls = sim_defence_might(outlook->present, vertex);
    return (mark->foes * mark->foe_might + walls - 1) / walls;
}

int64_t outlook_shortfall(const Outlook *outlook, int vertex, int tribe, int64_t time)
{
    const Mark *start = outlook_at(outlook, vertex, time - 1);
    int64_t garrison = outlook_garrison(outlook, vertex, start, time - 1);
    bool held = sim_friends(outlook->present, tribe, start->owner);
    int64_t balance = held ? garrison : 0;
    int64_t defenders = held ? 0 : garrison;

    int64_t since = time - 1;
    const Mark *mark = outlook_next(outlook, start);
    if (mark && mark->time == time) {
        balance += mark->friends - (held ? onslaught(outlook, vertex, mark) : 0);
        defenders += held ? 0 : mark->foes;
        mark = outlook_next(outlook, mark);
    }
    balance -= sim_needed_to_take(outlook->present, tribe, vertex, defenders) - 1;
    int64_t shortfall = MAX(!held - balance, 0);
    for (; mark; mark = outlook_next(outlook, mark)) {
        balance += outlook_growth(outlook, vertex, balance + shortfall, since, mark->time - 1);
        balance += mark->friends - onslaught(outlook, vertex, mark);
        since = mark->time - 1;
        shortfall = MAX(shortfall, -balance);
    }
    return shortfall;
}

int64_t outlook_oncoming(const Outlook *outlook, int vertex, int neighbour)
{
    int64_t foes = 0;
    FOR_EACH_MARK (mark, outlook, &outlook->marks.items[vertex])
        foes += mark->foes_from == neighbour ? mark->foes : 0;
    return foes;
}
