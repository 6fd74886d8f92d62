#ifndef GFX_SHADING_H
#define GFX_SHADING_H

/* A shader gives a picture as a colour at every point, for what is too soft to draw as shapes. */

#include "gfx/canvas.h"

typedef Colour (*Shader)(vec2s at, const void *recipe);

/* Samples a shader over `bounds` in the recipe's units. The anchor is at their (0, 0). */
Sprite shading_bake(Bake bake, Rect bounds, Shader shader);

/* Colours the window's edges, fading inwards. */
void shading_vignette(Canvas *canvas, Colour colour);

#endif
