#ifndef GFX_VECTOR_H
#define GFX_VECTOR_H

/* Smooth shapes and icons, all rasterised by SDL_image's SVG reader. */

#include "gfx/canvas.h"

/* A picture of SVG elements, given as to printf, that lie within `bounds`, anchored at their (0,
 * 0). `size` is in points per unit of theirs. The text is the key: give each size a drawing of its
 * own. */
Picture vector_picture(Canvas *canvas, Rect bounds, float size, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The same for a Baker, at `scale` pixels per unit. */
Sprite vector_bake(Rect bounds, float scale, const char *elements);

/* Draws icons/NAME.svg, `size` points across. The tint multiplies its colours and opacity. */
void vector_icon(Canvas *canvas, const char *name, vec2s centre, float size, Colour tint);

/* The same for any SVG file in the data folder, such as "ui/logo". */
void vector_file(Canvas *canvas, const char *name, vec2s centre, float width, Colour tint);

void vector_disc(Canvas *canvas, vec2s centre, float radius, Colour colour);

/* Rounded boxes of any size, pieced together from corners so that none needs its own picture. */
void vector_box(Canvas *canvas, Rect box, float radius, Colour colour);
void vector_outline(Canvas *canvas, Rect box, float radius, float thickness, Colour colour);

#endif
