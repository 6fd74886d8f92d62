#ifndef VIEW_SIGHTS_H
#define VIEW_SIGHTS_H

/* Finds what there is to point at on the map, other than vertices. */

#include "view/scene.h"

/* Returns the creature, cart, ford, river way or closed edge under a point, or the one whose sign
 * is. Its kind is SIGHT_NONE if there is none. Ask scene_vertex_at first. */
Sight sight_at(const Scene *scene, const Sim *sim, vec2s point);

/* Returns where on the map a sight is now. A creature that has yet to appear is where it will. */
vec2s sight_place(const Scene *scene, const Sim *sim, Sight sight);

/* Returns the box round a sight on the screen, in points. */
Rect sight_box(const Scene *scene, const Sim *sim, Sight sight);

/* Returns the edge that passes nearest to a point, if it is within a finger's reach, or NO_EDGE. */
int road_near(const Stage *stage, vec2s point);

#endif
