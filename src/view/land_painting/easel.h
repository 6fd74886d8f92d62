#ifndef VIEW_LAND_PAINTING_EASEL_H
#define VIEW_LAND_PAINTING_EASEL_H

/* One square chunk of the landscape's picture while it is painted. Every pixel depends only on
 * its place and the scale, so chunks meet without a seam. */

#include "gfx/camera.h"
#include "gfx/sheets.h"
#include "land/land.h"
#include "view/land_painting/palette.h"

enum { CHUNK_SIDE = 256, CHUNK_PIXELS = CHUNK_SIDE * CHUNK_SIDE };

/* The top byte of a pixel is free, and marks water that nothing covers. */
#define OPEN_WATER 0xFF000000U

/* What every chunk is painted from. It never changes. */
typedef struct {
    LandPalette palette;
    const Land *land;
    Sheets *sheets;
    uint32_t seed;
} Scenery;

typedef struct {
    const Scenery *scenery;
    float scale;
    SDL_Point corner; /* In pixels from the map's origin. */
    uint32_t *pixels;
} Easel;

vec2s easel_to_map(const Easel *easel, float x, float y);

/* The part of the map that the easel shows, with margins in map units. */
MapArea easel_area(const Easel *easel, vec2s before, vec2s after);

/* Soft marks. Places are on the map, and sizes are in map units as the camera sees them. */
void easel_dab(Easel *easel, vec2s at, vec2s radii, Paint paint, float opacity);
void easel_stick(Easel *easel, vec2s from, vec2s to, float radius, Paint paint, float opacity);
void easel_blade(Easel *easel, vec2s root, vec2s tip_offset, Paint paint, float opacity);

/* Blends a sprite, with its colours multiplied by `light`. */
void easel_stamp(Easel *easel, const Sprite *sprite, vec2s at, Paint light);

/* Shadows are gathered in CHUNK_PIXELS bytes by their maximum, so that overlaps never go black,
 * and then cast all at once. */
void easel_gather_shadow(const Easel *easel, uint8_t *shadows, const Sprite *sprite, vec2s at);
void easel_cast_shadows(Easel *easel, const uint8_t *shadows);

#endif
