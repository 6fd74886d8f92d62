#ifndef VIEW_LAND_PAINTING_SHIMMER_H
#define VIEW_LAND_PAINTING_SHIMMER_H

/* Light on moving water. It keeps no state: each streak's place follows from the time. */

#include "view/land_painting/chunks.h"

/* The chunks must be of the camera's scale. Only their open water is drawn on. */
void shimmer_draw(const Scenery *scenery, const Chunks *chunks, DrawList *list,
                  const Camera *camera, double seconds);

#endif
