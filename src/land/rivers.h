#ifndef LAND_RIVERS_H
#define LAND_RIVERS_H

/* What the ways of finding a river share. Private to this folder. */

#include "land/cost_search.h"

enum { SHORTEST_RIVER = 4 };

typedef struct {
    Land *land;
    CostSearch search;
    int budget;       /* Tiles left to spend. */
    bool strict;      /* Whether a river is cut short to fit the budget. */
    bool *crowded;    /* Within a few tiles of a river. */
    bool drops_twins; /* A stretch that starts and ends by another river is left out. */
} RiverLayout;

/* The tile by which a river at this one should join a river beside it, or NO_TILE. */
int river_to_join(const Land *land, int tile);

/* Whether a tile is in a river or beside one. */
bool river_is_by(const Land *land, int tile);

/* Adds a river along a path that ends well, unless it is too short. Empties the path. */
void river_add(RiverLayout *layout, TileList *path, int head_flow);

typedef struct {
    float leeway; /* How far a river may stray from the straight line to where it is led. */
    float pull;   /* How strongly it is drawn back. */
} RiverGuidance;

/* Where a ray from a point on the map leaves it. */
vec2s course_border_beyond(const Land *land, vec2s from, vec2s direction);

void course_search_from_end(CostSearch *search, const TileList *path);

/* These three continue a path with a flood that starts at its end: to a tile that the flood has
 * reached, as near to a target as it can, and to the nearest lake, river or border. */
void course_extend(TileList *path, const CostSearch *search, int goal);
void course_approach(TileList *path, CostSearch *search, RiverGuidance guidance, vec2s target);
void course_run_out(TileList *path, CostSearch *search);

/* Takes every loop and sharp turn out of a path. */
void course_cut_corners(TileList *path, const HexMap *map);

/* Runs any path out to an end, and makes rivers of it. */
void course_add(RiverLayout *layout, TileList *path, int head_flow);

/* Leads a river through an author's points. */
void course_lay_planned(RiverLayout *layout, const Course *course, int head_flow);

/* Leads a river from the border, between the vertices, to the basin. */
void course_lay_main(RiverLayout *layout);

typedef enum { RIVER_BROOK, RIVER_GREAT, RIVER_NAVIGABLE } RiverRank;

void routing_reverse(TileList *path);

/* The way that the last few tiles of a path point. */
vec2s routing_heading(const HexMap *map, const TileList *path);

/* Floods from a path's end, keeping away from the rest of it. */
void routing_search_on(CostSearch *search, const TileList *path);

/* Starts or continues a path, straight to a point. */
void routing_pass(RiverLayout *layout, TileList *path, vec2s at);

/* Finds a path a source and a mouth, and makes rivers of it. */
void routing_finish(RiverLayout *layout, TileList *path, RiverRank rank);

/* Lays the water of every river way, with its landings. */
void waterways_lay(RiverLayout *layout, const Level *level);

/* Leads a river across each ford that has none, and room for one. */
void fords_lay(RiverLayout *layout);

/* Spends the rest of the budget on the longest drainage paths. */
void tributaries_lay(RiverLayout *layout);

#endif
