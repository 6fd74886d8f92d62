#ifndef VIEW_EFFECTS_STORMING_H
#define VIEW_EFFECTS_STORMING_H

/* Draws the assaults that are under way. A few warriors scuffle at the gate. A host spreads round
 * the walls under a rain of spears, and sets the roofs alight. */

#include "view/assaults.h"
#include "view/stage.h"

void storming_add_bodies(Stage *stage, const Sim *sim, const Assaults *assaults);

/* Draws the dust, the sparks and the spears, which fly over the bodies. */
void storming_draw_air(Stage *stage, const Sim *sim, const Assaults *assaults);

#endif
