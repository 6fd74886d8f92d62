#ifndef VIEW_LAND_PAINTING_CHUNK_PAINTER_H
#define VIEW_LAND_PAINTING_CHUNK_PAINTER_H

/* Threads that paint chunks, and sleep when there are none to paint. One thread gives the
 * orders and collects the work. */

#include "gfx/texture.h"
#include "view/land_painting/easel.h"

typedef struct {
    float scale;
    int column, row;
} ChunkKey;

typedef LIST(ChunkKey) ChunkKeys;

static inline bool chunk_key_equal(ChunkKey a, ChunkKey b)
{
    return a.scale == b.scale && a.column == b.column && a.row == b.row;
}

typedef struct {
    ChunkKey key;
    Texture *texture;
    uint8_t *open_water; /* A bit for each pixel, or NULL where the chunk has none. */
} Painting;

enum { WATER_BYTES = CHUNK_PIXELS / 8 };

void painting_free(Painting *painting);

typedef struct ChunkPainter ChunkPainter;

ChunkPainter *chunk_painter_create(const Scenery *scenery);
void chunk_painter_free(ChunkPainter *chunk_painter);

/* Replaces the orders that nobody has begun. The first is the most urgent. With
 * `spare_a_core`, one painter rests where there are no more cores than painters. */
void chunk_painter_order(ChunkPainter *chunk_painter, const ChunkKeys *keys, bool spare_a_core);

/* Takes a finished painting, which the caller must free. With `wait` it sleeps for one,
 * and returns false only when no order is left. */
bool chunk_painter_collect(ChunkPainter *chunk_painter, bool wait, Painting *painting);

#endif
