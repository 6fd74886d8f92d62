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

/* A coarse grid over the true ground under one chunk. Each point holds the height below which
 * crags shade it. All zeros is an empty one. */
typedef struct {
    float per_unit;
    int first_column, first_row, columns, rows;
    LIST(float) heights;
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
    const float *above = grid->heights.items + (int)y * grid->columns + (int)x;
    const float *below = above + grid->columns;
    float across = x - (float)(int)x;
    float height = glm_lerp(glm_lerp(above[0], above[1], across),
                            glm_lerp(below[0], below[1], across), y - (float)(int)y);
    return ramp(0, 0.22F, height - elevation);
}

#endif
