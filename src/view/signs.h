#ifndef VIEW_SIGNS_H
#define VIEW_SIGNS_H

/* Draws the small signs that say what a piece will do and when, and which vertices objectives
 * name. */

#include "view/labels.h"

/* Call it once the vertices' markers have their places. */
void signs_draw(Labels *labels, Stage *stage, const Sim *sim, float fraction);

#endif
