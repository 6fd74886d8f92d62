#include "mapgen/layout.h"

#include <math.h>

#include "base/language.h"
#include "base/number.h"
#include "mapgen/plane.h"

static const Layout LAYOUTS[] = {
    {
        /* TRANSLATORS: Each title is followed by a place name, which is not inflected. */
        .titles = {TR_STORY_LATER("The Meadows of"), TR_STORY_LATER("The Fields of"),
                   TR_STORY_LATER("The Commons of"), TR_STORY_LATER("The Heath of")},
        .shortcut_percent = 45,
        .clearing_percent = 25,
    },
    {
        .titles = {TR_STORY_LATER("The Long Roads of"), TR_STORY_LATER("The Trails of"),
                   TR_STORY_LATER("The Droves of"), TR_STORY_LATER("The Ridgeways of")},
        .shortcut_percent = 25,
        .clearing_percent = 6,
        .thicket_count = 2,
        .thickets = {{.from = {0.66, 0.16}, .to = {0.42, 0.5}},
                     {.from = {0.42, 0.5}, .to = {0.66, 0.84}}},
    },
    {
        .titles = {TR_STORY_LATER("The Lake of"), TR_STORY_LATER("The Shores of"),
                   TR_STORY_LATER("The Mere of"), TR_STORY_LATER("The Still Water of")},
        .middle = MIDDLE_LAKE,
        .shortcut_percent = 35,
        .clearing_percent = 4,
    },
    {
        .titles = {TR_STORY_LATER("The Passes of"), TR_STORY_LATER("The Marches of"),
                   TR_STORY_LATER("The Gaps of"), TR_STORY_LATER("The Narrows of")},
        .shortcut_percent = 70,
        .clearing_percent = 4,
        .thicket_count = 3,
        .thickets = {{.from = {0.3, 0.28}, .to = {0.72, 0.28}},
                     {.from = {0.55, 0.72}, .to = {1.3, 0.72}},
                     {.from = {0.3, -0.28}, .to = {0.3, 0.28}}},
    },
    {
        .titles = {TR_STORY_LATER("The Stronghold of"), TR_STORY_LATER("The Ramparts of"),
                   TR_STORY_LATER("The High Seat of"), TR_STORY_LATER("The Gates of")},
        .middle = MIDDLE_STRONGHOLD,
        .shortcut_percent = 35,
        .clearing_percent = 8,
        .thicket_count = 1,
        .thickets = {{.from = {0.55, -0.33}, .to = {0.55, 0.33}}},
    },
    {
        .titles = {TR_STORY_LATER("The Wildwood of"), TR_STORY_LATER("The Thickets of"),
                   TR_STORY_LATER("The Fens of"), TR_STORY_LATER("The Backwoods of")},
        .shortcut_percent = 10,
        .clearing_percent = 60,
        .thicket_count = 1,
        .thickets = {{.from = {0.25, 0.1}, .to = {0.8, 0.65}}},
    },
};

static const double AREA_PER_VERTEX = 29;
static const double LAKE_SHARE = 0.5;    /* A lake takes this share of the map's radius. */
static const double SMALLEST_LAKE = 6;   /* This radius reaches the vertices on its shore. */
static const double DUEL_WIDENING = 1.3; /* Its square is a duel's width over its height. */
static const double HOME_OUT = 0.95;
static const float MOST_SWING = 0.07F; /* A home may be this far round from its usual place. */

/* A thicket's half-width is this share of the radius over the seats. */
static const double THICKET_SHARE = 0.22;
static const double WIDEST_THICKET = 5;

const Layout *layout_pick(Random *random)
{
    return &LAYOUTS[random_below(random, COUNT_OF(LAYOUTS))];
}

const Layout *layout_open(void)
{
    return &LAYOUTS[0];
}

/* Two or four seats can share a rounded box, which fills a screen better than a circle. */
Point plan_outline(const MapPlan *plan, double radius, double turns)
{
    Point way = plane_direction(turns);
    if (plan->seats == 2 || plan->seats == 4) {
        static const double SAME_AREA = 0.92;
        double xx = way.x * way.x;
        double yy = way.y * way.y;
        radius *= SAME_AREA / sqrt(sqrt(xx * xx + yy * yy));
    }
    double widening = plan->seats == 2 ? DUEL_WIDENING : 1;
    return (Point){way.x * radius * widening, way.y * radius / widening};
}

/* Shares out the vertices, and returns by how many that misses. */
static int share_out(MapPlan *plan, int vertices, bool has_hub)
{
    int fewest_each = has_hub ? 2 : 3;
    int each = (vertices - has_hub + plan->seats / 2) / plan->seats;
    plan->has_hub = has_hub;
    plan->vertices_each = CLAMP(each, fewest_each, (MAX_VERTICES - has_hub) / plan->seats);
    return abs(plan->vertices_each * plan->seats + has_hub - vertices);
}

static void count_vertices(MapPlan *plan, int vertices, Random *random)
{
    enum { TOLERATED_ONE_IN = 12 };
    LayoutMiddle middle = plan->layout->middle;
    bool hub = middle == MIDDLE_ANY ? random_below(random, 2) : middle == MIDDLE_STRONGHOLD;
    int miss_otherwise = share_out(plan, vertices, !hub);
    int miss = share_out(plan, vertices, hub);
    if (miss * TOLERATED_ONE_IN <= vertices || miss <= miss_otherwise)
        return;
    share_out(plan, vertices, !hub);
    if (middle != MIDDLE_ANY)
        plan->layout = layout_open();
}

/* `start` is the direction of the first home, and `handedness` is 1 or -1 for which way is
 * round. */
static Point locate(const MapPlan *plan, Bearing bearing, double start, int handedness)
{
    return plan_outline(plan, plan->radius * bearing.out,
                        start + handedness * bearing.round / plan->seats);
}

static void plant_thicket(MapPlan *plan, Thicket thicket, double start, int handedness)
{
    Point last = locate(plan, thicket.from, start, handedness);
    for (int piece = 1; piece <= THICKET_PIECES; piece++) {
        double along = (double)piece / THICKET_PIECES;
        Bearing bearing = {.out = thicket.from.out + (thicket.to.out - thicket.from.out) * along,
                           .round = thicket.from.round +
                                    (thicket.to.round - thicket.from.round) * along};
        Point next = locate(plan, bearing, start, handedness);
        plan->thickets[plan->thicket_count++] = (Segment){.a = last, .b = next};
        last = next;
    }
}

MapPlan plan_create(const Layout *layout, MapWish wish, Random *random)
{
    int seats = wish.seats;
    MapPlan plan = {.layout = layout, .seats = seats};
    if (wish.needs_hub)
        share_out(&plan, wish.vertices, true);
    else
        count_vertices(&plan, wish.vertices, random);
    plan.radius = sqrt(plan.vertices_each * seats * AREA_PER_VERTEX / PLANE_PI);
    if (plan.layout->middle == MIDDLE_LAKE) {
        plan.lake_radius = MAX(SMALLEST_LAKE, plan.radius * LAKE_SHARE);
        plan.radius = sqrt(plan.radius * plan.radius + plan.lake_radius * plan.lake_radius);
    }

    /* The first seat is in the west, or with four seats in the south-western corner. */
    double start = (seats == 4 ? 0.375 : 0.5) + random_between(random, -MOST_SWING, MOST_SWING);
    int handedness = random_below(random, 2) ? 1 : -1;
    plan.home = locate(&plan, (Bearing){.out = HOME_OUT}, start, handedness);
    for (int seat = 0; seat < seats; seat++)
        for (int i = 0; i < plan.layout->thicket_count; i++)
            plant_thicket(&plan, plan.layout->thickets[i], start + (double)seat / seats,
                          handedness);
    return plan;
}

bool plan_is_in_thicket(const MapPlan *plan, Point point)
{
    double half_width = MIN(WIDEST_THICKET, THICKET_SHARE * plan->radius / plan->seats);
    for (int i = 0; i < plan->thicket_count; i++)
        if (plane_segment_distance(point, plan->thickets[i].a, plan->thickets[i].b) < half_width)
            return true;
    return false;
}

bool plan_crosses_thicket(const MapPlan *plan, Point a, Point b)
{
    for (int i = 0; i < plan->thicket_count; i++)
        if (plane_segments_cross(a, b, plan->thickets[i].a, plan->thickets[i].b))
            return true;
    return false;
}
