#ifndef LAND_OUTLINE_H
#define LAND_OUTLINE_H

/* How far a set of points reaches in one direction, all along the map. The coast and the skyline
 * are drawn a little outside the outline of the roads. */

#include "land/plane.h"

typedef struct {
    vec2s outwards;
    float first, step; /* Where the first value lies along the outline, and their spacing. */
    int count;
    float *reaches;
    float farthest; /* The greatest of them. */
} Outline;

Outline outline_create(MapArea area, vec2s outwards, float step);
void outline_free(Outline *outline);

void outline_add(Outline *outline, vec2s point);

/* Call it after the last point. The outline then falls away from each point at a slope, by at
 * most `depth` from the farthest. */
void outline_drape(Outline *outline, float slope, float depth);

/* How far a point lies outside. It is negative inside. */
float outline_distance(const Outline *outline, vec2s at);

#endif
