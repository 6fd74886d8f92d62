#ifndef GFX_JPEG_H
#define GFX_JPEG_H

#include "gfx/image.h"

/* Returns the bytes of a JPEG file of an opaque image, for the caller to free, or NULL. */
void *image_to_jpeg(const Image *image, size_t *size);

#endif
