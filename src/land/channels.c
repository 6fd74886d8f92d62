/* From the rivers' tiles to smooth water. Arrays of crossings are indexed by the tile that the
 * water leaves. */

#include "land/internal.h"
#include "land/river_piece.h"

static float radius_of_flow(int flow)
{
    const float widest = 0.62F;
    return fminf(0.07F + 0.043F * sqrtf((float)flow), widest);
}

/* A river only ever joins an older one, so the newest are summed first. */
static void widen(const Land *land, SideCrossing *crossings)
{
    int *joining = NEW_ARRAY(int, land->map.count);
    for (int r = land->rivers.count - 1; r >= 0; r--) {
        const River *river = &land->rivers.items[r];
        int flow = river->head_flow;
        for (int i = 0; i < river->tiles.count - 1; i++) {
            flow += 1 + joining[river->tiles.items[i]];
            crossings[river->tiles.items[i]].radius = radius_of_flow(flow);
        }
        joining[river->tiles.items[river->tiles.count - 1]] += flow;
    }
    free(joining);
}

static vec2s middle_of_outflow(const Land *land, int tile)
{
    return xy_moved(hex_centre(&land->map, tile), hex_side_normal(land->tiles[tile].outflow),
                    hex_pitch(&land->map) / 2);
}

/* Where a river is as it leaves its tile i, which may be one before its first, or its last. */
static vec2s waypoint(const Land *land, const TileList *tiles, const SideCrossing *crossings, int i)
{
    int tile = tiles->items[MAX(i, 0)];
    bool crosses = i >= 0 && land->tiles[tile].outflow != NO_SIDE;
    return crosses ? crossings[tile].at : hex_centre(&land->map, tile);
}

/* Moves a crossing along its side towards a point, unless that would crowd a vertex. */
static void slide(const Land *land, int tile, SideCrossing *crossing, vec2s towards)
{
    const float room_enough = LARGEST_RING + 0.8F;
    float limit = 0.46F * land->map.size;
    vec2s normal = hex_side_normal(land->tiles[tile].outflow);
    vec2s side = xy_beside(normal);
    vec2s middle = middle_of_outflow(land, tile);
    float offset = glms_vec2_dot(glms_vec2_sub(towards, middle), side);
    vec2s at = xy_moved(middle, side, CLAMP(offset, -limit, limit));
    if (strokes_distance(&land->vertices, at) >=
        fminf(room_enough, strokes_distance(&land->vertices, crossing->at)))
        crossing->at = at;
}

/* A river that follows a river way keeps to the middle of it, so that the two have one bank. */
static vec2s on_boat_path(const Land *land, vec2s at)
{
    const float snap = 0.5F;
    const int *near = NULL;
    vec2s best = at;
    float least = snap;
    for (int i = strokes_near(&land->waterways, at, &near) - 1; i >= 0; i--) {
        const Stroke *reach = &land->waterways.list.items[near[i]];
        if (stroke_distance(reach, at) < least) {
            least = stroke_distance(reach, at);
            best = glms_vec2_lerp(reach->a, reach->b, stroke_along(reach, at));
        }
    }
    return best;
}

/* Eases the kinks that the hexagons leave, and sways the straights. */
static void relax(const Land *land, const TileList *tiles, SideCrossing *crossings)
{
    enum { ROUNDS = 6 };
    const float sway = 0.3F * land->grain;
    for (int i = 0; i < tiles->count - 1; i++)
        crossings[tiles->items[i]].at = middle_of_outflow(land, tiles->items[i]);
    for (int round = 0; round <= ROUNDS; round++) {
        for (int i = 0; i < tiles->count - 1; i++) {
            SideCrossing *crossing = &crossings[tiles->items[i]];
            vec2s before = waypoint(land, tiles, crossings, i - 1);
            vec2s after = waypoint(land, tiles, crossings, i + 1);
            vec2s between = glms_vec2_lerp(before, after, 0.5F);
            crossing->heading = xy_towards(before, after);
            float bend =
                sway * noise(stream_seed(land, STREAM_MEANDER), between, 2.8F * land->grain);
            if (round < ROUNDS)
                slide(land, tiles->items[i], crossing,
                      xy_moved(between, xy_beside(crossing->heading), bend));
            if (round == ROUNDS - 1)
                crossing->at = on_boat_path(land, crossing->at);
        }
    }
}

/* A river that rises beside a lake flows out of it. */
static void place_spring(const Land *land, int tile, RiverPiece *piece)
{
    static const int TURNS[] = {3, 2, 4};
    piece->source_radius = piece->crossings[piece->outflow].radius / 2;
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        int behind = hex_neighbour(&land->map, tile, (piece->outflow + TURNS[i]) % HEX_SIDES);
        if (behind != NO_TILE && is_water(land, behind)) {
            piece->source = hex_centre(&land->map, behind);
            piece->source_radius = piece->crossings[piece->outflow].radius;
            return;
        }
    }
}

static RiverPiece piece_of(const Land *land, int tile, const SideCrossing *crossings)
{
    RiverPiece piece = {.sides = land->tiles[tile].river,
                        .outflow = land->tiles[tile].outflow,
                        .source = hex_centre(&land->map, tile)};
    for (int side = 0; side < HEX_SIDES; side++)
        if (piece.sides >> side & 1)
            piece.crossings[side] =
                crossings[side == piece.outflow ? tile : hex_neighbour(&land->map, tile, side)];
    if (piece.outflow != NO_SIDE)
        place_spring(land, tile, &piece);
    return piece;
}

void channels_shape(Land *land)
{
    const float reach = 1.2F;
    SideCrossing *crossings = NEW_ARRAY(SideCrossing, land->map.count);
    widen(land, crossings);
    for (int r = 0; r < land->rivers.count; r++)
        relax(land, &land->rivers.items[r].tiles, crossings);
    for (int tile = 0; tile < land->map.count; tile++) {
        if (land->tiles[tile].river) {
            RiverPiece piece = piece_of(land, tile, crossings);
            river_piece_draw(&piece, &land->channels.list);
        }
    }
    land->tile_channels = land->channels.list.count;
    for (int r = 0; land->river_width > 0 && r < land->great_rivers; r++)
        great_river_widen(land, &land->rivers.items[r], crossings);
    free(crossings);
    for (int i = 0; i < land->waterways.list.count; i++)
        LIST_PUSH(&land->channels.list, land->waterways.list.items[i]);
    strokes_index(&land->channels, land->bounds, land->grain, reach);
}
