#ifndef VIEW_LAND_PAINTING_CROSSINGS_H
#define VIEW_LAND_PAINTING_CROSSINGS_H

/* What is built along roads and has no sprite: stepping stones, landing stages, long bridges, the
 * rails of switchbacks and the planks across a marsh. */

#include "view/land_painting/easel.h"

void crossings_paint(Easel *easel);

#endif
