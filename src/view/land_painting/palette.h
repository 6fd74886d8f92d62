#ifndef VIEW_LAND_PAINTING_PALETTE_H
#define VIEW_LAND_PAINTING_PALETTE_H

/* The land's colours through the year. */

#include <cglm/struct.h>
#include <string.h>

#include "gfx/lanes.h"
#include "land/land.h"

/* Blue, green and red from 0 to 255, in the order of a pixel's bytes, and a spare lane. */
typedef vec4s Paint;

typedef enum {
    /* These are the turf, which changes with the seasons in every region. */
    PAINT_GRASS,
    PAINT_DRY_GRASS,
    PAINT_LUSH_GRASS,
    PAINT_SUNLIT,
    PAINT_SHADED,
    PAINT_HEATH,
    PAINT_FOREST_FLOOR,
    PAINT_LITTER,
    PAINT_MARSH,
    PAINT_SEDGE,
    PAINT_VERGE,
    PAINT_SAND,

    PAINT_ROAD_EDGE,
    PAINT_ROAD,
    PAINT_RUT,
    PAINT_YARD,
    PAINT_BANK,
    PAINT_SHALLOWS,
    PAINT_WATER,
    PAINT_DEPTHS,
    PAINT_POOL,
    PAINT_FOAM,
    PAINT_RIVERBED,
    PAINT_STONE,
    PAINT_PLANK,
    PAINT_DARK_BLADE,
    PAINT_LIGHT_BLADE,
    PAINT_BLOOM,
    PAINT_OTHER_BLOOM,
    PAINT_ROCK_WARM,
    PAINT_ROCK_COOL,
    PAINT_SNOW,
    PAINT_EMBER,
    PAINT_WHEAT, /* The crops run from here to the fallow. */
    PAINT_RYE,
    PAINT_FLAX,
    PAINT_PLOUGHED,
    PAINT_FALLOW,
    PAINT_SKY_HIGH,
    PAINT_SKY_LOW,
    PAINT_FAR_HILLS,
    PAINT_HAZE,
    PAINT_GLOOM, /* What clouds and deep woods multiply by. */
    PAINT_COUNT,
} PaintName;

typedef struct {
    Paint paints[PAINT_COUNT];
} LandPalette;

LandPalette land_palette_of(const Land *land);

static inline Paint paint_from_rgb(uint32_t rgb)
{
    /* Written so, it compiles to four vector instructions. */
    Wholes bytes = ((Wholes){0} + (int32_t)rgb) & (Wholes){0xFF, 0xFF00, 0xFF0000, 0};
    Reals channels =
        __builtin_convertvector(bytes, Reals) * (Reals){1, 1.0F / 0x100, 1.0F / 0x10000, 0};
    Paint paint;
    memcpy(&paint, &channels, sizeof paint);
    return paint;
}

/* A multiplier is written as a colour, with 0x80 for no change. */
static inline Paint multiplier_from_rgb(uint32_t rgb)
{
    return glms_vec4_divs(paint_from_rgb(rgb), 0x80);
}

static inline uint32_t paint_to_rgb(Paint paint)
{
    paint = glms_vec4_clamp(paint, 0, 255);
    return (uint32_t)(int)paint.x | (uint32_t)(int)paint.y << 8 | (uint32_t)(int)paint.z << 16;
}

/* Lays one paint over another. */
static inline void paint_over(Paint *under, Paint over, float opacity)
{
    *under = glms_vec4_muladds(glms_vec4_sub(over, *under), opacity, *under);
}

#endif
