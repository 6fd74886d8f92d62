#ifndef GFX_VECTOR_H
#define GFX_VECTOR_H

/* Smooth shapes and icons are all rasterised by SDL_image's SVG reader. */

#include "gfx/canvas.h"

/* Returns a picture of SVG elements, which are given as to printf. They lie within `bounds`, and
 * are anchored at their (0, 0). One of their units is `size` points. The text is the cache's key,
 * so give each size a drawing of its own. */
Picture vector_picture(Canvas *canvas, Rect bounds, float size, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Rasterises such elements for a Baker, at `scale` pixels to the unit. */
Sprite vector_bake(Rect bounds, float scale, const char *elements);

/* Draws icons/NAME.svg, `size` points across. The tint multiplies its colours and opacity. */
void vector_icon(Canvas *canvas, const char *name, vec2s centre, float size, Colour tint);

/* Draws any SVG file of the data folder, such as "ui/logo", as vector_icon does. */
void vector_file(Canvas *canvas, const char *name, vec2s centre, float width, Colour tint);

void vector_disc(Canvas *canvas, vec2s centre, float radius, Colour colour);

/* Rounded boxes are pieced together from corners, so that no size needs a picture of its own. */
void vector_box(Canvas *canvas, Rect box, float radius, Colour colour);
void vector_outline(Canvas *canvas, Rect box, float radius, float thickness, Colour colour);

#endif
