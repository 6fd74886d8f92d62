#ifndef VIEW_LAND_PAINTING_DYEING_H
#define VIEW_LAND_PAINTING_DYEING_H

/* Dyes a painted chunk in the colours of the tribes whose land it shows, and draws their borders on
 * it. The dye goes into the chunk's own texture, so a frame pays nothing for it until a place
 * changes hands, and then only for the cells that the border crosses. */

#include "view/land_painting/chunk_painter.h"
#include "view/land_painting/territory.h"

typedef struct DyeRecord DyeRecord;

/* All zeros is a chunk that has not been dyed. */
typedef struct {
    DyeRecord *record; /* This is NULL while no tribe's land reaches the chunk. */
    uint32_t version;  /* The territory was at this version when it was last followed. */
} Dyeing;

/* The painting may have been halved. With no territory, it gets its own colours back. */
void dyeing_follow(Dyeing *dyeing, const Painting *painting, const Territory *territory);
void dyeing_free(Dyeing *dyeing);

#endif
