#ifndef VIEW_VERTEX_SIZE_H
#define VIEW_VERTEX_SIZE_H

/* Says how large a vertex is drawn, in map units. */

#include "land/plane.h"
#include "sim/sim.h"

#define VERTEX_REACH 3.5F /* No vertex reaches farther, even with its shadow and smoke. */

/* Returns the radius of the ring under a vertex of this level. */
float ring_radius(int level);

/* These return the radius of a vertex's own ring, which is wider round a landmark, and how far its
 * building rises above the ring's middle. */
float vertex_radius(const Sim *sim, int vertex);
float vertex_height(const Sim *sim, int vertex);

/* Returns how far beyond its ring a vertex's landmark hides the ground in a direction. Whoever
 * comes that way goes in or fights there, and so is seen. */
float vertex_overhang(const Level *level, int vertex, vec2s way);

/* Returns what the radius of a vertex's own ring is when its building has this level. */
float vertex_radius_at(const Level *level, int vertex, int building_level);

#endif
