#ifndef LAND_HEX_H
#define LAND_HEX_H

/* A rectangle of pointy-topped hexagons. Tiles are known by their index, row after row. */

#include "base/list.h"
#include "land/plane.h"

enum { HEX_SIDES = 6, NO_TILE = -1, NO_SIDE = -1 };

typedef struct {
    int q, r;
} Axial;

typedef struct {
    float size; /* From centre to corner. */
    int first_column, first_row, columns, rows, count;
} HexMap;

typedef LIST(int) TileList;

/* A map that covers a box with a border to spare. Tile (0, 0) is centred on the origin. */
HexMap hex_map_covering(MapArea area, float size);

/* From one centre to the next. */
float hex_pitch(const HexMap *map);

Axial hex_axial(const HexMap *map, int tile);
vec2s hex_centre(const HexMap *map, int tile);

/* Off the map, a tile of the border. */
int hex_at(const HexMap *map, vec2s at);

/* Mirrors a point beyond the border back onto the map, so that a window of any shape has
 * something to show. */
vec2s hex_fold(const HexMap *map, vec2s at);

/* NO_TILE off the map. Sides count from east through north-east, as in the `world` command. */
int hex_neighbour(const HexMap *map, int tile, int side);
vec2s hex_side_normal(int side);

/* The side of one tile that touches another, or NO_SIDE. */
int hex_side_towards(const HexMap *map, int from, int to);

bool hex_on_border(const HexMap *map, int tile);

static inline int hex_opposite(int side)
{
    return (side + HEX_SIDES / 2) % HEX_SIDES;
}

/* Replaces the list with the tiles whose centres lie within a distance of a point. */
void hex_tiles_near(const HexMap *map, vec2s at, float radius, TileList *tiles);

/* Returns an array that has this value for each tile. The caller frees it. */
float *hex_values(const HexMap *map, float value);

/* Lowers each value to at most a neighbour's plus `step`, which turns seeds into distances. */
void hex_spread(const HexMap *map, float *values, float step);

typedef struct {
    float northwards, sideways, southwards;
} HexSteps;

/* Spreads values with a step that depends on the way that they travel. A tile whose value is
 * lowered also takes its neighbour's entry in `carried`, unless that is NULL. */
void hex_spread_unevenly(const HexMap *map, float *values, HexSteps steps, float *carried);

/* Mixes a little of its neighbours' into each value, except on the border. */
void hex_blur(const HexMap *map, float *values);

enum { HEX_BLEND_TILES = 9 };

/* The tiles near a point, with weights that sum to 1 and change smoothly as it moves. */
typedef struct {
    int tiles[HEX_BLEND_TILES];
    float weights[HEX_BLEND_TILES];
    vec2s slopes[HEX_BLEND_TILES]; /* How fast each weight changes. */
} HexBlend;

void hex_blend(const HexMap *map, vec2s at, HexBlend *blend);

#endif
