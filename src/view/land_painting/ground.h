#ifndef VIEW_LAND_PAINTING_GROUND_H
#define VIEW_LAND_PAINTING_GROUND_H

/* Everything that lies flat: grass, sand, roads, yards and water. */

#include "view/land_painting/easel.h"

/* Each use of noise in the picture has a seed of its own. */
typedef enum {
    MOTTLE_BROAD,
    MOTTLE_MIDDLE,
    MOTTLE_FINE,
    MOTTLE_PATCHES,
    MOTTLE_KNOLLS,
    MOTTLE_BEACH,
    MOTTLE_CLOUDS,
    MOTTLE_BLOOM,
    MOTTLE_TUFTS,
    MOTTLE_RIPPLES,
    MOTTLE_GROVES,
    MOTTLE_DRIFTS,
} Mottle;

static inline uint32_t mottle_seed(const Scenery *scenery, Mottle mottle)
{
    return scenery->seed + (uint32_t)mottle * 0x6A09E667U;
}

/* Fills the whole easel. */
void ground_paint(Easel *easel);

/* Strews painted ground with tufts, flowers and pebbles. */
void ground_strew(Easel *easel);

/* Lays the stepping stones of fords, and the landing stages of river ways. */
void ground_lay_crossings(Easel *easel);

/* What to multiply by at a point: clouds pass over, and the woods darken far from the roads. */
Paint ground_light(const Scenery *scenery, vec2s at, float remoteness);

/* The colour of a place seen from afar, with its trees. `blur` is a pixel's width in units. */
uint32_t ground_colour_from_afar(const Scenery *scenery, vec2s at, float blur);

#endif
