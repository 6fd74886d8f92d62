#ifndef VIEW_LAND_PAINTING_DYEING_H
#define VIEW_LAND_PAINTING_DYEING_H

/* Dyes a painted chunk in the colours of the tribes whose land it shows, and draws their borders on
 * it. The result is opaque and is kept, so a frame pays nothing for it until a place changes hands,
 * and then only for the cells that the border crosses. */

#include "view/land_painting/chunk_painter.h"
#include "view/land_painting/territory.h"

/* All zeros is a chunk that has not been dyed. */
typedef struct {
    Texture *texture; /* This is NULL while no tribe's land has reached the chunk. */
    Depths *depths;   /* The texture shows this survey. */
    uint32_t version; /* The territory was at this version then. */
} DyedChunk;

/* A chunk as it was painted. Its picture may have been halved. */
typedef struct {
    ChunkKey key;
    const Image *picture;
    const uint8_t *coverings;
} PlainChunk;

void dyed_chunk_follow(DyedChunk *dyed, PlainChunk plain, const Territory *territory);
void dyed_chunk_free(DyedChunk *dyed);

#endif
