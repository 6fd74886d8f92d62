#ifndef LAND_INTERNAL_H
#define LAND_INTERNAL_H

/* The steps that make land, in the order that land_create takes them. Private to this folder. */

#include "base/random.h"
#include "land/land.h"
#include "land/noise.h"

/* Every use of the seed has a stream of its own. */
typedef enum {
    STREAM_RELIEF,
    STREAM_HOLLOWS,
    STREAM_BASIN,
    STREAM_COAST,
    STREAM_VALLEYS,
    STREAM_KNOLLS,
    STREAM_MAIN_RIVER,
    STREAM_MEANDER,
    STREAM_MOISTURE,
    STREAM_WOODS,
    STREAM_BEACHES,
    STREAM_WARP_X,
    STREAM_WARP_Y,
    STREAM_POOLS,
    STREAM_BANKS,
    STREAM_ROADS,
    STREAM_FIELDS,
    STREAM_BOATS,
    STREAM_SITES,
    STREAM_SPECIES,
    STREAM_THICKETS,
    STREAM_DECORATIONS,
} LandStream;

static inline uint32_t stream_seed(const Land *land, LandStream stream)
{
    return (uint32_t)hash_mix(land->seed, stream);
}

/* Noise whose size keeps pace with the tiles. */
static inline float terrain_noise(const Land *land, LandStream stream, vec2s at, float size)
{
    return rough_noise(stream_seed(land, stream), at, size * land->grain);
}

static inline bool is_water(const Land *land, int tile)
{
    return land->tiles[tile].terrain == TERRAIN_WATER;
}

/* Water lies at this height and below, and dry land above it. */
enum { WATER_LEVEL = 200 };

/* Sets heights, water, LAYER_SHORE and LAYER_REMOTENESS. Returns a point in the lake that the
 * main river should make for. */
vec2s lakes_fill(Land *land, const LandPlan *plan);

/* Chooses the rivers' tiles and carves their beds. */
void rivers_lay(Land *land, const Level *level, vec2s basin);

/* Turns the rivers' tiles into strokes. */
void channels_shape(Land *land);

/* Gives dry tiles their terrain, and fills the remaining layers. */
void cover_grow(Land *land);

/* Bridges for roads, and shallows for fords. */
void crossings_build(Land *land);

void clearings_keep(Land *land, const Level *level);
void fields_plough(Land *land, const Level *level);
void boats_launch(Land *land);
void sites_scatter(Land *land);

/* The side of the square that Land.sites fills. */
enum { SITE_PATTERN = 12 };

/* Copies one value for each tile into a layer, and frees the values. */
void layer_adopt(Land *land, LandLayer layer, float *values);

/* To the side of the nearest winding road. */
float road_distance(const Land *land, vec2s at);

#endif
