#ifndef LAND_CRAGS_H
#define LAND_CRAGS_H

/* The rocks that face every cliff, and those that stand free. Like decorations they are not
 * stored, and any part of the map can be asked for alone. */

#include "land/land.h"

/* No crag is taller than this, or wider anywhere than twice the second. */
#define TALLEST_CRAG 4.6F
#define WIDEST_CRAG 2.4F

/* A crag lies within a cone that widens downwards from its top. */
typedef struct {
    vec2s at;        /* Where the middle of its top is drawn. */
    float top, base; /* Elevations. */
    float radius;    /* At its top. */
    float lean;      /* What the radius gains for each unit down. */
    bool pointed;
    uint64_t dice;
} Crag;

typedef LIST(Crag) CragList;

/* Where the crag's axis is drawn, at a depth below its top. */
static inline vec2s crag_axis(const Crag *crag, float depth)
{
    return VEC2(crag->at.x, crag->at.y + depth * HEIGHT_ON_MAP);
}

/* Replaces the list with every crag that may show in an area, and a few more. Their order does not
 * depend on the area. Those of the smallest kinds are left out below `least_radius`. */
void land_crags(const Land *land, MapArea area, float least_radius, CragList *list);

#endif
