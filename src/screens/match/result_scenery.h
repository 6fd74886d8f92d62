#ifndef SCREENS_MATCH_RESULT_SCENERY_H
#define SCREENS_MATCH_RESULT_SCENERY_H

/* The paper-cut stage of a result: dawn and roosters for a victory, dusk and ravens otherwise. */

#include "ui/ui.h"

typedef struct {
    bool glad;
    float seconds; /* The result has been showing this long. */
} Scenery;

/* Returns the part of the window in which things stand. */
Rect scenery_stage(const Canvas *canvas);

/* Fills the window with rings of light round a point, above a river. */
void scenery_draw_sky(Ui *ui, Scenery scenery, vec2s sun);

/* Draws a title on a sash, with a bird on each end. The birds are `birds` points high. */
void scenery_draw_sash(Canvas *canvas, Scenery scenery, Rect box, float birds, const char *title);

#endif
