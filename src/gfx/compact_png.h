#ifndef GFX_COMPACT_PNG_H
#define GFX_COMPACT_PNG_H

#include <SDL.h>

/* Like IMG_Load, but a PNG with a translucent palette stays at one byte a pixel, where SDL_image
 * would expand it to four. NULL on failure, with the cause in SDL_GetError. */
SDL_Surface *compact_png_load(const char *path);

#endif
