#ifndef VIEW_LAND_PAINTING_CHUNKS_H
#define VIEW_LAND_PAINTING_CHUNKS_H

/* The painted chunks of one scale, as textures. */

#include "gfx/draw_list.h"
#include "view/land_painting/dyeing.h"

/* Two sets may hold the same chunk. */
typedef struct {
    SDL_Point place; /* Its column and row. */
    Painting painting;
    Dyeing dyeing;
    int holders;
} Chunk;

/* All zeros is an empty set, of no scale. */
typedef struct {
    float scale;
    SDL_Point grid; /* The chunk in column 0 and row 0 begins at this pixel of the map. */
    LIST(Chunk *) list;
} Chunks;

void chunks_clear(Chunks *chunks);

/* Takes a painting, and keeps it in each of two sets whose scale and grid it has, if it is new to
 * the set or lit by other fires. The second set may be NULL. It is dyed at once, even if it is out
 * of sight, so that no later frame has many to dye. */
void chunks_add(Chunks *first, Chunks *second, Painting painting, const Territory *territory);

/* Halves the size of a chunk that nothing else shares, if there is one. This suits a set that is
 * only a stand-in. */
void chunks_halve_one(Chunks *chunks, const Territory *territory);

ChunkKey chunks_key(const Chunks *chunks, SDL_Point place);
const Chunk *chunks_find(const Chunks *chunks, SDL_Point place);

/* The columns and rows that come within `margin` pixels of a camera's window. */
SDL_Rect chunks_in_view(const Chunks *chunks, const Camera *camera, int margin);

bool chunks_cover(const Chunks *chunks, SDL_Rect places);
void chunks_keep_only(Chunks *chunks, SDL_Rect places);

/* The parts of the window where no land has been drawn yet. */
typedef LIST(SDL_Rect) WindowGaps;

/* Draws in the gaps, and leaves of them what it could not fill. It copies one to one at the set's
 * own scale, and stretches at any other. Without a territory the land is not dyed. */
void chunks_draw(Chunks *chunks, DrawList *list, const Camera *camera, const Territory *territory,
                 WindowGaps *gaps);

/* Whether a pixel, counted from the map's origin, is water that nothing covers. `near` holds the
 * chunk of the last pixel asked about, or NULL, as finding one is the slow part. */
bool chunks_show_water(const Chunks *chunks, SDL_Point pixel, const Chunk **near);

#endif
