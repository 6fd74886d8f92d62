#ifndef VIEW_FEATURES_CREATURES_H
#define VIEW_FEATURES_CREATURES_H

/* Draws the leshy, the rusalka, and the dragon with its cave and its bait. */

#include "view/features/whereabouts.h"

/* Draws what lies on the ground, and holds the bodies. `fraction` of a tick has passed. */
void creatures_add_bodies(Stage *stage, const Sim *sim, float fraction);

/* Draws the dragon's breath and the spirits' glimmer, over the bodies. */
void creatures_draw_life(Stage *stage, const Sim *sim, float fraction);

/* Returns the vertex that a dragon is flying to or soon will, or NO_VERTEX. */
int dragon_prey(const Sim *sim, int creature);

#endif
