#ifndef VIEW_LAND_PAINTING_GROUND_H
#define VIEW_LAND_PAINTING_GROUND_H

/* Everything that lies flat: grass, sand, roads, yards and water. */

#include "view/land_painting/easel.h"

enum { GROUND_BAND = CHUNK_SIDE / 4 };

/* Fills the easel's pixels and elevations, from one row up to another. Both are multiples of
 * GROUND_BAND. */
void ground_paint(Easel *easel, int first_row, int end_row);

/* The colour of level turf at a point, before any light falls on it. */
Paint ground_turf(const Scenery *scenery, vec2s at, const LandSample *ground);

/* Strews painted ground with tufts, flowers and pebbles. */
void ground_add_details(Easel *easel);

/* What to multiply by at a point: clouds pass over, and the woods darken far from the roads. */
Paint ground_light(const Scenery *scenery, vec2s at, float remoteness);

/* The colour of a place seen from afar, with its trees. `blur` is a pixel's width in units. */
uint32_t ground_colour_from_afar(const Scenery *scenery, vec2s at, float blur);

#endif
