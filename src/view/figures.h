#ifndef VIEW_FIGURES_H
#define VIEW_FIGURES_H

/* These say how warriors stand, on the march and in a fight. */

#include "gfx/camera.h"

enum { FACINGS = 8 };

#define RANK_GAP 0.37F
#define FILE_GAP 0.28F

/* Returns the nearest of so many equal turns to a heading, counter-clockwise from the right. */
static inline int turn_of(vec2s heading, int turns)
{
    float share = atan2f(-heading.y, heading.x) / (2 * GLM_PIf);
    return ((int)lroundf(share * (float)turns) + turns) % turns;
}

/* Returns the sheets' facing that is nearest to a heading on the ground. */
static inline int facing_of(vec2s heading)
{
    return turn_of(heading, FACINGS);
}

#endif
