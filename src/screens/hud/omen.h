#ifndef SCREENS_HUD_OMEN_H
#define SCREENS_HUD_OMEN_H

/* Shows the god of a great spell that is about to land. It follows from the sim alone, so a replay
 * may jump anywhere. */

#include "view/stage.h"

/* It takes no input, and the map under it can still be pressed. `room` is clear of the toolbar. */
void omen_draw(const Stage *stage, const Sim *sim, float fraction, Rect room);

#endif
