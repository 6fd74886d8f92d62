#ifndef BASE_SQUASH_H
#define BASE_SQUASH_H

/* The camera leans 50 degrees from the vertical, so a circle on the ground looks this flat. The
 * land needs it too, to frame the opening view and to know what a crown hides. */
#define GROUND_SQUASH 0.643F

/* A thing one unit tall reaches as far up the picture as this much of the map does. */
#define HEIGHT_ON_MAP 1.19F

#endif
