#ifndef GFX_CUTOUT_H
#define GFX_CUTOUT_H

/* Draws the paper-cut pictures in assets/papercut. A file is read when it is first drawn at a size,
 * and only the baked picture is kept, for as long as it is being drawn. */

#include "gfx/canvas.h"

typedef struct {
    const char *name;    /* This is its path in the folder, without ".png". */
    const char *variant; /* NAME-VARIANT.png is laid over it. This may be NULL. */
    bool mirrored;
    bool greyed;
    float faded;   /* This runs from 0, solid, to 1, unseen. */
    float swollen; /* It grows by this share. Animate this, as each new box is a new bake. */
} Cutout;

/* The picture is as wide as the box, keeps its shape, and has its middle at the box's. In a browser
 * nothing shows until the file has arrived, and this returns false. */
bool cutout_draw(Canvas *canvas, Rect box, Cutout cutout);

#endif
