#ifndef VIEW_LAND_PAINTING_DISTANCE_H
#define VIEW_LAND_PAINTING_DISTANCE_H

/* What lies beyond the skyline: far ranges and the sky. */

#include "view/land_painting/easel.h"

/* Whether every row before this one lies beyond the skyline. */
bool distance_hides(const Easel *easel, int end_row);

/* Paints over the ground beyond the skyline. Rocks and trees may then stand against it. */
void distance_paint(Easel *easel);

/* Veils what stands near the skyline in haze and cloud. */
void distance_veil(Easel *easel);

/* The colour beyond the skyline, without its detail. */
Paint distance_colour(const Scenery *scenery, vec2s at);

#endif
