#ifndef VIEW_LAND_PAINTING_CHUNK_PAINTER_H
#define VIEW_LAND_PAINTING_CHUNK_PAINTER_H

/* Paints chunks in the background. One thread gives the orders and collects the work. */

#include "base/jobs.h"
#include "gfx/texture.h"
#include "view/land_painting/easel.h"

typedef struct {
    float scale;
    SDL_Point corner; /* This is in pixels from the map's origin. */
} ChunkKey;

typedef LIST(ChunkKey) ChunkKeys;

static inline bool chunk_key_equal(ChunkKey a, ChunkKey b)
{
    return a.scale == b.scale && a.corner.x == b.corner.x && a.corner.y == b.corner.y;
}

MapArea chunk_area(ChunkKey key);

/* Returns a hash of the fires whose light reaches a chunk, and lists them unless `near` is NULL. */
uint64_t fires_reaching(const Polyline *fires, ChunkKey key, Polyline *near);

typedef struct {
    ChunkKey key;
    Texture *texture;
    uint8_t *coverings;      /* Read them with covering_at. */
    const Sheet *late_sheet; /* It had not arrived, and the picture lacks it. It is usually NULL. */
    uint64_t fires;          /* It tells which fires light the picture: see fires_reaching. */
} Painting;

/* This is as much of a pixel's Surface as is kept once it is painted. */
typedef enum { COVERING_SPARED, COVERING_WATER, COVERING_RAISED, COVERING_GROUND } Covering;

enum { COVERINGS_IN_A_BYTE = 4, COVERING_BYTES = CHUNK_PIXELS / COVERINGS_IN_A_BYTE };

static inline Covering covering_at(const uint8_t *coverings, int pixel)
{
    unsigned index = (unsigned)pixel;
    return (Covering)(coverings[index / COVERINGS_IN_A_BYTE] >> index % COVERINGS_IN_A_BYTE * 2 &
                      3);
}

void painting_free(Painting *painting);

typedef struct ChunkPainter ChunkPainter;

ChunkPainter *chunk_painter_create(const Scenery *scenery, JobQueue *jobs);
void chunk_painter_free(ChunkPainter *painter);

/* Frees the memory and the sprites that idle workers keep for their next chunk. */
void chunk_painter_rest(ChunkPainter *painter);

/* Replaces the orders that have not been begun, and the fires that light them. The first is the
 * most urgent. With `spare_a_core`, one of the queue's threads is left idle, so that frames stay
 * smooth. */
void chunk_painter_order(ChunkPainter *painter, const ChunkKeys *keys, const Polyline *fires,
                         bool spare_a_core);

/* Takes a finished painting, which the caller must free. With `wait`, every order is carried out
 * first. */
bool chunk_painter_collect(ChunkPainter *painter, bool wait, Painting *painting);

#endif
