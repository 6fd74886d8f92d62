#ifndef GFX_STRETCH_H
#define GFX_STRETCH_H

/* This stretches opaque pictures smoothly, for gfx/raster. */

#include "gfx/image.h"

/* A patch is the box of a surface's pixels that is to be painted. */
typedef struct {
    uint32_t *row;
    int stride, width, height;
    int left, top; /* The patch starts this far from the corner of what is drawn. */
} Patch;

/* Paints a patch of an image that is stretched to `size`. */
void stretch_smoothly(Patch patch, Image image, SDL_Point size);

#endif
