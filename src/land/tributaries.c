/* Rivers that follow the drainage of the whole map, longest first. */

#include "land/internal.h"
#include "land/rivers.h"

/* For each tile of water, the size of its lake. Returns the largest. */
static int measure_lakes(const Land *land, int *sizes)
{
    int largest = 0;
    bool *seen = NEW_ARRAY(bool, land->map.count);
    TileList lake = {0};
    for (int first = 0; first < land->map.count; first++) {
        lake_gather(land, first, seen, &lake);
        for (int i = 0; i < lake.count; i++)
            sizes[lake.items[i]] = lake.count;
        largest = MAX(largest, lake.count);
    }
    LIST_FREE(&lake);
    free(seen);
    return largest;
}

/* Outlets far from the opening view flood late, which draws the rivers to where they are seen. */
static int lateness(const Land *land, int tile)
{
    const float per_unit = 1.5F * EASY_GOING;
    vec2s offset = glms_vec2_sub(hex_centre(&land->map, tile), land->anchor);
    return (int)(glms_vec2_norm(offset) / land->grain * per_unit);
}

/* The outlets are the rivers and the great lakes. Rivers go round ponds. */
static void search_from_outlets(RiverLayout *layout)
{
    enum { GREAT_LAKE_SHARE = 2, CROWDING_COST = 3 * EASY_GOING };
    const Land *land = layout->land;
    CostSearch *search = &layout->search;
    int *lake_sizes = NEW_ARRAY(int, land->map.count);
    int largest = measure_lakes(land, lake_sizes);
    cost_search_reset(search);
    for (int tile = 0; tile < land->map.count; tile++) {
        if (is_water(land, tile) ? lake_sizes[tile] * GREAT_LAKE_SHARE > largest
                                 : land->tiles[tile].river != 0)
            cost_search_add_source(search, tile, lateness(land, tile) + search->costs[tile]);
        else if (is_water(land, tile))
            search->costs[tile] = IMPASSABLE;
        else if (layout->crowded[tile] && search->costs[tile] != IMPASSABLE)
            search->costs[tile] += CROWDING_COST;
    }
    free(lake_sizes);
    if (search->reached.count == 0)
        cost_search_add_source(search, 0, 0);
    while (cost_search_next(search) != NO_TILE)
        continue;
}

static void queue_branch(Heap *branches, int length, int spring)
{
    if (length >= SHORTEST_RIVER)
        heap_push(branches, (uint64_t)(INT32_MAX - length) << 32 | (uint64_t)spring);
}

/* Splits the drainage tree into branches: at each fork the longer arm keeps the stem. */
static Heap longest_branches(const CostSearch *search)
{
    int *lengths = NEW_ARRAY(int, search->land->map.count);
    int *springs = NEW_ARRAY(int, search->land->map.count);
    Heap branches = {0};
    for (int i = search->reached.count - 1; i >= 0; i--) {
        int tile = search->reached.items[i];
        int below = search->drains_to[tile];
        int length = lengths[tile] + 1;
        int spring = lengths[tile] ? springs[tile] : tile;
        if (below == NO_TILE || length <= lengths[below]) {
            queue_branch(&branches, length, spring);
        } else {
            queue_branch(&branches, lengths[below], springs[below]);
            lengths[below] = length;
            springs[below] = spring;
        }
    }
    free(springs);
    free(lengths);
    return branches;
}

/* Follows the drainage down until it meets a river or an outlet. No spring rises by a road. */
static void trace(const RiverLayout *layout, int spring, TileList *path)
{
    const Land *land = layout->land;
    path->count = 0;
    for (int tile = spring; tile != NO_TILE; tile = layout->search.drains_to[tile]) {
        if (land->tiles[tile].river && path->count == 0)
            return;
        if (path->count == 0 && land->tiles[tile].layers[LAYER_REMOTENESS] < 2 * land->map.size)
            continue;
        LIST_PUSH(path, tile);
        int join = is_water(land, tile) ? NO_TILE : river_to_join(land, tile);
        if (join != NO_TILE) {
            LIST_PUSH(path, join);
            return;
        }
    }
}

/* Whether a path keeps most of its promised length, and keeps away from other rivers. */
static bool is_worthy(const RiverLayout *layout, const TileList *path, int promised)
{
    enum { JOINING_TILES = 5 };
    int crowded = 0;
    for (int i = 0; i < path->count - JOINING_TILES; i++)
        crowded += layout->crowded[path->items[i]];
    return path->count * 4 >= promised * 3 && crowded * 6 <= path->count;
}

static void lay_branches(RiverLayout *layout, bool choosy)
{
    Heap branches = longest_branches(&layout->search);
    TileList path = {0};
    while (branches.count > 0 && layout->budget >= SHORTEST_RIVER) {
        uint64_t key = heap_pop(&branches);
        trace(layout, (int)(uint32_t)key, &path);
        if (!choosy || is_worthy(layout, &path, INT32_MAX - (int)(key >> 32)))
            river_add(layout, &path, 0);
    }
    LIST_FREE(&path);
    LIST_FREE(&branches);
}

void tributaries_lay(RiverLayout *layout)
{
    search_from_outlets(layout);
    lay_branches(layout, true);
    if (layout->strict)
        lay_branches(layout, false);
}
