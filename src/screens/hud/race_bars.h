#ifndef SCREENS_HUD_RACE_BARS_H
#define SCREENS_HUD_RACE_BARS_H

/* Shows how far each side has come in the level's race, and says who leads. */

#include "gfx/canvas.h"
#include "sim/sim.h"

float race_bars_height(const Level *level);

/* `player` may be NO_TRIBE. */
void race_bars_draw(Canvas *canvas, Rect box, const Sim *sim, int player);

#endif
