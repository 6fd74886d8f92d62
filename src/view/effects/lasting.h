#ifndef VIEW_EFFECTS_LASTING_H
#define VIEW_EFFECTS_LASTING_H

/* Draws the spells that are announced or still at work, and the armies that are under one. It all
 * follows from the sim alone, so a replay may jump anywhere. */

#include "view/effects/effects.h"

/* How a spell looks for as long as it is among the castings. */
typedef struct LastingStyle LastingStyle;

/* A spell's row may choose any of these. */
extern const LastingStyle STANDING_STORM, THORN_HEDGE, BURROW, RIPE_GRAIN, GATHERING_FUNNELS,
    BLIZZARD, RING_OF_FLAME, CREEPING_FIRE;

/* `fraction` of the next tick has passed. The ground's pass adds bodies. */
void lasting_draw(Stage *stage, const Sim *sim, float fraction, EffectPass pass);

#endif
