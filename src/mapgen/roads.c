#include "base/heap.h"
#include "mapgen/plane.h"
#include "mapgen/steps.h"

static const double LONGEST_ROAD = 8.2;
static const double SHARPEST_FORK = 0.67; /* This is the cosine of 48 degrees. */

/* No site may see a road under a wider angle than this cosine's, just short of square. That
 * makes the roads part of the sites' Gabriel graph, in which none cross. */
static const double WIDEST_VIEW = 0.03;

enum {
    /* A road is laid only where the way round would be more roads than these. */
    DETOUR_FOR_SHORTCUT = 1,
    DETOUR_FOR_ROAD = 2,
    DETOUR_FOR_PASS = 5, /* A pass needs one more for each RADIUS_PER_DETOUR of the radius. */
    RADIUS_PER_DETOUR = 5,

    /* A candidate is a heap key: its rank, then its two ends. */
    SITE_BITS = 16,
    SITE_MASK = (1 << SITE_BITS) - 1,
    RANKS_PER_UNIT = 1000,
    RANK_NOISE = 1200,
    PASS_RANK = 100000,
};

static bool is_unobstructed(MapSketch *sketch, int a, int b)
{
    Point from = sketch_site(sketch, a)->at;
    Point to = sketch_site(sketch, b)->at;
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    const SiteList *near = sketch_near(sketch, middle, point_distance(from, to));
    for (int i = 0; i < near->count; i++) {
        int site = near->items[i];
        if (site != a && site != b &&
            plane_cosine(sketch_site(sketch, site)->at, from, to) < WIDEST_VIEW)
            return false;
    }
    return true;
}

/* Short roads rank first, give or take, and passes through thickets last. */
static void list_candidates(MapSketch *sketch, const MapPlan *plan, int a, Heap *candidates)
{
    Point from = sketch_site(sketch, a)->at;
    const SiteList *near = sketch_near(sketch, from, LONGEST_ROAD);
    for (int i = 0; i < near->count; i++) {
        int b = near->items[i];
        if (b <= a || !sketch_is_vertex(sketch, b))
            continue;
        Point to = sketch_site(sketch, b)->at;
        int rank = (int)(point_distance(from, to) * RANKS_PER_UNIT) +
                   random_below(&sketch->random, RANK_NOISE) +
                   (plan_crosses_thicket(plan, from, to) ? PASS_RANK : 0);
        heap_push(candidates, ((uint64_t)rank << SITE_BITS | (uint64_t)a) << SITE_BITS | b);
    }
}

/* A road's twin may leave the same site, when it joins two twins or ends at the hub, but then
 * the angle between them is a sixth of a turn or more. */
static bool fits(MapSketch *sketch, int a, int b)
{
    return sketch_has_room(sketch, a, b, SHARPEST_FORK) &&
           sketch_has_room(sketch, b, a, SHARPEST_FORK) && is_unobstructed(sketch, a, b);
}

static int least_detour(MapSketch *sketch, const MapPlan *plan, int rank)
{
    if (rank >= PASS_RANK)
        return DETOUR_FOR_PASS + (int)plan->radius / RADIUS_PER_DETOUR;
    return random_below(&sketch->random, 100) < plan->layout->shortcut_percent ? DETOUR_FOR_SHORTCUT
                                                                               : DETOUR_FOR_ROAD;
}

void lay_roads(MapSketch *sketch, const MapPlan *plan)
{
    Heap candidates = {0};
    for (int a = 0; a < sketch->sites.count; a += sketch->seats)
        if (sketch_is_vertex(sketch, a))
            list_candidates(sketch, plan, a, &candidates);
    while (candidates.count > 0) {
        uint64_t key = heap_pop(&candidates);
        int a = (int)(key >> SITE_BITS & SITE_MASK);
        int b = (int)(key & SITE_MASK);
        if (!fits(sketch, a, b))
            continue;
        sketch_explore(sketch, a, least_detour(sketch, plan, (int)(key >> 2 * SITE_BITS)), NULL);
        if (sketch_site(sketch, b)->hops == UNREACHED)
            sketch_join(sketch, a, b);
    }
    LIST_FREE(&candidates);
}
