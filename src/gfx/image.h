#ifndef GFX_IMAGE_H
#define GFX_IMAGE_H

/* Images are pixels in memory. Nothing here needs a renderer, so any thread may use them. */

#include <SDL.h>
#include <stdint.h>

#include "base/error.h"

/* The pixels are ARGB8888 with straight alpha, row after row with no padding. */
typedef struct {
    int width, height;
    uint32_t *pixels;
} Image;

/* Makes a wholly transparent image. Either side may be 0. */
Image image_create(int width, int height);

/* Leaves an empty image, which may be freed again. */
void image_free(Image *image);

bool image_load(const char *path, Image *image, Error *error);

/* Returns a surface that shares the image's pixels, for SDL_FreeSurface. */
SDL_Surface *image_as_surface(const Image *image, Uint32 format);

/* Copies a surface of any format, and frees it. NULL gives an empty image. */
Image image_take_surface(SDL_Surface *surface);

/* Scales a part, which must lie inside the image, about its top left corner: by area when
 * shrinking and bilinearly when growing. The sides are rounded up. Transparent pixels lend no
 * colour to their neighbours. */
Image image_resample(const Image *image, SDL_Rect part, float scale_x, float scale_y);

/* Returns only some of that image's rows, from `first` on, so that the work can be spread out. */
Image image_resample_rows(const Image *image, SDL_Rect part, float scale_x, float scale_y,
                          int first, int most);

/* Blends one image over another, with its corner at a pixel. It must lie inside the other. */
void image_blend(Image *under, const Image *over, SDL_Point corner);

/* Cuts away the transparent border, and returns where what is left used to start. */
SDL_Point image_trim(Image *image);

#endif
