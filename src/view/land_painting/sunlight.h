#ifndef VIEW_LAND_PAINTING_SUNLIGHT_H
#define VIEW_LAND_PAINTING_SUNLIGHT_H

/* The sun is warm and stands to the left. What it misses is lit by the blue of the sky. */

#include "land/crags.h"
#include "view/land_painting/easel.h"

/* The longest shadow of a crag, in map units. */
#define LONGEST_SHADOW 3.6F

/* What to multiply a surface by. Its normal has x to the right, y towards the viewer and z up,
 * and `sun` is the share of the sun that reaches it. Level ground in full sun gets about 1. */
Paint sunlight_on(vec3s normal, float sun);

/* A coarse grid over the true ground under one chunk. Each point holds the heights between which
 * crags shade it, the upper first. All zeros is an empty one. */
typedef struct {
    float per_unit;
    int first_column, first_row, columns, rows;
    LIST(vec2s) heights;
} ShadeGrid;

void shade_grid_fill(ShadeGrid *grid, const Easel *easel, const CragList *crags);
void shade_grid_free(ShadeGrid *grid);

/* From 0 to 1, how shaded the surface is that is drawn at a point of the chunk. */
static inline float shade_at(const ShadeGrid *grid, vec2s at, float elevation)
{
    float x = at.x * grid->per_unit - (float)grid->first_column;
    float y = (at.y + elevation * HEIGHT_ON_MAP) * grid->per_unit - (float)grid->first_row;
    if (y < 0 || y >= (float)grid->rows - 1)
        return 0;
    const vec2s *above = grid->heights.items + (int)y * grid->columns + (int)x;
    const vec2s *below = above + grid->columns;
    if (MAX(MAX(above[0].x, above[1].x), MAX(below[0].x, below[1].x)) <= elevation)
        return 0;
    float across = x - (float)(int)x;
    vec2s span = glms_vec2_lerp(glms_vec2_lerp(above[0], above[1], across),
                                glms_vec2_lerp(below[0], below[1], across), y - (float)(int)y);
    return ramp(0, 0.22F, span.x - elevation) * ramp(1.6F, 0.5F, span.y - elevation);
}

#endif
