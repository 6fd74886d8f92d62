#include <math.h>

#include "mapgen/plane.h"
#include "mapgen/steps.h"

static const double SPACING = 4.9;
static const double AREA_PER_DART = 0.3;
static const double CLEARING_SPACING = 11;

/* Clearings any farther out would only fray the rim. */
static const double CLEARINGS_WITHIN = 0.75;

static bool is_free(Draft *draft, const Plan *plan, Point at)
{
    double from_hub = point_distance(at, (Point){0, 0});
    return (!plan->has_hub || from_hub >= SPACING) &&
           point_distance(at, plane_turned(at, draft->turns[1])) >= SPACING &&
           draft_near(draft, at, SPACING)->count == 0 && !plan_is_in_thicket(plan, at);
}

static bool suits_clearing(Draft *draft, Point at)
{
    const SiteList *near = draft_near(draft, at, CLEARING_SPACING);
    for (int i = 0; i < near->count; i++)
        if (!draft_is_vertex(draft, near->items[i]))
            return false;
    return point_distance(at, plane_turned(at, draft->turns[1])) >= CLEARING_SPACING;
}

/* Throws darts at an outline that grows from the middle, and keeps those that land clear of the
 * rest. That packs the sites evenly, and can stop at any count. */
void scatter_sites(Draft *draft, const Plan *plan)
{
    double area = PLANE_PI * plan->lake_radius * plan->lake_radius;
    for (int placed = 0; placed < plan->vertices_each;) {
        area += AREA_PER_DART * draft->seats;
        double radius = sqrt(area / PLANE_PI);
        Point at = plan_outline(plan, radius, random_between(&draft->random, 0, 1));
        if (!is_free(draft, plan, at))
            continue;
        bool clearing = random_below(&draft->random, 100) < plan->layout->clearing_percent &&
                        radius < plan->radius * CLEARINGS_WITHIN && suits_clearing(draft, at);
        draft_add(draft, at, clearing);
        placed += !clearing;
    }
    if (plan->has_hub || plan->lake_radius > 0)
        draft_add_hub(draft, !plan->has_hub);
}
