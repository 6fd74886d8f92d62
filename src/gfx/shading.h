#ifndef GFX_SHADING_H
#define GFX_SHADING_H

/* Pictures given by a colour at every point, for what is too soft to draw as shapes. */

#include "gfx/canvas.h"

typedef Colour (*Shader)(vec2s at, const void *recipe);

/* Samples a shader over `bounds` in the recipe's units. The anchor is at their (0, 0). */
Sprite shading_bake(Bake bake, Box bounds, Shader shader);

/* Rises smoothly from 0 to 1 as x goes from `from` to `to`, which may be the smaller. */
static inline float ramp(float from, float to, float x)
{
    return glm_smooth(glm_clamp_zo((x - from) / (to - from)));
}

/* Colours the window's edges, fading inwards. */
void shading_vignette(Canvas *canvas, Colour colour);

#endif
