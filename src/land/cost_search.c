#include "land/cost_search.h"

#include "land/internal.h"
#include "land/rivers.h"

int cost_for_rivers(const Land *land, int tile)
{
    const float ridge_cost = 3;
    const float knoll_cost = 4.5F;
    const float road_cost = 7;
    const float vertex_cost = 7;
    const float shore_cost = 5;
    const float border_cost = 30;
    vec2s at = hex_centre(&land->map, tile);
    float room = strokes_distance(&land->vertices, at) - (land->map.size * 1.35F + 1);
    if (room < 0)
        return IMPASSABLE;
    const Tile *ground = &land->tiles[tile];
    /* The lines where noise crosses zero run on without end, as valleys do. */
    float ridge = fabsf(noise(stream_seed(land, STREAM_VALLEYS), at, 9 * land->grain));
    float knoll =
        ramp(-0.2F, 0.5F, noise(stream_seed(land, STREAM_KNOLLS), at, 3.6F * land->grain));
    float cost = 0.2F + ridge_cost * ridge + knoll_cost * knoll + (float)ground->height / 1000 +
                 road_cost * ramp(1.7F, 0.5F, ground->layers[LAYER_REMOTENESS] / land->grain) +
                 vertex_cost * ramp(1, 0, room) +
                 shore_cost * ramp(2.5F, 0, ground->layers[LAYER_SHORE] / land->grain) +
                 (is_water(land, tile) || hex_on_border(&land->map, tile) ? border_cost : 0);
    return (int)(cost * EASY_GOING);
}

CostSearch cost_search_create(const Land *land)
{
    return (CostSearch){.land = land,
                        .costs = NEW_ARRAY(int, land->map.count),
                        .drains_to = NEW_ARRAY(int, land->map.count),
                        .is_reached = NEW_ARRAY(bool, land->map.count)};
}

void cost_search_free(CostSearch *search)
{
    free(search->costs);
    free(search->drains_to);
    free(search->is_reached);
    LIST_FREE(&search->reached);
    LIST_FREE(&search->queue);
}

void cost_search_reset(CostSearch *search)
{
    for (int i = 0; i < search->reached.count; i++)
        search->is_reached[search->reached.items[i]] = false;
    search->reached.count = 0;
    search->queue.count = 0;
    search->pull = 0;
    search->shuns_rivers = false;
}

static void reach(CostSearch *search, int tile, int from, uint64_t cost)
{
    search->is_reached[tile] = true;
    search->drains_to[tile] = from;
    LIST_PUSH(&search->reached, tile);
    heap_push(&search->queue, cost << 32 | (uint64_t)tile);
}

void cost_search_add_source(CostSearch *search, int tile, int cost)
{
    reach(search, tile, NO_TILE, (uint64_t)cost);
}

void cost_search_bar(CostSearch *search, int tile)
{
    if (tile == NO_TILE || search->is_reached[tile])
        return;
    search->is_reached[tile] = true;
    LIST_PUSH(&search->reached, tile);
}

static int guided_cost(const CostSearch *search, int tile)
{
    int cost =
        search->shuns_rivers && river_is_by(search->land, tile) ? IMPASSABLE : search->costs[tile];
    if (search->pull <= 0 || cost == IMPASSABLE)
        return cost;
    float outside = stroke_distance(&search->guide, hex_centre(&search->land->map, tile));
    return outside > 0 ? IMPASSABLE
                       : cost + (int)((outside + search->guide.radius_a) * search->pull);
}

int cost_search_next(CostSearch *search)
{
    if (search->queue.count == 0)
        return NO_TILE;
    uint64_t key = heap_pop(&search->queue);
    int tile = (int)(uint32_t)key;
    for (int side = 0; side < HEX_SIDES; side++) {
        int next = hex_neighbour(&search->land->map, tile, side);
        if (next == NO_TILE || search->is_reached[next])
            continue;
        int cost = guided_cost(search, next);
        if (cost != IMPASSABLE)
            reach(search, next, tile, (key >> 32) + (uint64_t)cost);
    }
    return tile;
}
