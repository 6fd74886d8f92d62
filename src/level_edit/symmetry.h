#ifndef LEVEL_EDIT_SYMMETRY_H
#define LEVEL_EDIT_SYMMETRY_H

/* Mirrors and turns about the map's (0, 0). A level stores nothing about them: twins are the
 * vertices that stand on each other's images, so any level can be edited with any symmetry. */

#include "level/level.h"

typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_LEFT_RIGHT,
    SYMMETRY_TOP_BOTTOM,
    SYMMETRY_BOTH_MIRRORS,
    SYMMETRY_TURN_2,
    SYMMETRY_TURN_3,
    SYMMETRY_TURN_4,
    SYMMETRY_TURN_5,
    SYMMETRY_TURN_6,
    SYMMETRY_COUNT,
} Symmetry;

/* How many images a point has. Image 0 is the point itself. */
int symmetry_images(Symmetry symmetry);

Point symmetry_image(Symmetry symmetry, Point point, int image);

/* Moves a point that would crowd its own images onto the mirror or the centre. */
Point symmetry_settle(Symmetry symmetry, Point point);

/* The vertex that stands on an image of another, which may be that one itself, or NO_VERTEX. */
int symmetry_twin(Symmetry symmetry, const Level *level, int vertex, int image);

/* Who owns the image of an owner's vertex: the next tribe round, or WILD if there is none. */
int symmetry_owner(Symmetry symmetry, const Level *level, int owner, int image);

#endif
