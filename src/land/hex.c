#include "land/hex.h"

#include "base/memory.h"

#define ROOT_3 1.7320508F
#define ROW_SPACING 1.5F

static const Axial STEPS[HEX_SIDES] = {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}};

/* Odd rows sit half a tile to the right. */
static float row_shift(int row)
{
    return 0.5F * (float)(row & 1);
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
    int above = floor_int(y);
    int columns[2];
    float distances[2];
    for (int i = 0; i < 2; i++) {
        float shifted = x - row_shift(above + i);
        columns[i] = floor_int(shifted + 0.5F);
        distances[i] = glms_vec2_norm2(
            VEC2((shifted - (float)columns[i]) * ROOT_3, (y - (float)(above + i)) * ROW_SPACING));
    }
    int nearer = distances[1] < distances[0];
    return nearest_tile(map, columns[nearer], above + nearer);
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
    int row = tile / map->columns;
    int odd = (map->first_row + row) % 2 != 0;
    int column =
        tile % map->columns + STEPS[side].q + (odd ? STEPS[side].r > 0 : -(STEPS[side].r < 0));
    row += STEPS[side].r;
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

void hex_tiles_near(const HexMap *map, vec2s at, float radius, TileList *tiles)
{
    float row_height = map->size * ROW_SPACING;
    tiles->count = 0;
    for (int row = floor_int((at.y - radius) / row_height) + 1;
         (float)row * row_height < at.y + radius; row++) {
        float down = (float)row * row_height - at.y;
        float half = sqrtf(MAX(radius * radius - down * down, 0)) / hex_pitch(map);
        float middle = at.x / hex_pitch(map) - row_shift(row);
        for (int column = floor_int(middle - half) + 1; (float)column < middle + half; column++)
            LIST_PUSH(tiles, nearest_tile(map, column, row));
    }
}

float *hex_values(const HexMap *map, float value)
{
    float *values = NEW_ARRAY(float, map->count);
    for (int tile = 0; tile < map->count; tile++)
        values[tile] = value;
    return values;
}

static void pull_down(float *values, float *carried, int tile, int from, float step)
{
    if (values[from] + step >= values[tile])
        return;
    values[tile] = values[from] + step;
    if (carried)
        carried[tile] = carried[from];
}

/* Visits every tile, forwards if `way` is 1 and backwards if it is -1. Each takes from the three
 * neighbours that were visited before it. */
static void sweep(const HexMap *map, float *values, HexSteps steps, float *carried, int way)
{
    float between_rows = way > 0 ? steps.southwards : steps.northwards;
    for (int j = 0; j < map->rows; j++) {
        int row = way > 0 ? j : map->rows - 1 - j;
        int shift = (map->first_row + row) % 2 != 0;
        for (int i = 0; i < map->columns; i++) {
            int column = way > 0 ? i : map->columns - 1 - i;
            int tile = row * map->columns + column;
            if (i > 0)
                pull_down(values, carried, tile, tile - way, steps.sideways);
            for (int other = column + shift - 1; j > 0 && other <= column + shift; other++)
                if (other >= 0 && other < map->columns)
                    pull_down(values, carried, tile, (row - way) * map->columns + other,
                              between_rows);
        }
    }
}

void hex_spread_unevenly(const HexMap *map, float *values, HexSteps steps, float *carried)
{
    sweep(map, values, steps, carried, 1);
    sweep(map, values, steps, carried, -1);
}

void hex_spread(const HexMap *map, float *values, float step)
{
    hex_spread_unevenly(map, values,
                        (HexSteps){.northwards = step, .sideways = step, .southwards = step}, NULL);
}

void hex_blur(const HexMap *map, float *values)
{
    const float own_weight = 12;
    float *before = memory_copy(values, (size_t)map->count, sizeof *values);
    for (int row = 1; row < map->rows - 1; row++) {
        int shift = (map->first_row + row) % 2 != 0;
        for (int tile = row * map->columns + 1; tile < (row + 1) * map->columns - 1; tile++) {
            const float *above = before + tile - map->columns + shift;
            const float *below = before + tile + map->columns + shift;
            float around =
                above[-1] + above[0] + before[tile - 1] + before[tile + 1] + below[-1] + below[0];
            values[tile] = (before[tile] * own_weight + around) / (own_weight + HEX_SIDES);
        }
    }
    free(before);
}

/* A quadratic B-spline over three tiles in a line. */
typedef struct {
    int first;
    float weights[3], slopes[3];
} Spline;

static inline Spline spline(float position, float per_unit)
{
    int middle = floor_int(position + 0.5F);
    float t = position - (float)middle;
    return (Spline){
        .first = middle - 1,
        .weights = {(0.5F - t) * (0.5F - t) / 2, 0.75F - t * t, (0.5F + t) * (0.5F + t) / 2},
        .slopes = {(t - 0.5F) * per_unit, -2 * t * per_unit, (t + 0.5F) * per_unit}};
}

void hex_blend(const HexMap *map, vec2s at, HexBlend *blend)
{
    vec2s per_unit = VEC2(1 / hex_pitch(map), 1 / (map->size * ROW_SPACING));
    Spline down = spline(at.y * per_unit.y, per_unit.y);
    /* The first and the last of the three rows are shifted alike. */
    Spline outer = spline(at.x * per_unit.x - row_shift(down.first), per_unit.x);
    Spline inner = spline(at.x * per_unit.x - row_shift(down.first + 1), per_unit.x);
    int column = outer.first - map->first_column;
    int row = down.first - map->first_row;
    bool inside = column > 0 && column + 3 < map->columns && row >= 0 && row + 2 < map->rows;
    for (int j = 0; j < 3; j++) {
        const Spline *across = j == 1 ? &inner : &outer;
        int first = (row + j) * map->columns + across->first - map->first_column;
        for (int i = 0; i < 3; i++) {
            blend->tiles[j * 3 + i] =
                inside ? first + i : nearest_tile(map, across->first + i, down.first + j);
            blend->weights[j * 3 + i] = down.weights[j] * across->weights[i];
            blend->slopes[j * 3 + i] =
                VEC2(down.weights[j] * across->slopes[i], down.slopes[j] * across->weights[i]);
        }
    }
}
