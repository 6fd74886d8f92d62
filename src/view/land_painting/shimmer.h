#ifndef VIEW_LAND_PAINTING_SHIMMER_H
#define VIEW_LAND_PAINTING_SHIMMER_H

/* Light on moving water. Each streak's place follows from the time, and what is kept here only
 * spares working it out again. */

#include "view/land_painting/chunks.h"

typedef struct Shimmer Shimmer;

/* The scenery must outlive it. */
Shimmer *shimmer_create(const Scenery *scenery);
void shimmer_free(Shimmer *shimmer);

/* The chunks must be of the camera's scale. Only their open water is drawn on. */
void shimmer_draw(Shimmer *shimmer, const Chunks *chunks, DrawList *list, const Camera *camera,
                  double seconds);

#endif
