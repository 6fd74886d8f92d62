#ifndef GFX_RASTER_H
#define GFX_RASTER_H

/* The rasteriser turns one draw into pixels, on the processor. */

#include "gfx/draw_list.h"

/* Paints a part of the draw's area, which must lie inside the surface. The surface has 32 bits a
 * pixel, with blue in the lowest byte. A pixel comes out the same whichever part it is painted
 * in. */
void raster_paint(SDL_Surface *surface, const Draw *draw, SDL_Rect part);

/* Asks for what raster_paint will need to be brought into the processor's cache. Waiting for it
 * would take longer than the painting. */
void raster_prepare(const SDL_Surface *surface, const Draw *draw, SDL_Rect part);

/* Returns a copy of a sprite as it is painted when it is stretched to a size. */
Texture *raster_stretch(const Texture *texture, SDL_Point size);

#endif
