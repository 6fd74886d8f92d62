#ifndef UI_PLANK_H
#define UI_PLANK_H

/* A plank is the carved board of a button. Private to this folder. */

#include "gfx/canvas.h"

typedef struct {
    Colour wood, trim;
    bool pointed; /* Its ends come to points. Otherwise only its corners are cut. */
    bool studded; /* It has a lozenge at each end, which takes PLANK_STUD_ROOM of its height. */
    bool focused;
} Plank;

#define PLANK_STUD_ROOM 0.56F

void plank_draw(Canvas *canvas, Rect box, Plank plank);

#endif
