#ifndef VIEW_PENNANT_ART_H
#define VIEW_PENNANT_ART_H

/* Draws a pennant: a pointed strip of linen with a number on it, and its owner's colour and shape
 * at the ends. The cloth turns, and what is on it stays upright. */

#include "view/heraldry.h"

typedef struct {
    const Arms *arms;
    int64_t warriors;
    float angle; /* It points this many radians clockwise from the right. */
    float size;
    bool merged; /* It has a second point, as it stands for several armies. */
    bool gilded; /* Its warriors count for more than plain ones. */
} PennantLook;

void pennant_draw(Canvas *canvas, vec2s centre, PennantLook look, float opacity);

#endif
