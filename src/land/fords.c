/* The rivers of fords. One starts across a ford's middle and takes in whichever others it can
 * reach on the way, upstream and down. */

#include "land/rivers.h"

/* A crossing counts within this share of the edge from its middle. */
#define NEAR_THE_MIDDLE 0.25F

enum { NO_FORD = -1, DETOUR_COST = 40 * EASY_GOING };

typedef struct {
    RiverLayout *layout;
    bool *waiting; /* For each edge: it is a ford that no river crosses yet. */
} Wading;

/* How far from the middle of an edge a step between tiles crosses it, as a share; or INFINITY. */
static float miss_of_step(const Land *land, int edge, int from, int to)
{
    const Stroke *line = &land->edges.list.items[edge];
    vec2s span = glms_vec2_sub(line->b, line->a);
    vec2s start = hex_centre(&land->map, from);
    vec2s end = hex_centre(&land->map, to);
    float before = glms_vec2_cross(span, glms_vec2_sub(start, line->a));
    float after = glms_vec2_cross(span, glms_vec2_sub(end, line->a));
    if ((before < 0) == (after < 0))
        return INFINITY;
    return fabsf(stroke_along(line, glms_vec2_lerp(start, end, before / (before - after))) - 0.5F);
}

static vec2s middle_of(const Land *land, int edge)
{
    const Stroke *line = &land->edges.list.items[edge];
    return glms_vec2_lerp(line->a, line->b, 0.5F);
}

/* The waiting ford that a step crosses, or NO_FORD. */
static int ford_of_step(const Wading *wading, int from, int to)
{
    const Land *land = wading->layout->land;
    const int *near = NULL;
    for (int i = strokes_near(&land->edges, hex_centre(&land->map, to), &near) - 1; i >= 0; i--)
        if (wading->waiting[near[i]] && miss_of_step(land, near[i], from, to) < NEAR_THE_MIDDLE)
            return near[i];
    return NO_FORD;
}

static void note_crossings(Wading *wading, const TileList *path)
{
    for (int i = 1; i < path->count; i++) {
        int ford = ford_of_step(wading, path->items[i - 1], path->items[i]);
        if (ford != NO_FORD)
            wading->waiting[ford] = false;
    }
}

/* Rivers are drawn to the middle of a ford, and kept from the rest of it. */
static void price_fords(const Wading *wading)
{
    const Land *land = wading->layout->land;
    int *costs = wading->layout->search.costs;
    for (int tile = 0; tile < land->map.count; tile++) {
        vec2s at = hex_centre(&land->map, tile);
        const int *near = NULL;
        int count = costs[tile] == IMPASSABLE ? 0 : strokes_near(&land->edges, at, &near);
        for (int i = 0; i < count; i++) {
            if (land->edge_shapes[near[i]].kind != EDGE_FORD ||
                stroke_distance(&land->edges.list.items[near[i]], at) > hex_pitch(&land->map))
                continue;
            bool central = glms_vec2_distance(at, middle_of(land, near[i])) < hex_pitch(&land->map);
            costs[tile] = central && wading->waiting[near[i]] ? 2 * EASY_GOING : DETOUR_COST;
        }
    }
}

/* Starts a path with the step that crosses nearest to a ford's middle, if there is room for one.
 * Its first tile keeps clear of other rivers, or the water would join them before it crossed. */
static bool start_across(const RiverLayout *layout, int ford, TileList *path)
{
    const Land *land = layout->land;
    const int *costs = layout->search.costs;
    int middle = hex_at(&land->map, middle_of(land, ford));
    float least = NEAR_THE_MIDDLE;
    path->count = 0;
    for (int place = 0; place <= HEX_SIDES; place++) {
        int from = place < HEX_SIDES ? hex_neighbour(&land->map, middle, place) : middle;
        if (from == NO_TILE || costs[from] == IMPASSABLE || river_is_by(land, from))
            continue;
        for (int side = 0; side < HEX_SIDES; side++) {
            int to = hex_neighbour(&land->map, from, side);
            if (to != NO_TILE && costs[to] != IMPASSABLE &&
                miss_of_step(land, ford, from, to) < least) {
                least = miss_of_step(land, ford, from, to);
                path->count = 0;
                LIST_PUSH(path, from);
                LIST_PUSH(path, to);
            }
        }
    }
    return path->count > 0;
}

/* Leads the path on across the waiting ford that is easiest to reach, if one is near. It
 * never turns back for one, which would tie the river in loops. */
static bool cross_another(Wading *wading, TileList *path)
{
    const Land *land = wading->layout->land;
    const float farthest = 14 * land->grain;
    CostSearch *search = &wading->layout->search;
    vec2s end = hex_centre(&land->map, path->items[path->count - 1]);
    vec2s heading = routing_heading(&land->map, path);
    routing_search_on(search, path);
    search->shuns_rivers = true;
    search->guide = (Stroke){end, end, farthest, farthest};
    search->pull = FLT_EPSILON;
    for (int tile = cost_search_next(search); tile != NO_TILE; tile = cost_search_next(search)) {
        int from = search->drains_to[tile];
        int ford = from == NO_TILE ? NO_FORD : ford_of_step(wading, from, tile);
        if (ford != NO_FORD &&
            glms_vec2_dot(xy_towards(end, middle_of(land, ford)), heading) > 0.2F &&
            glms_vec2_dot(xy_towards(hex_centre(&land->map, from), hex_centre(&land->map, tile)),
                          heading) > -0.2F) {
            wading->waiting[ford] = false;
            course_extend(path, search, tile);
            return true;
        }
    }
    return false;
}

static float distance_of(const Land *land, int tile, vec2s at)
{
    return glms_vec2_distance(hex_centre(&land->map, tile), at);
}

static void lead_river(Wading *wading, int ford, TileList *path)
{
    enum { MOST_FORDS_EACH_WAY = 12 };
    RiverLayout *layout = wading->layout;
    const Land *land = layout->land;
    wading->waiting[ford] = false;
    if (!start_across(layout, ford, path))
        return;
    for (int way = 0; way < 2; way++) {
        for (int i = 0; i < MOST_FORDS_EACH_WAY && cross_another(wading, path); i++)
            continue;
        routing_reverse(path);
    }
    int last = path->items[path->count - 1];
    if (!river_is_by(land, last) &&
        distance_of(land, path->items[0], land->basin) < distance_of(land, last, land->basin))
        routing_reverse(path);
    routing_finish(layout, path, land->rivers.count == 0 ? RIVER_GREAT : RIVER_BROOK);
    note_crossings(wading, path);
}

void fords_lay(RiverLayout *layout)
{
    const Land *land = layout->land;
    Wading wading = {layout, NEW_ARRAY(bool, land->edges.list.count)};
    for (int edge = 0; edge < land->edges.list.count; edge++)
        wading.waiting[edge] = land->edge_shapes[edge].kind == EDGE_FORD;
    for (int r = 0; r < land->rivers.count; r++)
        note_crossings(&wading, &land->rivers.items[r].tiles);
    price_fords(&wading);
    TileList path = {0};
    for (int edge = 0; edge < land->edges.list.count; edge++)
        if (wading.waiting[edge])
            lead_river(&wading, edge, &path);
    price_fords(&wading);
    LIST_FREE(&path);
    free(wading.waiting);
}
