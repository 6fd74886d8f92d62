#ifndef VIEW_LAND_PAINTING_CHUNK_STAGES_H
#define VIEW_LAND_PAINTING_CHUNK_STAGES_H

/* Paints a chunk in stages, each of which takes a millisecond or two. */

#include "view/land_painting/easel.h"

/* It paints one chunk at a time, and keeps its memory and its sprites for the next. */
typedef struct ChunkStages ChunkStages;

ChunkStages *chunk_stages_create(const Scenery *scenery);

/* They may be NULL. */
void chunk_stages_free(ChunkStages *stages);

/* `corner` is in pixels from the map's origin. Chunks meet without a seam if their corners
 * differ by multiples of half a chunk. The fires are copied. */
void chunk_stages_begin(ChunkStages *stages, float scale, SDL_Point corner, const Polyline *fires);

/* Does the next stage. Returns NULL, or after the last stage the finished easel, which may be read
 * until the next chunk is begun. */
const Easel *chunk_stages_advance(ChunkStages *stages);

#endif
