#ifndef VIEW_FEATURES_FLOOD_H
#define VIEW_FEATURES_FLOOD_H

/* The water that rushes over a flooded ford. */

#include "view/features/whereabouts.h"

#define FOAM 0xFFF0FAFFU

/* Draws nothing while the ford is dry. `fraction` of a tick has passed. */
void flood_draw(Stage *stage, const Sim *sim, int edge, float fraction);

/* The counter at which a ford last flooded or ebbed, or 0 before its first flood. */
int32_t ford_last_tide(const Sim *sim, int edge);

#endif
