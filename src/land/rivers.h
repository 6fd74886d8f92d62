#ifndef LAND_RIVERS_H
#define LAND_RIVERS_H

/* What the two ways of finding a river, courses and tributaries, share. */

#include "land/flood.h"

enum { SHORTEST_RIVER = 4 };

typedef struct {
    Land *land;
    Flood flood;
    int budget;    /* Tiles left to spend. */
    bool strict;   /* Whether a river is cut short to fit the budget. */
    bool *crowded; /* Within a few tiles of a river. */
} Waterworks;

/* The tile by which a river at this one should join a river beside it, or NO_TILE. */
int river_to_join(const Land *land, int tile);

/* Adds a river along a path that ends well, unless it is too short. Empties the path. */
void river_add(Waterworks *works, TileList *path, int head_flow);

/* Leads a river through an author's points. */
void course_lay_planned(Waterworks *works, const Course *course, int head_flow);

/* Leads a river from the border, between the vertices, to the basin. */
void course_lay_main(Waterworks *works, vec2s basin);

/* Spends the rest of the budget on the longest drainage paths. */
void tributaries_lay(Waterworks *works);

#endif
