#include <math.h>

#include "base/number.h"
#include "mapgen/plane.h"
#include "mapgen/steps.h"

/* The stretch and the bend are mild enough that they cannot break the limits below by much. */
static const Point DUEL_STRETCH = {1, 0.98};
static const Point STRETCH = {1.29, 0.93};
static const double BEND = 0.2; /* A level line takes on no steeper slope than this. */

/* A nudge that would leave a vertex outside these limits is not made. */
static const double LEAST_SPACING = 4.4;
static const double LEAST_CLEARANCE = 2.6;
static const double SHARPEST_FORK = 0.77;  /* This is the cosine of 40 degrees. */
static const double MOST_DISPARITY = 1.42; /* Twin roads differ in length by this factor at most. */
static const double LONGEST_ROAD = 9;

static const double DRIFT = 0.3;
static const float JITTER = 0.4F;
static const double STEPS_PER_UNIT = 10;

enum { NUDGE_ROUNDS = 5 };

typedef struct {
    double shortest, longest;
} LengthRange;

static LengthRange twin_lengths(const MapSketch *sketch, int a, int b)
{
    LengthRange lengths = {.shortest = INFINITY};
    for (int turns = 0; turns < sketch->seats; turns++) {
        double length = point_distance(sketch_site(sketch, sketch_twin(sketch, a, turns))->at,
                                       sketch_site(sketch, sketch_twin(sketch, b, turns))->at);
        lengths.shortest = MIN(lengths.shortest, length);
        lengths.longest = MAX(lengths.longest, length);
    }
    return lengths;
}

double warp_fair_length(const MapSketch *sketch, int a, int b)
{
    LengthRange lengths = twin_lengths(sketch, a, b);
    return (lengths.shortest + lengths.longest) / 2;
}

static Point rounded(double x, double y)
{
    return (Point){round(x * STEPS_PER_UNIT) / STEPS_PER_UNIT,
                   round(y * STEPS_PER_UNIT) / STEPS_PER_UNIT};
}

/* Widens the map to suit a screen, and bends it into an arch or a bowl. */
static void stretch_and_bend(MapSketch *sketch)
{
    Point stretch = sketch->seats == 2 ? DUEL_STRETCH : STRETCH;
    double reach = 0;
    for (int s = 0; s < sketch->sites.count; s++)
        reach = MAX(reach, fabs(sketch_site(sketch, s)->at.x));
    double curve = (random_below(&sketch->random, 2) ? BEND : -BEND) / (2 * reach);
    for (int s = 0; s < sketch->sites.count; s++) {
        Point *at = &sketch_site(sketch, s)->at;
        *at = rounded(at->x * stretch.x, at->y * stretch.y + curve * at->x * at->x);
    }
}

static bool roads_pass_clear_of(const MapSketch *sketch, int from, int other)
{
    const SketchSite *site = sketch_site(sketch, from);
    const SketchSite *passed = sketch_site(sketch, other);
    for (int i = 0; i < site->road_count; i++)
        if (site->roads[i] != other &&
            plane_segment_distance(passed->at, site->at, sketch_site(sketch, site->roads[i])->at) <
                LEAST_CLEARANCE)
            return false;
    return true;
}

static bool is_well_placed(MapSketch *sketch, int index)
{
    const SketchSite *site = sketch_site(sketch, index);
    for (int i = 0; i < site->road_count; i++) {
        int end = site->roads[i];
        LengthRange lengths = twin_lengths(sketch, index, end);
        if (lengths.longest > lengths.shortest * MOST_DISPARITY ||
            point_distance(site->at, sketch_site(sketch, end)->at) > LONGEST_ROAD ||
            !sketch_has_room(sketch, index, end, SHARPEST_FORK) ||
            !sketch_has_room(sketch, end, index, SHARPEST_FORK))
            return false;
    }
    /* This reaches far enough to find an end of any road that comes close, from where it was last
     * filed. */
    const SiteList *near = sketch_near(sketch, site->at, LONGEST_ROAD);
    for (int i = 0; i < near->count; i++) {
        int other = near->items[i];
        if (other != index &&
            (point_distance(site->at, sketch_site(sketch, other)->at) < LEAST_SPACING ||
             !roads_pass_clear_of(sketch, index, other) ||
             !roads_pass_clear_of(sketch, other, index)))
            return false;
    }
    return true;
}

static void nudge(MapSketch *sketch, int index, Point heading)
{
    SketchSite *site = sketch_site(sketch, index);
    Point before = site->at;
    double x = before.x + heading.x * DRIFT + random_between(&sketch->random, -JITTER, JITTER);
    double y = before.y + heading.y * DRIFT + random_between(&sketch->random, -JITTER, JITTER);
    site->at = rounded(x, y);
    if (!is_well_placed(sketch, index))
        site->at = before;
}

/* Twins all drift one way, where symmetry would have each go its own. */
void warp_drawing(MapSketch *sketch)
{
    stretch_and_bend(sketch);
    uint64_t seed = random_next(&sketch->random);
    for (int pass = 0; pass < NUDGE_ROUNDS; pass++) {
        sketch_refile(sketch);
        for (int s = 0; s < sketch->sites.count; s++) {
            Random twins = random_stream(seed, (uint64_t)(s / sketch->seats));
            if (sketch_is_vertex(sketch, s))
                nudge(sketch, s, plane_direction(random_between(&twins, 0, 1)));
        }
    }
}
