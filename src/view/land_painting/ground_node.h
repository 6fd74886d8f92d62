#ifndef VIEW_LAND_PAINTING_GROUND_NODE_H
#define VIEW_LAND_PAINTING_GROUND_NODE_H

/* What changes slowly is worked out at the nodes of a coarse net and interpolated. Edges stay
 * sharp because the nodes hold distances, which each pixel turns into coverage for itself. */

#include "view/land_painting/patterns.h"

enum { NODE_LANES = 8 };

typedef union {
    struct {
        Paint turf, light;
        PatternPoint pattern;
        float elevation;
        float mottle, patches; /* These two are noise. */
        float snow, wall;      /* They cover the turf where they are above 0. */
        Paint pond;
        float water, water_behind, beach, dirt, road, vertex; /* These are distances. */
        float marsh;
        float fall, spray, surf; /* These run from 0 to 1. */
    };
    vec4s lanes[NODE_LANES];
} GroundNode;

GroundNode ground_node_at(const Scenery *scenery, vec2s at);

#endif
