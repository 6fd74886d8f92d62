#ifndef LAND_INTERNAL_H
#define LAND_INTERNAL_H

/* The steps that make land, in the order that land_create takes them. Private to this folder. */

#include "base/random.h"
#include "land/land.h"
#include "land/noise.h"
#include "land/river_piece.h"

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
    STREAM_TERRACES,
    STREAM_OUTCROPS,
    STREAM_PEAKS,
    STREAM_CRAGS,
    STREAM_SKYLINE,
    STREAM_SNOW,
    STREAM_SANDBARS,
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

void remoteness_measure(Land *land);

/* Fills LAYER_SEA. */
void sea_mark(Land *land);
vec2s sea_direction(SeaSide side);

/* These choose the basin, and set the tiles' heights, their water and LAYER_SHORE. */
void lakes_prepare(Land *land);
void lakes_rank_tile(Land *land, int tile);
void lakes_fill(Land *land);

/* Replaces the list with the tiles of the lake at a tile, and marks them as seen. The list is empty
 * if that tile is dry or has been seen. */
void lake_gather(const Land *land, int first, bool *seen, TileList *lake);

/* These choose the rivers' tiles and carve their beds. */
void rivers_prepare(Land *land);
void rivers_price_tile(Land *land, int tile);
void rivers_lay(Land *land, const Level *level);
void rivers_add_tributaries(Land *land);

/* Turns the rivers' tiles into strokes. */
void channels_shape(Land *land);

/* Adds broad strokes to the channels. The crossings are indexed by the tile that water leaves. */
void great_river_widen(Land *land, const River *river, const SideCrossing *crossings);

float place_elevation(const Land *land, const LevelVertex *vertex);
void switchbacks_lay(Land *land, const Level *level);
void skyline_trace(Land *land);

/* These fill LAYER_ELEVATION, and then LAYER_PEAKS. */
void elevation_prepare(Land *land, const Level *level);
void elevation_raise_tile(Land *land, int tile);
void elevation_keep_shelves(Land *land);
void elevation_sink_water(Land *land);
void peaks_scatter(Land *land, int tile);

/* Fills LAYER_CLIFF, and marks the tiles that are rugged. */
void crags_mark_tiles(Land *land);

/* These give dry tiles their terrain, and fill the remaining layers. */
void cover_prepare(Land *land);
void cover_grow_tile(Land *land, int tile);
void cover_blend(Land *land);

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

#define ROAD_REACH 1.25F

/* A landmark with a wider margin than this is a hill of its own. */
#define GREAT_MARGIN 1.0F

/* How far a road without switchbacks may stray from its edge. */
#define WIDEST_SWAY 0.27F

/* The distance to the side of the nearest curving road. A road whose middle is beyond ROAD_REACH
 * counts as being there. */
float road_distance(const Land *land, vec2s at);

#endif
