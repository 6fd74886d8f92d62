/* Warriors whom no plan needs walk towards the front. */

#include "ai/planner_state.h"

enum { WARRIORS_PER_ARROW = 3, RESERVE_CALM = 200 };

/* No one stops at an ally's vertex on the way, which would give the army away. */
static int next_stop(const Planner *planner, int from)
{
    const int *toward = planner->search.toward;
    bool by_stages = marches_by_stages(planner);
    int stop = toward[from];
    while (toward[stop] != NO_VERTEX && is_friendly(planner, stop) &&
           !(by_stages && is_own(planner, stop)))
        stop = toward[stop];
    return stop;
}

/* Whether a vertex would raise no one, were this many to join those who end up there. */
static bool would_be_full(const Planner *planner, int vertex, int64_t more)
{
    return sim_yield(planner->sim, vertex) == YIELD_WARRIORS &&
           planner->assessed[vertex].garrison + more >= sim_garrison_cap(planner->sim, vertex);
}

/* Warriors wait behind a safe front vertex rather than fill it and stop its growth. */
static bool should_wait_behind(const Planner *planner, March march)
{
    const Assessment *stop = &planner->assessed[march.to];
    return planner->search.toward[march.to] == NO_VERTEX && is_own(planner, march.to) &&
           stop->threat <= stop->garrison && would_be_full(planner, march.to, march.size) &&
           !would_be_full(planner, march.from, 0) &&
           level_link(planner->sim->level, march.from, march.to);
}

static bool is_worth_a_march(const Planner *planner, March march)
{
    const Sim *sim = planner->sim;
    int64_t batch = SMALLEST_ARMY;
    if (sim_yield(sim, march.from) == YIELD_WARRIORS) {
        batch = MAX(batch, planner->style->batch * sim->vertices[march.from].level);
        batch = MIN(batch, sim_garrison_cap(sim, march.from) - 1);
    }
    /* Arrows take as many from a small army as from a large one. */
    const Link *road = planner->hazards.any ? level_link(sim->level, march.from, march.to) : NULL;
    if (road && !would_be_full(planner, march.from, 0))
        batch =
            MAX(batch, WARRIORS_PER_ARROW * (int64_t)planner->hazards.of_edge[road->edge].arrows);
    bool joins_attack =
        planner->assessed[march.to].claimed && planner->assessed[march.from].promised > 0;
    return march.size >= batch || joins_attack;
}

/* Returns a neighbour with room, or else the weakest foreign one, as the warriors lost there grow
 * back for nothing. */
static int find_outlet(const Planner *planner, int full, int64_t size)
{
    int outlet = NO_VERTEX;
    int64_t best = INT64_MAX;
    FOR_EACH_LINK (link, planner->sim->level, full) {
        if (sim_closure(planner->sim, link->edge))
            continue;
        bool friendly = will_be_friendly(planner, link->to);
        if (friendly && (!is_own(planner, link->to) || would_be_full(planner, link->to, size)))
            continue;
        int64_t rank = friendly ? link->ticks : FAR_AWAY + planner->assessed[link->to].garrison;
        if (rank < best) {
            best = rank;
            outlet = link->to;
        }
    }
    return outlet;
}

/* A full vertex at the front makes room to grow, if it can still meet its threat. */
static void make_room(Planner *planner, int vertex, int64_t spare)
{
    const Sim *sim = planner->sim;
    const Assessment *place = &planner->assessed[vertex];
    int64_t staying = sim->vertices[vertex].garrison - place->promised;
    int64_t cap = sim_garrison_cap(sim, vertex);
    int64_t size = MIN(spare, staying - MAX(cap / 2, place->threat));
    if (sim_yield(sim, vertex) != YIELD_WARRIORS || staying < cap || staying - size >= cap ||
        size < MIN(SMALLEST_ARMY, cap / 2))
        return;
    int outlet = find_outlet(planner, vertex, size);
    if (outlet != NO_VERTEX)
        planner_march(planner, (March){.from = vertex, .to = outlet, .size = size});
}

static bool awaits_dragon(const Planner *planner, int vertex)
{
    const ClauseList *creatures = &planner->sim->level->creatures;
    for (int c = 0; planner->style->defends && c < creatures->count; c++) {
        if (creatures->items[c].kind != CREATURE_DRAGON)
            continue;
        Dragon dragon = sim_dragon(planner->sim, c);
        if (dragon.mood == DRAGON_RAIDING && dragon.victim == vertex)
            return true;
    }
    return false;
}

/* The dragon eats only those who stay. */
static bool flee_dragon(Planner *planner, int vertex, int64_t spare)
{
    int outlet = awaits_dragon(planner, vertex) ? find_outlet(planner, vertex, 0) : NO_VERTEX;
    if (outlet == NO_VERTEX || !will_be_friendly(planner, outlet))
        return false;
    planner_march(planner, (March){.from = vertex, .to = outlet, .size = spare});
    return true;
}

/* Once the enemy is near, vertices behind the front keep some warriors, to meet whoever breaks
 * through. */
static int64_t reserve_of(const Planner *planner, int vertex)
{
    if (planner->calm > RESERVE_CALM || planner->assessed[vertex].threat > 0)
        return 0;
    int64_t reserve = share(planner->own.warriors, planner->style->reserve) / planner->own.vertices;
    return MIN(reserve, sim_garrison_cap(planner->sim, vertex) / 2);
}

static void feed_from(Planner *planner, int from)
{
    int64_t guard = share(planner->assessed[from].threat, planner->style->feed_caution);
    int64_t spare = survey_spare(planner, from, 0, guard);
    if (spare == 0 || flee_dragon(planner, from, spare))
        return;
    spare -= reserve_of(planner, from);
    if (spare <= 0)
        return;
    if (planner->search.toward[from] == NO_VERTEX) {
        make_room(planner, from, spare);
        return;
    }
    March march = {.from = from, .to = next_stop(planner, from), .size = spare};
    if (is_worth_a_march(planner, march) && !should_wait_behind(planner, march))
        planner_march(planner, march);
}

void feed_front(Planner *planner)
{
    const Sim *sim = planner->sim;
    Heap *largest_first = &planner->queue;
    largest_first->count = 0;
    FOR_EACH_HEEDED (v, planner)
        if (is_own(planner, v) && planner->assessed[v].allegiance == HELD_BY_FRIEND &&
            sim->vertices[v].garrison > 1)
            heap_push(largest_first, vertex_key(MAX_AMOUNT - sim->vertices[v].garrison, v));
    front_find_ways(planner);
    while (largest_first->count > 0 && planner->marches.count < planner->most_marches)
        feed_from(planner, (int)(heap_pop(largest_first) & VERTEX_MASK));
}

/* Supply routes pay an opponent only if they gain followers. Each runs one road towards the front,
 * from a safe vertex, so that a band gains again at every stage. */
void keep_supply_routes(Planner *planner, const Sim *real)
{
    if (sim_charm(real, planner->tribe, CHARM_FOLLOWERS) == 0)
        return;
    for (int v = 0; v < real->level->vertices.count; v++) {
        if (real->vertices[v].owner != planner->tribe)
            continue;
        int to = planner->search.toward[v];
        if (to != NO_VERTEX && (!is_own(planner, to) || planner->assessed[v].threat > 0))
            to = NO_VERTEX;
        if (to == real->vertices[v].supply_to)
            continue;
        if (to == NO_VERTEX)
            LIST_PUSH(planner->orders, order_at(ORDER_UNSUPPLY, planner->tribe, v));
        else
            planner_order(planner, order_supply(planner->tribe, v, to));
    }
}
