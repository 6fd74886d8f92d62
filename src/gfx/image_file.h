#ifndef GFX_IMAGE_FILE_H
#define GFX_IMAGE_FILE_H

/* These encode an opaque image. Each returns the bytes of a file, for LIST_FREE, which are empty
 * on failure. */

#include "base/os/files.h"
#include "gfx/image.h"

Bytes image_to_png(const Image *image);
Bytes image_to_jpeg(const Image *image);

#endif
