#ifndef VIEW_LAND_PAINTING_ATMOSPHERE_H
#define VIEW_LAND_PAINTING_ATMOSPHERE_H

/* The last stage of a chunk: mist, the grade, the sky's gleam on water, and firelight. */

#include "view/land_painting/easel.h"

/* A fire lights nothing farther off than this. */
#define FIRELIGHT_REACH 5.0F

/* Where the low sun or the moon is mirrored: in the broadest water of the opening view. */
vec2s atmosphere_find_gleam(const Land *land);

void atmosphere_paint(Easel *easel);

#endif
