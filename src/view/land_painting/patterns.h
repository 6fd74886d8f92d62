#ifndef VIEW_LAND_PAINTING_PATTERNS_H
#define VIEW_LAND_PAINTING_PATTERNS_H

/* The patterns that cover some regions' open ground: dunes, strips of crops, and embers. */

#include "view/land_painting/easel.h"

/* These change slowly, so they may be interpolated between pixels. */
typedef struct {
    float u, v;
    float inside; /* How far within the patterned ground. Nothing is painted below 0. */
} PatternPoint;

PatternPoint pattern_at(const Scenery *scenery, vec2s at, const LandSample *ground);

typedef struct {
    Reals u, v, inside;
} PatternPoints;

/* Lays the pattern on turf. `scale` is in pixels to a map unit. */
void pattern_paint(const Scenery *scenery, Paints *turf, const PatternPoints *points, float scale);

#endif
