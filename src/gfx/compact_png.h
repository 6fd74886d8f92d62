#ifndef GFX_COMPACT_PNG_H
#define GFX_COMPACT_PNG_H

#include <SDL.h>

/* Loads as IMG_Load does, but a PNG with a translucent palette stays at one byte a pixel, where
 * SDL_image would expand it to four. Returns NULL on failure, with the cause in SDL_GetError. */
SDL_Surface *compact_png_load(const char *path);

#endif
