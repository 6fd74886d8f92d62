#ifndef LAND_LAND_H
#define LAND_LAND_H

/* The landscape under a level: relief, terrain, rivers, roads and bridges, all from the level's
 * seed. It never changes once made, so any thread may read it. docs/land.md explains the method. */

#include "land/hex.h"
#include "land/outline.h"
#include "land/regions.h"
#include "land/strokes.h"
#include "level/level.h"

/* The radius of the largest ring that a vertex can grow. */
#define LARGEST_RING 1.6F
#define ROAD_RADIUS 0.2F
#define WATERWAY_RADIUS 0.76F

typedef enum {
    TERRAIN_MEADOW,
    TERRAIN_FOREST,
    TERRAIN_MARSH,
    TERRAIN_HILLS,
    TERRAIN_SAND,
    TERRAIN_WATER,
} Terrain;

extern const char *const TERRAIN_NAMES[];

/* What blends smoothly from tile to tile. */
typedef enum {
    LAYER_FOREST, /* These five run from 0 to 1. */
    LAYER_MARSH,
    LAYER_HILLS,
    LAYER_SAND,
    LAYER_MOISTURE,
    LAYER_CLIFF, /* It is 1 by a tall drop, where steep ground is rock, and 0 where it is grass. */
    LAYER_SHORE, /* The distance to a lake; negative in one. */
    LAYER_REMOTENESS, /* The distance to a road. */
    LAYER_ELEVATION,  /* The height of the ground that is drawn here, in map units. */
    LAYER_PEAKS,      /* From 0 up, where rocks stand free. */
    LAYER_SEA,        /* It rises from 0 inland to 1 offshore, and is a half at the coast. */
    LAYER_ABUNDANCE,  /* It is 1, or less in the wastes of a vast map, where little grows. */
    LAYER_COUNT,
} LandLayer;

typedef struct {
    float layers[LAYER_COUNT];
    int height;  /* It decides which way water drains, and is not drawn. */
    bool rugged; /* Crags may stand here. */
    uint8_t terrain;
    uint8_t river;  /* Bit d is set where a river crosses side d. */
    int8_t outflow; /* The side by which it leaves, or NO_SIDE. */
} Tile;

typedef struct {
    TileList tiles; /* From its spring to a tile of water, of another river or of the border. */
    int head_flow;  /* What it already carries at its first tile, in tiles drained. */
} River;

typedef struct {
    vec2s a, b;     /* The ends of its deck. */
    float from, to; /* The same, as shares of its edge. */
    bool trestle;   /* It is long and level. Any other is an arch. */
} Bridge;

/* How far up the picture a trestle's deck lies, a share of the way across it. */
float trestle_lift(const Bridge *bridge, float across);

/* Where a river runs over a ford's road. */
typedef struct {
    vec2s at;
    float along;      /* The same, as a share of its edge. */
    float half_width; /* Of the water, measured along the road. */
} Ford;

/* What the land has made of one edge. */
typedef struct {
    EdgeKind kind;
    Ford ford; /* Of a ford. */
    /* These give a river way's part of boat_paths, or a switchback's part of bends. */
    int first_point, point_count;
} EdgeShape;

/* A landing stage points from a vertex to the place in mid-river where its boats start. */
typedef struct {
    vec2s vertex, berth;
} Landing;

typedef LIST(vec2s) Polyline;

/* A place where something may grow. */
typedef struct {
    vec2s at;
    bool roomy; /* Far enough from the other roomy ones for a broad crown. */
} GrowthSite;

typedef struct LandWork LandWork;

typedef struct {
    uint64_t seed;
    Region region;
    const RegionForm *form;
    Season season;
    TimeOfDay time;
    Weather weather;
    SeaSide sea; /* Neither this nor the skyline is automatic. */
    Skyline skyline;
    int river_width;
    Outline northern_edge; /* It is empty unless there is a skyline. */
    float horizon;         /* The y of the far ranges, if there is a skyline. */
    vec2s anchor;          /* A point near the middle that stays put while a level is edited. */
    vec2s basin;           /* The main river makes for this point. */
    MapArea settled;       /* Holds every vertex. */
    MapArea opening;       /* About what a 16:9 window first shows. */
    MapArea bounds;
    float grain; /* 1, or more where a vast map has larger tiles and larger features. */

    HexMap map;
    Tile *tiles;
    LIST(River) rivers;
    int great_rivers;        /* So many of the first rivers are stretches of the great one. */
    int tile_channels;       /* So many of the first channels are the pieces of river tiles. */
    float *place_elevations; /* One for each vertex. */

    Strokes vertices, edges; /* In the level's order. Only a landmark has a radius, its margin. */
    Strokes surroundings;    /* The edges and then the vertices, indexed to be found from afar. */
    Strokes switchbacks;     /* The middle of each road that has them. */
    Strokes channels;        /* The rivers' water. Each stroke points downstream. */
    Strokes waterways;       /* The part of that water which river ways run on. */
    Strokes shallows;        /* Along the roads of fords, where they are wet. */
    Strokes backwaters;      /* Across fords that no river could reach. */
    Strokes waterfalls;      /* Each runs from its lip to its foot. */
    Strokes fields, clearings;
    EdgeShape *edge_shapes; /* One for each edge. */
    Polyline boat_paths, bends;
    LIST(Landing) landings;
    LIST(Bridge) bridges;
    int *first_bridge; /* Edge e has those from first_bridge[e] up to first_bridge[e + 1]. */
    LIST(vec2s) boats;
    LandWork *work;         /* It is NULL once the land is finished. */
    LIST(GrowthSite) sites; /* One square of a pattern that repeats. */
} Land;

/* Any valid level gives land, in bounded time and memory. The land keeps no pointer to it. */
Land *land_create(const Level *level);
void land_free(Land *land);

/* These make the same land in short steps. Call land_advance, with the same level, until it returns
 * false. Till then the land may only be freed. */
Land *land_begin(const Level *level);
bool land_advance(Land *land, const Level *level);

/* The rectangle that the camera must not leave. */
void land_bounds(const Land *land, vec2s *low, vec2s *high);

/* A point of the road that bends along an edge: `along` is 0 at its a and 1 at its b. On a
 * river way it is on the water, but for the first and last GANGWAY of the edge's length. */
vec2s land_road_point(const Land *land, int edge, float along);

#define GANGWAY 0.8F

/* The crossing nearest to the middle of an edge, which must be a ford. */
Ford land_ford(const Land *land, int edge);

/* The middle of the best ground for a cave beside a vertex. At a dragon's lair it is a clearing,
 * 1.3 units in radius. It takes a search, so keep the answer. */
vec2s land_cave(const Land *land, int vertex);

/* How far up the screen a bridge's deck lifts that point: multiply by the camera's scale. */
float land_road_lift(const Land *land, int edge, float along);

/* The y at which the land ends in the north and the distance begins, or minus infinity. */
float land_skyline(const Land *land, float x);

/* How much water is near, from 0 to 1. */
float land_wetness(const Land *land, vec2s at, float radius);

/* One point of the land, with no trace of the hexagons. Distances are in map units, negative
 * inside, and stop growing a unit or so away. */
typedef struct {
    float layers[LAYER_COUNT];
    vec2s slope; /* Of the elevation, for each unit of the map. */
    float water; /* To the nearest lake, river or pool. */
    float river;
    float shallows;
    float road;
    float vertex; /* To its centre, less a landmark's margin. */
} LandSample;

LandSample land_sample(const Land *land, vec2s at);

/* The part of a sample that rocks need, which is quicker to find. */
typedef struct {
    float elevation, cliff, peaks, shore;
    vec2s slope;
} LandRelief;

LandRelief land_relief(const Land *land, vec2s at);

/* How much of a cliff the camera sees. It is 0 on level ground and on a slope that faces away,
 * and about 0.8 on a sheer wall. */
static inline float land_steepness(vec2s slope)
{
    return glms_vec2_norm(VEC2(0.5F * slope.x, MIN(slope.y, 0)));
}

/* From 0 to 1, how deep under the snow line's snow a point lies. Winter's snow is not counted. */
float land_snow(const Land *land, vec2s at, float elevation);

#endif
