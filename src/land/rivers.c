#include "land/rivers.h"

#include "land/internal.h"
#include "land/work.h"

static bool touches(const Land *land, int a, int b)
{
    return hex_side_towards(&land->map, a, b) != NO_SIDE;
}

int river_to_join(const Land *land, int tile)
{
    for (int side = 0; side < HEX_SIDES; side++) {
        int join = hex_neighbour(&land->map, tile, side);
        if (join == NO_TILE || !land->tiles[join].river || is_water(land, join))
            continue;
        /* Of those it touches, the farthest downstream: any other would turn the water back. */
        while (land->tiles[join].outflow != NO_SIDE) {
            int next = hex_neighbour(&land->map, join, land->tiles[join].outflow);
            if (!touches(land, tile, next))
                break;
            join = next;
        }
        return join;
    }
    return NO_TILE;
}

bool river_is_by(const Land *land, int tile)
{
    return land->tiles[tile].river || river_to_join(land, tile) != NO_TILE;
}

/* Cuts the bed down through whatever rises in its way, then makes every step a descent. */
static void carve(Land *land, const TileList *path)
{
    enum { BED_DEPTH = 25 };
    int height = INT32_MAX;
    for (int i = 0; i < path->count - 1; i++) {
        Tile *tile = &land->tiles[path->items[i]];
        height = MIN(height, tile->height - BED_DEPTH);
        tile->height = MAX(height, WATER_LEVEL + 1);
    }
    Tile *end = &land->tiles[path->items[path->count - 1]];
    if (!end->river && end->terrain != TERRAIN_WATER)
        end->height = MAX(MIN(height, end->height), WATER_LEVEL + 1);
    for (int i = path->count - 2; i >= 0; i--) {
        Tile *tile = &land->tiles[path->items[i]];
        tile->height = MAX(tile->height, land->tiles[path->items[i + 1]].height + 1);
    }
}

static void crowd_around(RiverLayout *layout, int tile)
{
    enum { RINGS = 3 };
    const HexMap *map = &layout->land->map;
    layout->crowded[tile] = true;
    for (int side = 0; side < HEX_SIDES; side++) {
        int spoke = tile;
        for (int out = 1; out <= RINGS && spoke != NO_TILE; out++) {
            spoke = hex_neighbour(map, spoke, side);
            int near = spoke;
            for (int round = out; round <= RINGS && near != NO_TILE; round++) {
                layout->crowded[near] = true;
                near = hex_neighbour(map, near, (side + 1) % HEX_SIDES);
            }
        }
    }
}

void river_add(RiverLayout *layout, TileList *path, int head_flow)
{
    Land *land = layout->land;
    int *tiles = path->items;
    int count = path->count;
    path->count = 0;
    /* Joining a river at its mouth can leave a hook. */
    for (; count > 2 && touches(land, tiles[count - 3], tiles[count - 1]); count--)
        tiles[count - 2] = tiles[count - 1];
    int cut = layout->strict ? MAX(0, count - layout->budget) : 0;
    int length = count - cut;
    if (length < SHORTEST_RIVER)
        return;
    River river = {{memory_copy(tiles + cut, (size_t)length, sizeof *tiles), length, length},
                   cut ? 0 : head_flow};
    carve(land, &river.tiles);
    for (int i = cut; i < count - 1; i++) {
        int side = hex_side_towards(&land->map, tiles[i], tiles[i + 1]);
        land->tiles[tiles[i]].outflow = (int8_t)side;
        land->tiles[tiles[i]].river |= 1U << side;
        land->tiles[tiles[i + 1]].river |= 1U << hex_opposite(side);
        crowd_around(layout, tiles[i]);
    }
    layout->budget -= river.tiles.count;
    LIST_PUSH(&land->rivers, river);
}

/* The great river is made of whatever stretches are laid first. */
static void note_great_river(Land *land)
{
    if (land->great_rivers == 0)
        land->great_rivers = land->rivers.count;
}

void rivers_prepare(Land *land)
{
    int budget = land->work->plan->river_budget;
    land->work->rivers = (RiverLayout){
        .land = land,
        .search = cost_search_create(land),
        .budget = budget == BUDGET_AUTOMATIC
                      ? land->map.count / land->form->water.tiles_per_river_tile
                      : budget,
        .crowded = NEW_ARRAY(bool, land->map.count),
    };
}

void rivers_price_tile(Land *land, int tile)
{
    land->work->rivers.search.costs[tile] = cost_for_rivers(land, tile);
}

void rivers_lay(Land *land, const Level *level)
{
    enum { GREAT_RIVER_FLOW = 70, LESSER_RIVER_FLOW = 14 };
    const LandPlan *plan = &level->land;
    RiverLayout *layout = &land->work->rivers;
    waterways_lay(layout, level);
    note_great_river(land);
    /* Authors often trace their river ways too. */
    layout->drops_twins = land->boat_paths.count > 0;
    for (int i = 0; i < plan->rivers.count; i++) {
        course_lay_planned(layout, &plan->rivers.items[i],
                           i == 0 ? GREAT_RIVER_FLOW : LESSER_RIVER_FLOW);
        note_great_river(land);
    }
    layout->drops_twins = false;
    fords_lay(layout);
    layout->strict = plan->river_budget != BUDGET_AUTOMATIC;
    if (plan->rivers.count == 0 && land->rivers.count == 0)
        course_lay_main(layout);
    note_great_river(land);
}

void rivers_add_tributaries(Land *land)
{
    tributaries_lay(&land->work->rivers);
}
