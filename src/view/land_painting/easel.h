#ifndef VIEW_LAND_PAINTING_EASEL_H
#define VIEW_LAND_PAINTING_EASEL_H

/* One square chunk of the landscape's picture while it is painted. Every pixel depends only on
 * its place and the scale, so chunks meet without a seam. */

#include "gfx/camera.h"
#include "gfx/sheets.h"
#include "land/land.h"
#include "view/land_painting/grading.h"
#include "view/land_painting/region_looks.h"

enum { CHUNK_SIDE = 256, CHUNK_PIXELS = CHUNK_SIDE * CHUNK_SIDE };

/* What a pixel shows. It is kept in the pixel's top byte until the chunk is finished. */
typedef enum {
    SURFACE_GROUND,
    SURFACE_ROAD,
    SURFACE_WATER,
    SURFACE_ROCK,
    SURFACE_PROP, /* A tree, a bridge, or anything else that stands on the ground. */
    SURFACE_SKY,  /* All that lies beyond the skyline. */
} Surface;

static inline Surface surface_of(uint32_t pixel)
{
    return (Surface)(pixel >> 24);
}

static inline uint32_t surface_pixel(Paint paint, Surface surface)
{
    return (uint32_t)surface << 24 | paint_to_rgb(paint);
}

static inline Wholes surfaces_of(Pixels pixels)
{
    return (Wholes)(pixels >> 24);
}

/* Keeps the surfaces, and takes the colours from the second. */
static inline Pixels recoloured(Pixels pixels, Pixels colours)
{
    return (pixels & 0xFF000000U) | (colours & 0xFFFFFF);
}

/* What every chunk is painted from. It never changes. */
typedef struct {
    LandPalette palette;
    Grade grade;
    vec2s gleam_at;
    const RegionLook *look;
    const Land *land;
    Sheets *sheets;
    uint32_t seed;
} Scenery;

Scenery scenery_of(const Land *land, Sheets *sheets);

/* Each use of noise in the picture has a seed of its own. */
typedef enum {
    NOISE_BROAD,
    NOISE_MIDDLE,
    NOISE_FINE,
    NOISE_PATCHES,
    NOISE_KNOLLS,
    NOISE_BEACH,
    NOISE_CLOUDS,
    NOISE_BLOOM,
    NOISE_TUFTS,
    NOISE_RIPPLES,
    NOISE_GROVES,
    NOISE_DRIFTS,
    NOISE_PATTERN,
    NOISE_DISTANCE,
    NOISE_WALLS,
    NOISE_MIST,
} PaintNoise;

static inline uint32_t paint_seed(const Scenery *scenery, PaintNoise mottle)
{
    return scenery->seed + (uint32_t)mottle * 0x6A09E667U;
}

/* Returns the noise at four points that lie side by side. */
static inline Reals paint_noises(const Scenery *scenery, PaintNoise kind, Reals xs, float y,
                                 float size, float (*of)(uint32_t seed, vec2s at, float size))
{
    Reals noises = {0};
    for (int lane = 0; lane < LANES; lane++)
        noises[lane] = of(paint_seed(scenery, kind), VEC2(xs[lane], y), size);
    return noises;
}

typedef struct {
    const Scenery *scenery;
    float scale;
    SDL_Point corner;        /* In pixels from the map's origin. */
    const Sheet *late_sheet; /* If it is set, the picture lacks a sheet that is still on its way. */
    Polyline fires;          /* The held places whose firelight reaches it. */
    uint32_t pixels[CHUNK_PIXELS];
    float elevations[CHUNK_PIXELS]; /* Of the ground or the rock that each pixel shows. */
    uint8_t shadows[CHUNK_PIXELS];  /* They are gathered by their maximum, and cast all at once. */
} Easel;

bool easel_shows(const Easel *easel, Surface surface);

/* No ripple moves a reflection farther than this, in map units. */
#define WIDEST_RIPPLE 0.14F

/* How many pixels to the side the water moves a reflection, at a height on the easel. */
float easel_ripple(const Easel *easel, float y);

static inline vec2s easel_to_map(const Easel *easel, float x, float y)
{
    return VEC2(((float)easel->corner.x + x) / easel->scale,
                ((float)easel->corner.y + y) / (easel->scale * GROUND_SQUASH));
}

/* Where four columns of pixels lie on the map. */
static inline Reals easel_map_xs(const Easel *easel, int first)
{
    return reals_from(easel->corner.x + first) / easel->scale;
}

/* The part of the map that the easel shows, with margins in map units. */
MapArea easel_area(const Easel *easel, vec2s before, vec2s after);

/* Soft marks. Places are on the map, and sizes are in map units as the camera sees them. */
void easel_dab(Easel *easel, vec2s at, vec2s radii, Paint paint, float opacity);
void easel_stick(Easel *easel, vec2s from, vec2s to, float radius, Paint paint, float opacity);
void easel_blade(Easel *easel, vec2s root, vec2s tip_offset, Paint paint, float opacity);

/* A sprite, and where it stands. */
typedef struct {
    Paint light; /* Its colours are multiplied by this. */
    vec2s at;
    float elevation; /* Rock that is higher, and so nearer, hides it. */
} SpritePlacement;

void easel_stamp(Easel *easel, const Sprite *sprite, const SpritePlacement *placement);

/* Stamps a sprite upside down and faintly, on water alone. */
void easel_reflect(Easel *easel, const Sprite *sprite, const SpritePlacement *placement);

void easel_gather_shadow(Easel *easel, const Sprite *sprite, const SpritePlacement *placement);
void easel_cast_shadows(Easel *easel);

#endif
