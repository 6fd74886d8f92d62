/* Rivers that begin with the stretch that a level's edges need, and are then grown both ways. */

#include "land/internal.h"
#include "land/rivers.h"

static int end_of(const TileList *path)
{
    return path->items[path->count - 1];
}

void routing_reverse(TileList *path)
{
    for (int i = 0, j = path->count - 1; i < j; i++, j--) {
        int tile = path->items[i];
        path->items[i] = path->items[j];
        path->items[j] = tile;
    }
}

void routing_search_on(CostSearch *search, const TileList *path)
{
    cost_search_reset(search);
    cost_search_add_source(search, end_of(path), 0);
    for (int i = 0; i < path->count - 1; i++) {
        cost_search_bar(search, path->items[i]);
        for (int side = 0; side < HEX_SIDES; side++)
            cost_search_bar(search, hex_neighbour(&search->land->map, path->items[i], side));
    }
}

/* The tile under a point or, if a vertex is too near, the nearest beside it. May be NO_TILE. */
static int passable_at(const CostSearch *search, vec2s at)
{
    const HexMap *map = &search->land->map;
    int middle = hex_at(map, at);
    int best = NO_TILE;
    float least = INFINITY;
    for (int side = 0; side <= HEX_SIDES; side++) {
        int tile = side < HEX_SIDES ? hex_neighbour(map, middle, side) : middle;
        if (tile != NO_TILE && search->costs[tile] != IMPASSABLE &&
            glms_vec2_distance(hex_centre(map, tile), at) < least) {
            least = glms_vec2_distance(hex_centre(map, tile), at);
            best = tile;
        }
    }
    return best;
}

void routing_pass(RiverLayout *layout, TileList *path, vec2s at)
{
    const Land *land = layout->land;
    RiverGuidance close = {.leeway = 4 * land->grain, .pull = 20 * EASY_GOING / land->grain};
    int tile = passable_at(&layout->search, at);
    if (tile == NO_TILE)
        return;
    if (path->count == 0)
        LIST_PUSH(path, tile);
    course_search_from_end(&layout->search, path);
    course_approach(path, &layout->search, close, hex_centre(&land->map, tile));
}

vec2s routing_heading(const HexMap *map, const TileList *path)
{
    enum { TILES_BACK = 4 };
    return xy_towards(hex_centre(map, path->items[MAX(0, path->count - 1 - TILES_BACK)]),
                      hex_centre(map, end_of(path)));
}

/* Goes on towards a point, touching neither itself nor another river. */
static void wander_to(RiverLayout *layout, TileList *path, vec2s target)
{
    float grain = layout->land->grain;
    routing_search_on(&layout->search, path);
    layout->search.shuns_rivers = true;
    course_approach(path, &layout->search,
                    (RiverGuidance){.leeway = 12 * grain, .pull = 0.5F * EASY_GOING / grain},
                    target);
}

/* Returns whether the river comes from a lake or from beyond the map, and so is full already. */
static bool find_source(RiverLayout *layout, TileList *path, RiverRank rank)
{
    const float brook_length = 11;
    const Land *land = layout->land;
    routing_reverse(path);
    vec2s head = hex_centre(&land->map, end_of(path));
    vec2s heading = routing_heading(&land->map, path);
    wander_to(layout, path,
              rank == RIVER_BROOK ? xy_moved(head, heading, brook_length * land->grain)
                                  : course_border_beyond(land, head, heading));
    bool full = is_water(land, end_of(path)) || hex_on_border(&land->map, end_of(path));
    routing_reverse(path);
    return full;
}

static void find_mouth(RiverLayout *layout, TileList *path, RiverRank rank)
{
    const Land *land = layout->land;
    vec2s basin = land->basin;
    vec2s tail = hex_centre(&land->map, end_of(path));
    vec2s heading = routing_heading(&land->map, path);
    bool basin_ahead = glms_vec2_dot(xy_towards(tail, basin), heading) > 0.5F &&
                       is_water(land, hex_at(&land->map, basin));
    if (rank != RIVER_BROOK && !layout->crowded[end_of(path)])
        wander_to(layout, path, basin_ahead ? basin : course_border_beyond(land, tail, heading));
    routing_search_on(&layout->search, path);
    course_run_out(path, &layout->search);
}

void routing_finish(RiverLayout *layout, TileList *path, RiverRank rank)
{
    static const int FLOWS[] = {[RIVER_BROOK] = 14, [RIVER_GREAT] = 50, [RIVER_NAVIGABLE] = 170};
    if (path->count == 0)
        return;
    course_cut_corners(path, &layout->land->map);
    bool full = find_source(layout, path, rank);
    find_mouth(layout, path, rank);
    course_add(layout, path, full ? FLOWS[rank] : 0);
}
