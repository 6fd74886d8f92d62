#ifndef VIEW_LAND_PAINTING_ROCKS_H
#define VIEW_LAND_PAINTING_ROCKS_H

/* Paints crags, their shadows and their reflections over finished ground. */

#include "view/land_painting/easel.h"

/* It holds the memory that the work needs. Each thread has its own. */
typedef struct RockPainter RockPainter;

RockPainter *rock_painter_create(void);
void rock_painter_free(RockPainter *painter);

/* Call these in this order for each chunk. The last raises the easel's elevations to the rocks'. */
void rocks_gather(RockPainter *painter, const Easel *easel);
void rocks_reflect(RockPainter *painter, Easel *easel);
void rocks_paint(RockPainter *painter, Easel *easel);

#endif
