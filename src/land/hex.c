#include "land/hex.h"

#include "base/memory.h"

#define ROOT_3 1.7320508F
#define ROW_SPACING 1.5F

static const Axial STEPS[HEX_SIDES] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};

/* Odd rows sit half a tile to the right. */
static float row_shift(int row)
{
    return row % 2 ? 0.5F : 0;
}

static int half_rounded_down(int row)
{
    return (row - (row % 2 != 0)) / 2;
}

float hex_pitch(const HexMap *map)
{
    return map->size * ROOT_3;
}

HexMap hex_map_covering(MapArea area, float size)
{
    enum { SPARE = 2 };
    HexMap map = {.size = size};
    map.first_column = floor_int(area.low.x / hex_pitch(&map)) - SPARE;
    map.first_row = floor_int(area.low.y / (size * ROW_SPACING)) - SPARE;
    map.columns = floor_int(area.high.x / hex_pitch(&map)) + SPARE + 2 - map.first_column;
    map.rows = floor_int(area.high.y / (size * ROW_SPACING)) + SPARE + 2 - map.first_row;
    map.count = map.columns * map.rows;
    return map;
}

static int nearest_tile(const HexMap *map, int column, int row)
{
    return CLAMP(row - map->first_row, 0, map->rows - 1) * map->columns +
           CLAMP(column - map->first_column, 0, map->columns - 1);
}

Axial hex_axial(const HexMap *map, int tile)
{
    int row = map->first_row + tile / map->columns;
    return (Axial){map->first_column + tile % map->columns - half_rounded_down(row), row};
}

vec2s hex_centre(const HexMap *map, int tile)
{
    Axial axial = hex_axial(map, tile);
    return VEC2(hex_pitch(map) * ((float)axial.q + (float)axial.r / 2),
                map->size * ROW_SPACING * (float)axial.r);
}

int hex_at(const HexMap *map, vec2s at)
{
    float x = at.x / hex_pitch(map);
    float y = at.y / (map->size * ROW_SPACING);
    int tile = NO_TILE;
    float least = INFINITY;
    for (int row = floor_int(y); row <= floor_int(y) + 1; row++) {
        int column = floor_int(x - row_shift(row) + 0.5F);
        float distance = glms_vec2_norm2(
            VEC2((x - row_shift(row) - (float)column) * ROOT_3, (y - (float)row) * ROW_SPACING));
        if (distance < least) {
            least = distance;
            tile = nearest_tile(map, column, row);
        }
    }
    return tile;
}

static float fold(float value, int first, int count, float spacing)
{
    float low = (float)first * spacing;
    float span = (float)(count - 1) * spacing;
    return value >= low && value <= low + span ? value
                                               : low + fabsf(remainderf(value - low, 2 * span));
}

vec2s hex_fold(const HexMap *map, vec2s at)
{
    return VEC2(fold(at.x, map->first_column, map->columns, hex_pitch(map)),
                fold(at.y, map->first_row, map->rows, map->size * ROW_SPACING));
}

int hex_neighbour(const HexMap *map, int tile, int side)
{
    Axial axial = hex_axial(map, tile);
    int r = axial.r + STEPS[side].r;
    int column = axial.q + STEPS[side].q + half_rounded_down(r) - map->first_column;
    int row = r - map->first_row;
    bool inside = column >= 0 && column < map->columns && row >= 0 && row < map->rows;
    return inside ? row * map->columns + column : NO_TILE;
}

vec2s hex_side_normal(int side)
{
    return VEC2((float)STEPS[side].q + (float)STEPS[side].r / 2, (float)STEPS[side].r * ROOT_3 / 2);
}

int hex_side_towards(const HexMap *map, int from, int to)
{
    Axial a = hex_axial(map, from);
    Axial b = hex_axial(map, to);
    for (int side = 0; side < HEX_SIDES; side++)
        if (b.q - a.q == STEPS[side].q && b.r - a.r == STEPS[side].r)
            return side;
    return NO_SIDE;
}

bool hex_on_border(const HexMap *map, int tile)
{
    int column = tile % map->columns;
    int row = tile / map->columns;
    return column == 0 || row == 0 || column == map->columns - 1 || row == map->rows - 1;
}

static void pull_down(const HexMap *map, float *values, int tile, int first_side, float step)
{
    for (int side = first_side; side < first_side + HEX_SIDES / 2; side++) {
        int next = hex_neighbour(map, tile, side % HEX_SIDES);
        if (next != NO_TILE)
            values[tile] = MIN(values[tile], values[next] + step);
    }
}

void hex_spread(const HexMap *map, float *values, float step)
{
    enum { NORTH_EAST = 1, SOUTH_WEST = 4 };
    for (int tile = 0; tile < map->count; tile++)
        pull_down(map, values, tile, NORTH_EAST, step);
    for (int tile = map->count - 1; tile >= 0; tile--)
        pull_down(map, values, tile, SOUTH_WEST, step);
}

void hex_blur(const HexMap *map, float *values)
{
    const float own_weight = 3;
    float *before = memory_copy(values, (size_t)map->count, sizeof *values);
    for (int tile = 0; tile < map->count; tile++) {
        float sum = before[tile] * own_weight;
        for (int side = 0; side < HEX_SIDES; side++) {
            int next = hex_neighbour(map, tile, side);
            sum += before[next == NO_TILE ? tile : next];
        }
        values[tile] = sum / (own_weight + HEX_SIDES);
    }
    free(before);
}

/* A quadratic B-spline over three whole positions. Returns the first of them. */
static int spline(float position, float weights[3])
{
    int middle = floor_int(position + 0.5F);
    float t = position - (float)middle;
    weights[0] = (0.5F - t) * (0.5F - t) / 2;
    weights[1] = 0.75F - t * t;
    weights[2] = (0.5F + t) * (0.5F + t) / 2;
    return middle - 1;
}

void hex_blend(const HexMap *map, vec2s at, HexBlend *blend)
{
    float down[3];
    int top = spline(at.y / (map->size * ROW_SPACING), down);
    for (int j = 0; j < 3; j++) {
        float across[3];
        int left = spline(at.x / hex_pitch(map) - row_shift(top + j), across);
        for (int i = 0; i < 3; i++) {
            blend->tiles[j * 3 + i] = nearest_tile(map, left + i, top + j);
            blend->weights[j * 3 + i] = down[j] * across[i];
        }
    }
}
