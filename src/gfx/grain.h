#ifndef GFX_GRAIN_H
#define GFX_GRAIN_H

#include "gfx/image.h"

/* Gives an image the tooth and fibres of paper, which repeat every 128 pixels. In a file they would
 * treble its size, and blur when it was scaled. */
void grain_add(Image *image);

#endif
