/* Warriors whom no plan needs walk towards the front that has most use for them. */

#include "ai/turn.h"

enum {
    BASE_STRIDES = 16, /* Keeps every front's rank above zero, whatever pulls on it. */
    USELESS_STRIDES = 12,
    ALLY_STRIDES = 2,
    BEST_WORTH = MAX_VERTEX_LEVEL * VILLAGE_WORTH,
};

static bool will_be_friendly(const Planner *planner, int vertex)
{
    return planner->sites[vertex].stance == STANCE_FRIEND || planner->sites[vertex].claimed;
}

/* How many ticks further warriors would walk to face something better than this target. */
static int64_t reluctance(const Planner *planner, int front, int target)
{
    const Style *style = planner->style;
    const Site *site = &planner->sites[target];
    if (site->stance == STANCE_WILD) {
        int64_t cost = outlook_end(&planner->outlook, target)->garrison;
        int64_t drag = share(survey_payback(planner, target, cost), style->wild_drag) +
                       share(site->to_enemy, style->distance_drag);
        int64_t useless = planner->stride * USELESS_STRIDES;
        return survey_worth_buying(planner, target, cost) ? MIN(drag, useless) : useless;
    }
    int64_t threat = planner->sites[front].threat;
    int64_t guard = outlook_end(&planner->outlook, front)->garrison;
    int64_t pull = style->enemy_pull +
                   style->danger_pull * (threat - guard) / (threat + guard + 1) +
                   style->prize_pull * MIN(site->worth, 2 * BEST_WORTH) / BEST_WORTH;
    return -share(planner->stride, (int)pull);
}

static void find_ways_to_front(Planner *planner)
{
    const Level *level = planner->sim->level;
    Search *search = &planner->search;
    search_restart(search);
    for (int v = 0; v < level->vertices.count; v++) {
        if (!will_be_friendly(planner, v))
            continue;
        bool allied = !planner->sites[v].claimed &&
                      outlook_end(&planner->outlook, v)->owner != planner->tribe;
        int64_t base = planner->stride * (BASE_STRIDES + allied * ALLY_STRIDES);
        FOR_EACH_LINK (link, level, v)
            if (!will_be_friendly(planner, link->to))
                search_offer(search, v, MAX(base + reluctance(planner, v, link->to), 0), NO_VERTEX);
    }
    for (int v; (v = search_take(search)) != NO_VERTEX;)
        FOR_EACH_LINK (link, level, v)
            if (will_be_friendly(planner, link->to))
                search_follow(search, v, link);
}

/* A quick thinker goes one road at a time, to choose again at each vertex and to gather its
 * armies into one. No one stops at an ally's vertex on the way, which would give the army away. */
static int next_stop(const Planner *planner, int from)
{
    const int *toward = planner->search.toward;
    bool quick = planner->style->think_ticks * 4 < planner->stride;
    int stop = toward[from];
    while (toward[stop] != NO_VERTEX && !(quick && is_own(planner, stop)) &&
           stance_of(planner, planner->sim->vertices[stop].owner) == STANCE_FRIEND)
        stop = toward[stop];
    return stop;
}

/* Whether a vertex would raise no one, were this many to join those who end up there. */
static bool would_be_full(const Planner *planner, int vertex, int64_t more)
{
    return sim_kind(planner->sim, vertex) == KIND_VILLAGE &&
           outlook_end(&planner->outlook, vertex)->garrison + more >=
               sim_village_cap(planner->sim, vertex);
}

/* Warriors wait behind a safe front village rather than fill it and stop its growth. */
static bool should_wait_behind(const Planner *planner, int from, int stop, int64_t size)
{
    return planner->search.toward[stop] == NO_VERTEX && is_own(planner, stop) &&
           would_be_full(planner, stop, size) && !would_be_full(planner, from, 0) &&
           planner->sites[stop].threat <= outlook_end(&planner->outlook, stop)->garrison;
}

/* Where a full village at the front puts its surplus: a neighbour with room, or failing that
 * against the weakest neighbour, since those warriors grow back for nothing. */
static int find_outlet(const Planner *planner, int village, int64_t size)
{
    int outlet = NO_VERTEX;
    int64_t best = INT64_MAX;
    FOR_EACH_LINK (link, planner->sim->level, village) {
        bool friendly = will_be_friendly(planner, link->to);
        if (friendly && (!is_own(planner, link->to) || would_be_full(planner, link->to, size)))
            continue;
        int64_t rank =
            friendly ? link->ticks : FAR_AWAY + outlook_end(&planner->outlook, link->to)->garrison;
        if (rank < best) {
            best = rank;
            outlet = link->to;
        }
    }
    return outlet;
}

static bool is_worth_a_march(const Planner *planner, int from, int stop, int64_t size)
{
    const Sim *sim = planner->sim;
    int64_t batch = planner->style->smallest;
    if (sim_kind(sim, from) == KIND_VILLAGE) {
        batch = MAX(batch, planner->style->batch * sim->vertices[from].level);
        batch = MIN(batch, sim_village_cap(sim, from) - 1);
    }
    bool joins_attack = planner->sites[stop].claimed && planner->sites[from].promised > 0;
    return size > 0 && (size >= batch || joins_attack);
}

static void feed_from(Planner *planner, int from)
{
    int64_t size = survey_spare(planner, from, 0, 0);
    if (planner->search.toward[from] != NO_VERTEX) {
        int stop = next_stop(planner, from);
        if (is_worth_a_march(planner, from, stop, size) &&
            !should_wait_behind(planner, from, stop, size))
            planner_march(planner, (March){from, stop, size});
        return;
    }
    const Sim *sim = planner->sim;
    int64_t staying = sim->vertices[from].garrison - planner->sites[from].promised;
    int64_t cap = sim_village_cap(sim, from);
    if (sim_kind(sim, from) != KIND_VILLAGE || staying < cap || size <= staying - cap)
        return;
    size = MIN(size, staying - MAX(cap / 2, planner->sites[from].threat));
    int outlet = find_outlet(planner, from, size);
    if (outlet != NO_VERTEX && is_worth_a_march(planner, from, outlet, 2 * size))
        planner_march(planner, (March){from, outlet, size});
}

void feed_front(Planner *planner)
{
    const Sim *sim = planner->sim;
    Heap *largest_first = &planner->queue;
    largest_first->count = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (is_own(planner, v) && planner->sites[v].stance == STANCE_FRIEND &&
            sim->vertices[v].garrison > 1)
            heap_push(largest_first, vertex_key(MAX_AMOUNT - sim->vertices[v].garrison, v));
    find_ways_to_front(planner);
    while (largest_first->count > 0)
        feed_from(planner, (int)(heap_pop(largest_first) & VERTEX_MASK));
}
