#ifndef LAND_RIVER_PIECE_H
#define LAND_RIVER_PIECE_H

/* The shape of the water in one tile. */

#include "land/hex.h"
#include "land/strokes.h"

/* Where a river crosses a side. Both tiles are given the same one, so their pieces meet with
 * the same place, heading and width. */
typedef struct {
    vec2s at;
    vec2s heading; /* Downstream, of length 1. */
    float radius;
} SideCrossing;

typedef struct {
    unsigned sides; /* Bit d is set where crossings[d] counts. Any of the 63 non-empty sets. */
    int outflow;    /* One of those sides, or NO_SIDE where the water ends here. */
    SideCrossing crossings[HEX_SIDES];
    vec2s source; /* Where the water starts if none flows in, and ends if none flows out. */
    float source_radius;
} RiverPiece;

enum { STROKES_PER_ARM = 5 };

/* Appends one curved arm for each side by which water enters, or one for a spring. */
void river_piece_draw(const RiverPiece *piece, StrokeList *strokes);

#endif
