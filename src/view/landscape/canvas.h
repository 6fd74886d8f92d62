#ifndef VIEW_LANDSCAPE_CANVAS_H
#define VIEW_LANDSCAPE_CANVAS_H

/* One square chunk of the landscape's picture while it is painted. Every pixel depends only on
 * its place and the scale, so chunks meet without a seam. */

#include "gfx/camera.h"
#include "gfx/sheets.h"
#include "land/land.h"
#include "view/landscape/palette.h"

enum { CHUNK_SIDE = 256, CHUNK_PIXELS = CHUNK_SIDE * CHUNK_SIDE };

/* The top byte of a pixel is free, and marks water that nothing covers. */
#define OPEN_WATER 0xFF000000U

/* What every chunk is painted from. It never changes. */
typedef struct {
    Palette palette;
    const Land *land;
    Sheets *sheets;
    uint32_t seed;
} Scenery;

typedef struct {
    const Scenery *scenery;
    float scale;
    SDL_Point corner; /* In pixels from the map's origin. */
    uint32_t *pixels;
} Canvas;

vec2s canvas_to_map(const Canvas *canvas, float x, float y);

/* In pixels from the map's origin, which is the same for every chunk. */
vec2s canvas_project(const Canvas *canvas, vec2s at);

/* The part of the map that the canvas shows, with margins in map units. */
Box canvas_box(const Canvas *canvas, vec2s before, vec2s after);

/* Soft marks. Places are on the map, and sizes are in map units as the camera sees them. */
void canvas_dab(Canvas *canvas, vec2s at, vec2s radii, Paint paint, float opacity);
void canvas_blade(Canvas *canvas, vec2s root, vec2s tip_offset, Paint paint, float opacity);

/* Blends a sprite, with its colours multiplied by `light`. */
void canvas_stamp(Canvas *canvas, const Sprite *sprite, vec2s at, Paint light);

/* Shadows are gathered in CHUNK_PIXELS bytes by their maximum, so that overlaps never go black,
 * and then cast all at once. */
void canvas_gather_shadow(const Canvas *canvas, uint8_t *shadows, const Sprite *sprite, vec2s at);
void canvas_cast_shadows(Canvas *canvas, const uint8_t *shadows);

#endif
