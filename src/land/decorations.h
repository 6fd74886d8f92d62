#ifndef LAND_DECORATIONS_H
#define LAND_DECORATIONS_H

/* The spawner. Decorations are not stored: what stands at a site follows from the seed and the
 * ground there, so any part of the map can be asked for alone and always gives the same. */

#include "land/decoration_kinds.h"
#include "land/land.h"

/* Nothing stands this near to an edge, to a vertex or to another decoration. */
#define EDGE_CLEARANCE 1.0F
#define VERTEX_CLEARANCE 2.0F
#define DECORATION_SPACING 0.36F
#define ROOMY_SPACING 0.54F

/* Only the trees of an old forest grow past the usual sizes. */
enum { USUAL_DECORATION_SIZES = 4, DECORATION_SIZES = 7 };

typedef struct {
    vec2s at;
    uint8_t kind;
    uint8_t size;    /* Below DECORATION_SIZES: see decoration_scale. */
    bool snowy;      /* It stands above the snow line. */
    uint8_t variety; /* Random bits, for choosing among pictures. */
} Decoration;

typedef LIST(Decoration) DecorationList;

static inline float decoration_scale(int size)
{
    return 0.74F + 0.16F * (float)size;
}

/* Replaces the list with the decorations that stand in a box, from back to front. */
void land_decorations(const Land *land, MapArea area, DecorationList *list);

/* The two distance checks, the clearings, and for what is not aquatic, that the tile has no water
 * or river. */
bool decoration_may_stand(const Land *land, vec2s at, DecorationKind kind);

#endif
