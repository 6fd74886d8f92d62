#ifndef LAND_LAND_H
#define LAND_LAND_H

/* The landscape under a level: terrain, rivers, roads and bridges, all from the level's seed.
 * It never changes once made, so any thread may read it. docs/land.md explains the method. */

#include "land/hex.h"
#include "land/strokes.h"
#include "level/level.h"

/* The radius of the largest ring that a vertex can grow. */
#define LARGEST_RING 1.6F
#define ROAD_RADIUS 0.17F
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
    LAYER_SUN,        /* Positive where the ground slopes towards the sun. */
    LAYER_SHORE,      /* The distance to a lake; negative in one. */
    LAYER_REMOTENESS, /* The distance to a road. */
    LAYER_COUNT,
} LandLayer;

typedef struct {
    float layers[LAYER_COUNT];
    float abundance; /* 1, or less in the wastes of a vast map, where little grows. */
    int height;
    uint8_t terrain;
    uint8_t river;  /* Bit d is set where a river crosses side d. */
    int8_t outflow; /* The side by which it leaves, or NO_SIDE. */
} Tile;

typedef LIST(int) TileList;

typedef struct {
    TileList tiles; /* From its spring to a tile of water, of another river or of the border. */
    int head_flow;  /* What it already carries at its first tile, in tiles drained. */
} River;

typedef struct {
    vec2s a, b;     /* The ends of its deck. */
    float from, to; /* The same, as shares of its edge. */
} Bridge;

/* Where a river runs over a ford's road. */
typedef struct {
    vec2s at;
    float along;      /* The same, as a share of its edge. */
    float half_width; /* Of the water, measured along the road. */
} Ford;

/* What the land has made of one edge. */
typedef struct {
    EdgeKind kind;
    Ford ford;                    /* Of a ford. */
    int first_point, point_count; /* Of a river way: its part of Land.fairway. */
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

typedef struct {
    uint64_t seed;
    Season season;
    MapArea settled; /* Holds every vertex. */
    MapArea opening; /* About what a 16:9 window first shows. */
    MapArea bounds;
    float grain; /* 1, or more where a vast map has larger tiles and larger features. */

    HexMap map;
    Tile *tiles;
    LIST(River) rivers;

    Strokes vertices, edges; /* In the level's order, with no thickness. */
    Strokes channels;        /* The rivers' water. Each stroke points downstream. */
    Strokes waterways;       /* The part of that water which river ways run on. */
    Strokes shallows;        /* Along the roads of fords, where they are wet. */
    Strokes backwaters;      /* Across fords that no river could reach. */
    Strokes fields, clearings;
    EdgeShape *edge_shapes; /* One for each edge. */
    Polyline boat_paths;
    LIST(Landing) landings;
    LIST(Bridge) bridges;
    int *first_bridge; /* Edge e has those from first_bridge[e] up to first_bridge[e + 1]. */
    LIST(vec2s) boats;
    LIST(GrowthSite) sites; /* One square of a pattern that repeats. */
} Land;

/* Any valid level gives land, in bounded time and memory. The land keeps no pointer to it. */
Land *land_create(const Level *level);
void land_free(Land *land);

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

/* How much water is near, from 0 to 1. */
float land_wetness(const Land *land, vec2s at, float radius);

/* One point of the land, with no trace of the hexagons. Distances are in map units, negative
 * inside, and stop growing a unit or so away. */
typedef struct {
    float layers[LAYER_COUNT];
    float water; /* To the nearest lake, river or pool. */
    float river;
    float shallows;
    float road;
    float vertex; /* To its centre. */
} LandSample;

LandSample land_sample(const Land *land, vec2s at);

#endif
