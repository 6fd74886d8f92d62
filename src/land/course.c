/* Rivers that are led from point to point. */

#include "land/internal.h"
#include "land/rivers.h"

typedef struct {
    Polyline points;
    RiverGuidance guidance;
    int head_flow;
} RiverRoute;

vec2s course_border_beyond(const Land *land, vec2s from, vec2s direction)
{
    if (glms_vec2_norm2(direction) == 0)
        direction = VEC2(0, -1);
    while (!hex_on_border(&land->map, hex_at(&land->map, from)))
        from = xy_moved(from, direction, land->map.size);
    return from;
}

void course_extend(TileList *path, const CostSearch *search, int goal)
{
    int steps = 0;
    for (int tile = goal; search->drains_to[tile] != NO_TILE; tile = search->drains_to[tile])
        steps++;
    LIST_RESERVE(path, path->count + steps);
    path->count += steps;
    for (int i = 1, tile = goal; i <= steps; i++, tile = search->drains_to[tile])
        path->items[path->count - i] = tile;
}

void course_search_from_end(CostSearch *search, const TileList *path)
{
    cost_search_reset(search);
    cost_search_add_source(search, path->items[path->count - 1], 0);
}

void course_approach(TileList *path, CostSearch *search, RiverGuidance guidance, vec2s target)
{
    const HexMap *map = &search->land->map;
    int goal = hex_at(map, target);
    int nearest = path->items[path->count - 1];
    search->guide =
        (Stroke){hex_centre(map, nearest), hex_centre(map, goal), guidance.leeway, guidance.leeway};
    search->pull = guidance.pull;
    float least = INFINITY;
    for (int tile = cost_search_next(search); tile != NO_TILE && nearest != goal;
         tile = cost_search_next(search)) {
        float distance = glms_vec2_distance2(hex_centre(map, tile), search->guide.b);
        if (distance < least) {
            least = distance;
            nearest = tile;
        }
    }
    course_extend(path, search, nearest);
}

static bool is_outlet(const Land *land, int tile)
{
    return is_water(land, tile) || land->tiles[tile].river || hex_on_border(&land->map, tile);
}

void course_run_out(TileList *path, CostSearch *search)
{
    int tile = cost_search_next(search);
    while (tile != NO_TILE && !is_outlet(search->land, tile))
        tile = cost_search_next(search);
    if (tile != NO_TILE)
        course_extend(path, search, tile);
}

/* From each tile, skips to the last one on the path that it touches. No loop survives that, and
 * no sharp turn. */
void course_cut_corners(TileList *path, const HexMap *map)
{
    int *last_visit = NEW_ARRAY(int, map->count);
    for (int i = 0; i < path->count; i++)
        last_visit[path->items[i]] = i;
    int kept = 0;
    for (int i = 0; i < path->count;) {
        int tile = path->items[i];
        path->items[kept++] = tile;
        i = last_visit[tile] + 1;
        for (int side = 0; side < HEX_SIDES; side++) {
            int next = hex_neighbour(map, tile, side);
            if (next != NO_TILE)
                i = MAX(i, last_visit[next]);
        }
    }
    path->count = kept;
    free(last_visit);
}

/* A path that meets a lake, a river or the border ends there, and goes on as a new river. */
static void add_stretches(RiverLayout *layout, const TileList *path, int head_flow)
{
    const Land *land = layout->land;
    TileList stretch = {0};
    for (int i = 0; i < path->count; i++) {
        int tile = path->items[i];
        bool taken = is_water(land, tile) || land->tiles[tile].river;
        LIST_PUSH(&stretch, tile);
        int join = taken ? NO_TILE : river_to_join(land, tile);
        if (join != NO_TILE)
            LIST_PUSH(&stretch, join);
        bool ends = taken || join != NO_TILE || (i > 0 && hex_on_border(&land->map, tile));
        if (ends && layout->drops_twins && layout->crowded[stretch.items[0]] &&
            layout->crowded[tile])
            stretch.count = 0;
        else if (ends)
            river_add(layout, &stretch, head_flow);
    }
    LIST_FREE(&stretch);
}

void course_add(RiverLayout *layout, TileList *path, int head_flow)
{
    course_search_from_end(&layout->search, path);
    course_run_out(path, &layout->search);
    course_cut_corners(path, &layout->land->map);
    add_stretches(layout, path, head_flow);
}

static int nearest_passable(const CostSearch *search, vec2s at)
{
    const HexMap *map = &search->land->map;
    int nearest = 0; /* A corner, which is far from every vertex. */
    for (int tile = 1; tile < map->count; tile++)
        if (search->costs[tile] != IMPASSABLE &&
            glms_vec2_distance2(hex_centre(map, tile), at) <
                glms_vec2_distance2(hex_centre(map, nearest), at))
            nearest = tile;
    return nearest;
}

/* Frees the route. */
static void follow(RiverLayout *layout, RiverRoute *route)
{
    TileList path = {0};
    int start = nearest_passable(&layout->search, route->points.items[0]);
    LIST_PUSH(&path, start);
    for (int i = 1; i < route->points.count; i++) {
        course_search_from_end(&layout->search, &path);
        course_approach(&path, &layout->search, route->guidance, route->points.items[i]);
    }
    course_add(layout, &path, route->head_flow);
    LIST_FREE(&path);
    LIST_FREE(&route->points);
}

static bool is_by_water(const RiverLayout *layout, vec2s at)
{
    const Land *land = layout->land;
    int tile = hex_at(&land->map, at);
    return layout->crowded[tile] || land->tiles[tile].layers[LAYER_SHORE] < land->map.size;
}

void course_lay_planned(RiverLayout *layout, const Course *course, int head_flow)
{
    const Land *land = layout->land;
    if (course->count < 1)
        return;
    vec2s first = xy_of(course->items[0]);
    vec2s second = xy_of(course->items[MIN(1, course->count - 1)]);
    vec2s last = xy_of(course->items[course->count - 1]);
    vec2s before_last = xy_of(course->items[MAX(0, course->count - 2)]);
    RiverRoute route = {
        .guidance = {.leeway = 7 * land->grain, .pull = 2.5F * EASY_GOING / land->grain}};
    if (is_water(land, hex_at(&land->map, first))) {
        route.head_flow = head_flow;
    } else if (!area_holds(land->settled, first)) {
        route.head_flow = head_flow;
        LIST_PUSH(&route.points, course_border_beyond(land, first, xy_towards(second, first)));
    }
    for (int i = 0; i < course->count; i++)
        LIST_PUSH(&route.points, xy_of(course->items[i]));
    if (!is_by_water(layout, last))
        LIST_PUSH(&route.points, course_border_beyond(land, last, xy_towards(before_last, last)));
    follow(layout, &route);
}

/* The tile near the middle of the graph that has the most room for a river. */
static vec2s heartland(const RiverLayout *layout)
{
    const Land *land = layout->land;
    vec2s middle = land->anchor;
    vec2s best = middle;
    float least = INFINITY;
    for (int tile = 0; tile < land->map.count; tile++) {
        vec2s at = hex_centre(&land->map, tile);
        float cost =
            (float)layout->search.costs[tile] / EASY_GOING + 2 * glms_vec2_distance(at, middle);
        if (layout->search.costs[tile] != IMPASSABLE && cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

void course_lay_main(RiverLayout *layout)
{
    enum { HEAD_FLOW = 22 };
    const Land *land = layout->land;
    Random random = random_stream(land->seed, STREAM_MAIN_RIVER);
    vec2s basin = land->basin;
    vec2s middle = heartland(layout);
    float stray = land->form->relief.climb > 0 ? 0.3F : 0.9F; /* It must come down a range. */
    vec2s upstream = xy_towards(basin, middle);
    upstream = xy_moved(upstream, xy_beside(upstream), random_between(&random, -stray, stray));
    RiverRoute route = {.guidance = {.leeway = glms_vec2_norm(area_size(land->bounds)),
                                     .pull = 0.25F * EASY_GOING / land->grain},
                        .head_flow = HEAD_FLOW};
    LIST_PUSH(&route.points, course_border_beyond(land, middle, upstream));
    LIST_PUSH(&route.points, middle);
    LIST_PUSH(&route.points, basin);
    if (!is_water(land, hex_at(&land->map, basin)))
        LIST_PUSH(&route.points, course_border_beyond(land, basin, xy_towards(middle, basin)));
    follow(layout, &route);
}
