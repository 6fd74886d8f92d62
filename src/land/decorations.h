#ifndef LAND_DECORATIONS_H
#define LAND_DECORATIONS_H

/* The spawner. Decorations are not stored: what stands at a site follows from the seed and the
 * ground there, so any part of the map can be asked for alone and always gives the same. */

#include "land/land.h"

/* Nothing stands this near to an edge, to a vertex or to another decoration. */
#define EDGE_CLEARANCE 1.0F
#define VERTEX_CLEARANCE 2.0F
#define DECORATION_SPACING 0.36F
#define ROOMY_SPACING 0.54F

typedef enum {
    DECORATION_PINE,
    DECORATION_OAK,
    DECORATION_BIRCH,
    DECORATION_WILLOW,
    DECORATION_BUSH,
    DECORATION_ROCK,
    DECORATION_STUMP,
    DECORATION_MUSHROOMS,
    DECORATION_HAYSTACK,
    DECORATION_FIELD,
    DECORATION_REEDS,
    DECORATION_LILIES,
    DECORATION_KINDS,
} DecorationKind;

typedef struct {
    const char *name;
    float half_width, height; /* As the camera sees it at scale 1, in map units. */
    bool aquatic;
} DecorationForm;

extern const DecorationForm DECORATION_FORMS[DECORATION_KINDS];

enum { DECORATION_SIZES = 4 };

typedef struct {
    vec2s at;
    uint8_t kind;
    uint8_t size;    /* Below DECORATION_SIZES: see decoration_scale. */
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
