#ifndef SCREENS_HUD_HAND_H
#define SCREENS_HUD_HAND_H

/* Draws the hand that shows a gesture, in How to play and in lessons. */

#include "gfx/canvas.h"
#include "platform/input.h"

/* The mouse button that the hand holds is shown beside it, unless that is MOUSE_NONE. */
void hand_draw(Canvas *canvas, vec2s tip, MouseButton button);

/* Draws the ripple of a click that is this far through, from 0 to 1. Outside that there is none. */
void hand_draw_click(Canvas *canvas, vec2s tip, float progress);

#endif
