#include "base/heap.h"
#include "mapgen/plane.h"
#include "mapgen/steps.h"

static const double LONGEST_ROAD = 8.2;
static const double SHARPEST_FORK = 0.67; /* The cosine of 48 degrees. */

/* No site may see a road under a wider angle than this cosine's, just short of square. That
 * makes the roads part of the sites' Gabriel graph, in which none cross. */
static const double WIDEST_VIEW = 0.03;

enum {
    /* A road is laid only where the way round would be more roads than these. */
    DETOUR_FOR_SHORTCUT = 1,
    DETOUR_FOR_ROAD = 2,
    DETOUR_FOR_PASS = 5, /* And one more for each stretch of the map's radius this long: */
    RADIUS_PER_DETOUR = 5,

    /* A candidate is a heap key: its rank, then its two ends. */
    SITE_BITS = 16,
    SITE_MASK = (1 << SITE_BITS) - 1,
    RANKS_PER_UNIT = 1000,
    RANK_NOISE = 1200,
    PASS_RANK = 100000,
};

static bool is_unobstructed(Draft *draft, int a, int b)
{
    Point from = draft_site(draft, a)->at;
    Point to = draft_site(draft, b)->at;
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    const SiteList *near = draft_near(draft, middle, point_distance(from, to));
    for (int i = 0; i < near->count; i++) {
        int site = near->items[i];
        if (site != a && site != b &&
            plane_cosine(draft_site(draft, site)->at, from, to) < WIDEST_VIEW)
            return false;
    }
    return true;
}

/* Short roads rank first, give or take, and passes through thickets last. */
static void list_candidates(Draft *draft, const Plan *plan, int a, Heap *candidates)
{
    Point from = draft_site(draft, a)->at;
    const SiteList *near = draft_near(draft, from, LONGEST_ROAD);
    for (int i = 0; i < near->count; i++) {
        int b = near->items[i];
        if (b <= a || !draft_is_vertex(draft, b))
            continue;
        Point to = draft_site(draft, b)->at;
        int rank = (int)(point_distance(from, to) * RANKS_PER_UNIT) +
                   random_below(&draft->random, RANK_NOISE) +
                   (plan_crosses_thicket(plan, from, to) ? PASS_RANK : 0);
        heap_push(candidates, ((uint64_t)rank << SITE_BITS | (uint64_t)a) << SITE_BITS | b);
    }
}

/* A road's twin may leave the same site, when it joins two twins or ends at the hub, but then
 * the angle between them is a sixth of a turn or more. */
static bool fits(Draft *draft, int a, int b)
{
    return draft_has_room(draft, a, b, SHARPEST_FORK) &&
           draft_has_room(draft, b, a, SHARPEST_FORK) && is_unobstructed(draft, a, b);
}

static int least_detour(Draft *draft, const Plan *plan, int rank)
{
    if (rank >= PASS_RANK)
        return DETOUR_FOR_PASS + (int)plan->radius / RADIUS_PER_DETOUR;
    return random_below(&draft->random, 100) < plan->layout->shortcut_percent ? DETOUR_FOR_SHORTCUT
                                                                              : DETOUR_FOR_ROAD;
}

void lay_roads(Draft *draft, const Plan *plan)
{
    Heap candidates = {0};
    for (int a = 0; a < draft->sites.count; a += draft->seats)
        if (draft_is_vertex(draft, a))
            list_candidates(draft, plan, a, &candidates);
    while (candidates.count > 0) {
        uint64_t key = heap_pop(&candidates);
        int a = (int)(key >> SITE_BITS & SITE_MASK);
        int b = (int)(key & SITE_MASK);
        if (!fits(draft, a, b))
            continue;
        draft_explore(draft, a, least_detour(draft, plan, (int)(key >> 2 * SITE_BITS)), NULL);
        if (draft_site(draft, b)->hops == UNREACHED)
            draft_join(draft, a, b);
    }
    LIST_FREE(&candidates);
}
