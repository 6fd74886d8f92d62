#include <math.h>

#include "base/number.h"
#include "mapgen/plane.h"
#include "mapgen/steps.h"

/* The sweep is mild enough that it cannot break the limits below by much... */
static const Point DUEL_STRETCH = {1, 0.98};
static const Point STRETCH = {1.29, 0.93};
static const double BEND = 0.2; /* The steepest slope that a level line takes on. */

/* ...and a nudge that would leave a vertex outside them is not made. */
static const double LEAST_SPACING = 4.4;
static const double LEAST_CLEARANCE = 2.6;
static const double SHARPEST_FORK = 0.77;  /* The cosine of 40 degrees. */
static const double MOST_DISPARITY = 1.42; /* Between the lengths of twin roads. */
static const double LONGEST_ROAD = 9;

static const double DRIFT = 0.3;
static const float JITTER = 0.4F;
static const double STEPS_PER_UNIT = 10;

enum { NUDGE_ROUNDS = 5 };

typedef struct {
    double shortest, longest;
} Lengths;

static Lengths twin_lengths(const Draft *draft, int a, int b)
{
    Lengths lengths = {INFINITY, 0};
    for (int turns = 0; turns < draft->seats; turns++) {
        double length = point_distance(draft_site(draft, draft_twin(draft, a, turns))->at,
                                       draft_site(draft, draft_twin(draft, b, turns))->at);
        lengths = (Lengths){MIN(lengths.shortest, length), MAX(lengths.longest, length)};
    }
    return lengths;
}

double warp_fair_length(const Draft *draft, int a, int b)
{
    Lengths lengths = twin_lengths(draft, a, b);
    return (lengths.shortest + lengths.longest) / 2;
}

static Point rounded(double x, double y)
{
    return (Point){round(x * STEPS_PER_UNIT) / STEPS_PER_UNIT,
                   round(y * STEPS_PER_UNIT) / STEPS_PER_UNIT};
}

/* Widens the map to suit a screen, and bends it into an arch or a bowl. */
static void sweep(Draft *draft)
{
    Point stretch = draft->seats == 2 ? DUEL_STRETCH : STRETCH;
    double reach = 0;
    for (int s = 0; s < draft->sites.count; s++)
        reach = MAX(reach, fabs(draft_site(draft, s)->at.x));
    double curve = (random_below(&draft->random, 2) ? BEND : -BEND) / (2 * reach);
    for (int s = 0; s < draft->sites.count; s++) {
        Point *at = &draft_site(draft, s)->at;
        *at = rounded(at->x * stretch.x, at->y * stretch.y + curve * at->x * at->x);
    }
}

static bool roads_pass_clear_of(const Draft *draft, int from, int other)
{
    const Site *site = draft_site(draft, from);
    const Site *passed = draft_site(draft, other);
    for (int i = 0; i < site->road_count; i++)
        if (site->roads[i] != other &&
            plane_segment_distance(passed->at, site->at, draft_site(draft, site->roads[i])->at) <
                LEAST_CLEARANCE)
            return false;
    return true;
}

static bool is_well_placed(Draft *draft, int index)
{
    const Site *site = draft_site(draft, index);
    for (int i = 0; i < site->road_count; i++) {
        int end = site->roads[i];
        Lengths lengths = twin_lengths(draft, index, end);
        if (lengths.longest > lengths.shortest * MOST_DISPARITY ||
            point_distance(site->at, draft_site(draft, end)->at) > LONGEST_ROAD ||
            !draft_has_room(draft, index, end, SHARPEST_FORK) ||
            !draft_has_room(draft, end, index, SHARPEST_FORK))
            return false;
    }
    /* Far enough to find an end of any road that comes close, from where it was last filed. */
    const SiteList *near = draft_near(draft, site->at, LONGEST_ROAD);
    for (int i = 0; i < near->count; i++) {
        int other = near->items[i];
        if (other != index &&
            (point_distance(site->at, draft_site(draft, other)->at) < LEAST_SPACING ||
             !roads_pass_clear_of(draft, index, other) ||
             !roads_pass_clear_of(draft, other, index)))
            return false;
    }
    return true;
}

static void nudge(Draft *draft, int index, Point heading)
{
    Site *site = draft_site(draft, index);
    Point before = site->at;
    double x = before.x + heading.x * DRIFT + random_between(&draft->random, -JITTER, JITTER);
    double y = before.y + heading.y * DRIFT + random_between(&draft->random, -JITTER, JITTER);
    site->at = rounded(x, y);
    if (!is_well_placed(draft, index))
        site->at = before;
}

/* Twins all drift one way, where symmetry would have each go its own. */
void warp_drawing(Draft *draft)
{
    sweep(draft);
    uint64_t seed = random_next(&draft->random);
    for (int pass = 0; pass < NUDGE_ROUNDS; pass++) {
        draft_refile(draft);
        for (int s = 0; s < draft->sites.count; s++) {
            Random twins = random_stream(seed, (uint64_t)(s / draft->seats));
            if (draft_is_vertex(draft, s))
                nudge(draft, s, plane_direction(random_between(&twins, 0, 1)));
        }
    }
}
