#ifndef VIEW_FIGURES_H
#define VIEW_FIGURES_H

/* How warriors stand, on the march and in a fight. */

#include "gfx/camera.h"

enum { FACINGS = 8 };

#define RANK_GAP 0.37F
#define FILE_GAP 0.28F

/* The sheets' facing that is nearest to a heading on the ground. */
static inline int facing_of(vec2s heading)
{
    float eighths = atan2f(-heading.y, heading.x) / (2 * GLM_PIf) * FACINGS;
    return ((int)lroundf(eighths) + FACINGS) % FACINGS;
}

#endif
