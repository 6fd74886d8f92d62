#ifndef LEVEL_EDIT_SYMMETRY_H
#define LEVEL_EDIT_SYMMETRY_H

/* A symmetry mirrors or turns the map about its (0, 0), and so gives each point images. Twins are
 * vertices that stand on each other's images. A level stores nothing about symmetry, so any level
 * can be edited with any of them. */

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

/* Returns how many images a point has. Image 0 is the point itself. */
int symmetry_images(Symmetry symmetry);

Point symmetry_image(Symmetry symmetry, Point point, int image);

/* Moves a point that would crowd its own images onto the mirror or the centre. */
Point symmetry_settle(Symmetry symmetry, Point point);

/* Returns the vertex that stands on an image of `vertex`, which may be `vertex` itself, or
 * NO_VERTEX. */
int symmetry_twin(Symmetry symmetry, const Level *level, int vertex, int image);

/* Returns the owner for a twin of one of `owner`'s vertices: the next tribe round, or WILD if there
 * is none. */
int symmetry_owner(Symmetry symmetry, const Level *level, int owner, int image);

#endif
