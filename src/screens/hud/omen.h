#ifndef SCREENS_HUD_OMEN_H
#define SCREENS_HUD_OMEN_H

/* Shows the god of a great spell that is about to land. It follows from the sim alone, so a replay
 * may jump anywhere. */

#include "view/stage.h"

/* It takes no input, and the map under it can still be pressed. `room` is clear of the toolbar.
 * Leave the face out while the player is working on the map, as it may hide a place. */
void omen_draw(const Stage *stage, const Sim *sim, float fraction, Rect room, bool with_face);

#endif
