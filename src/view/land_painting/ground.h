#ifndef VIEW_LAND_PAINTING_GROUND_H
#define VIEW_LAND_PAINTING_GROUND_H

/* Everything that lies flat: grass, sand, roads, yards and water. */

#include "view/land_painting/easel.h"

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
} PaintNoise;

static inline uint32_t paint_seed(const Scenery *scenery, PaintNoise mottle)
{
    return scenery->seed + (uint32_t)mottle * 0x6A09E667U;
}

/* Fills the whole easel. */
void ground_paint(Easel *easel);

/* Strews painted ground with tufts, flowers and pebbles. */
void ground_add_details(Easel *easel);

/* Lays the stepping stones of fords, and the landing stages of river ways. */
void ground_lay_crossings(Easel *easel);

/* What to multiply by at a point: clouds pass over, and the woods darken far from the roads. */
Paint ground_light(const Scenery *scenery, vec2s at, float remoteness);

/* The colour of a place seen from afar, with its trees. `blur` is a pixel's width in units. */
uint32_t ground_colour_from_afar(const Scenery *scenery, vec2s at, float blur);

#endif
