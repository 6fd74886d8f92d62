/* This file places leshies, rusalkas and fords. Each seat gets its own, on twin roads and at the
 * same times, so that none is favoured. */

#include <limits.h>

#include "base/number.h"
#include "mapgen/steps.h"

enum {
    MOST_FORDS = 12,
    VERTICES_PER_FORD = 8,
    LESHY_FIRST_TICK = 20 * TICKS_PER_SECOND,
    MOST_TRIES = 24, /* So many trails are tried for one that leaves a way round. */

    /* A trail's faults are added up. */
    FAULT_AT_HOME = 12,
    FAULT_TAKEN = 40,
    FAULT_SHORT = 8,
    FAULT_PER_HOP = 3,
    MOST_WHIM = 4,
};

static const double SHORTEST_FORD = 5.5; /* The land fits a river across no shorter road. */

typedef enum { PERIL_FORD, PERIL_LESHY, PERIL_RUSALKA } Peril;

/* A ford's trail is one road. A creature's is two that meet, so it never stays on one for good. */
typedef struct {
    int sites[3], count;
    int faults;
} Trail;

typedef LIST(Trail) Trails;

static bool are_twins(const MapSketch *sketch, int a, int b)
{
    return a / sketch->seats == b / sketch->seats;
}

static int shortness(const MapSketch *sketch, int a, int b)
{
    int faults = 0;
    for (int seat = 0; seat < sketch->seats; seat++)
        if (point_distance(sketch_site(sketch, sketch_twin(sketch, a, seat))->at,
                           sketch_site(sketch, sketch_twin(sketch, b, seat))->at) < SHORTEST_FORD)
            faults = FAULT_SHORT;
    return faults;
}

/* A leshy belongs deep in a tribe's own country, and the waters between the tribes. */
static int faults_of(MapSketch *sketch, const Trail *trail, Peril peril)
{
    enum { LESHY_DEPTH = 2 };
    int faults = random_below(&sketch->random, MOST_WHIM);
    for (int i = 0; i < trail->count; i++) {
        const SketchSite *site = sketch_site(sketch, trail->sites[i]);
        faults += FAULT_AT_HOME * (site->depth == 0 || trail->sites[i] == sketch->hub);
        faults +=
            FAULT_PER_HOP * (peril == PERIL_LESHY ? abs(site->depth - LESHY_DEPTH) : site->lead);
        if (i > 0 && sketch_is_perilous(sketch, trail->sites[i - 1], trail->sites[i]))
            faults += FAULT_TAKEN;
    }
    return faults + (peril == PERIL_FORD ? shortness(sketch, trail->sites[0], trail->sites[1]) : 0);
}

static void offer(Trails *trails, MapSketch *sketch, Trail trail, Peril peril)
{
    /* Such a trail would overlap its own twin. */
    for (int i = 1; i < trail.count; i++)
        if (are_twins(sketch, trail.sites[i - 1], trail.sites[i]) ||
            (trail.sites[1] == sketch->hub && are_twins(sketch, trail.sites[0], trail.sites[2])))
            return;
    trail.faults = faults_of(sketch, &trail, peril);
    LIST_PUSH(trails, trail);
}

static Trails list_trails(MapSketch *sketch, Peril peril)
{
    Trails trails = {0};
    for (int s = 0; s < sketch->sites.count; s += sketch->seats) {
        const SketchSite *site = sketch_site(sketch, s);
        for (int i = 0; i < site->road_count; i++) {
            int end = site->roads[i];
            if (peril == PERIL_FORD)
                offer(&trails, sketch, (Trail){.sites = {s, end, end}, .count = 2}, peril);
            for (int j = 0; peril != PERIL_FORD && j < i; j++)
                offer(&trails, sketch, (Trail){.sites = {end, s, site->roads[j]}, .count = 3},
                      peril);
        }
    }
    return trails;
}

static Trail take_best(Trails *trails)
{
    int best = 0;
    for (int i = 1; i < trails->count; i++)
        if (trails->items[i].faults < trails->items[best].faults)
            best = i;
    Trail trail = trails->items[best];
    LIST_REMOVE(trails, best);
    return trail;
}

/* Whether every place can still be reached, whichever of a trail's roads is closed, even while all
 * the other perils bar theirs. */
static bool leaves_a_way_round(MapSketch *sketch, const Trail *trail, int vertices)
{
    bool whole = true;
    for (int i = 1; i < trail->count && whole; i++) {
        int a = trail->sites[i - 1];
        int b = trail->sites[i];
        if (sketch_is_perilous(sketch, a, b))
            return false;
        sketch_imperil(sketch, a, b, true);
        whole = sketch_explore(sketch, sketch->home, INT_MAX, NULL)->count == vertices;
        sketch_imperil(sketch, a, b, false);
    }
    return whole;
}

/* On the smallest maps no trail leaves a way round, and armies must wait for their road. */
static Trail choose_trail(Draft *draft, Peril peril)
{
    MapSketch *sketch = draft->sketch;
    Trails trails = list_trails(sketch, peril);
    if (trails.count == 0)
        return (Trail){0};
    Trail chosen = take_best(&trails);
    Trail trail = chosen;
    for (int tries = 0; peril != PERIL_RUSALKA && tries < MOST_TRIES && trails.count > 0; tries++) {
        if (leaves_a_way_round(sketch, &trail, draft->level->vertices.count)) {
            chosen = trail;
            break;
        }
        trail = take_best(&trails);
    }
    LIST_FREE(&trails);
    for (int i = 1; i < chosen.count; i++)
        sketch_imperil(sketch, chosen.sites[i - 1], chosen.sites[i], true);
    return chosen;
}

static void add_wanderers(Draft *draft, Peril peril)
{
    Trail trail = choose_trail(draft, peril);
    for (int seat = 0; trail.count > 0 && seat < draft->sketch->seats; seat++) {
        Clause creature = clause_create(peril == PERIL_LESHY ? CREATURE_LESHY : CREATURE_RUSALKA);
        creature.first = peril == PERIL_LESHY ? LESHY_FIRST_TICK : 0;
        for (int i = 0; i < trail.count; i++)
            LIST_PUSH(&creature.places, draft_vertex(draft, trail.sites[i], seat));
        LIST_PUSH(&draft->level->creatures, creature);
    }
}

static void make_ford(Level *level, int a, int b, Tides flood)
{
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge *edge = &level->edges.items[e];
        if (edge->kind == EDGE_FORD || MIN(edge->a, edge->b) != MIN(a, b) ||
            MAX(edge->a, edge->b) != MAX(a, b))
            continue;
        edge->kind = EDGE_FORD;
        edge->ticks = edge->ticks * FORD_SLOWNESS_PERCENT / 100;
        edge->flood = flood;
    }
}

/* A seat's fords flood by turns. */
static void add_fords(Draft *draft)
{
    int seats = draft->sketch->seats;
    int each =
        CLAMP(draft->level->vertices.count / seats / VERTICES_PER_FORD + 1, 1, MOST_FORDS / seats);
    for (int i = 0; i < each; i++) {
        Trail trail = choose_trail(draft, PERIL_FORD);
        Tides flood = DEFAULT_TIDES;
        flood.first += i % 2 * flood.every / 2;
        for (int seat = 0; seat < seats; seat++)
            make_ford(draft->level, draft_vertex(draft, trail.sites[0], seat),
                      draft_vertex(draft, trail.sites[1], seat), flood);
    }
}

void add_perils(Draft *draft, const MapRecipe *recipe)
{
    if (recipe->floods)
        add_fords(draft);
    if (recipe->leshy)
        add_wanderers(draft, PERIL_LESHY);
    if (recipe->rusalka)
        add_wanderers(draft, PERIL_RUSALKA);
}
