#include <math.h>

#include "mapgen/plane.h"
#include "mapgen/steps.h"

static const double SPACING = 4.9;
static const double AREA_PER_DART = 0.3;
static const double CLEARING_SPACING = 11;

/* Clearings any farther out would only fray the rim. */
static const double CLEARINGS_WITHIN = 0.75;

static bool is_free(MapSketch *sketch, const MapPlan *plan, Point at)
{
    double from_hub = point_distance(at, (Point){0, 0});
    return (!plan->has_hub || from_hub >= SPACING) &&
           point_distance(at, plane_turned(at, sketch->turns[1])) >= SPACING &&
           sketch_near(sketch, at, SPACING)->count == 0 && !plan_is_in_thicket(plan, at);
}

static bool suits_clearing(MapSketch *sketch, Point at)
{
    const SiteList *near = sketch_near(sketch, at, CLEARING_SPACING);
    for (int i = 0; i < near->count; i++)
        if (!sketch_is_vertex(sketch, near->items[i]))
            return false;
    return point_distance(at, plane_turned(at, sketch->turns[1])) >= CLEARING_SPACING;
}

/* Throws darts at an outline that grows from the middle, and keeps those that land clear of the
 * rest. That packs the sites evenly, and can stop at any count. */
void scatter_sites(MapSketch *sketch, const MapPlan *plan)
{
    double area = PLANE_PI * plan->lake_radius * plan->lake_radius;
    for (int placed = 0; placed < plan->vertices_each;) {
        area += AREA_PER_DART * sketch->seats;
        double radius = sqrt(area / PLANE_PI);
        Point at = plan_outline(plan, radius, random_between(&sketch->random, 0, 1));
        if (!is_free(sketch, plan, at))
            continue;
        bool clearing = random_below(&sketch->random, 100) < plan->layout->clearing_percent &&
                        radius < plan->radius * CLEARINGS_WITHIN && suits_clearing(sketch, at);
        sketch_add(sketch, at, clearing);
        placed += !clearing;
    }
    if (plan->has_hub || plan->lake_radius > 0)
        sketch_add_hub(sketch, !plan->has_hub);
}
