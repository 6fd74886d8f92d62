#ifndef VIEW_FEATURES_WAYS_H
#define VIEW_FEATURES_WAYS_H

/* Draws what changes along edges: floods, currents, thickets, barriers, and an escort's cart. */

#include "view/features/whereabouts.h"

/* Draws what lies on the ground, and holds the bodies. `fraction` of a tick has passed. */
void ways_draw(Stage *stage, const Sim *sim, float fraction);

#endif
