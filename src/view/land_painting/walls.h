#ifndef VIEW_LAND_PAINTING_WALLS_H
#define VIEW_LAND_PAINTING_WALLS_H

/* Behind the crags, and where there is no room for one, a cliff is painted on the ground as a row
 * of flat faces. */

#include "view/land_painting/easel.h"

enum { WALL_FACES = 64 };

/* The faces repeat along the map. */
typedef struct {
    Paint paints[WALL_FACES];
    float juts[WALL_FACES]; /* From -1 to 1, how far each face's left edge stands out. */
} Walls;

Walls walls_of(const Scenery *scenery);

/* Gives the colour of a wall, and sets `jut` to how far it stands out there. */
Paint wall_paint(const Walls *walls, float x, float elevation, float scale, float *jut);

/* What to multiply rock by. Its beds differ a little in tone, and a dark line parts some. */
static inline float rock_bedding(float x, float elevation, float scale)
{
    const float beds_per_unit = 2.3F;
    float place = (elevation + 0.13F * x) * beds_per_unit;
    int bed = floor_int(place);
    uint32_t dice = (uint32_t)bed * 0x9E3779B1U >> 24;
    float from_parting = fabsf(place - (float)bed - 0.5F) * scale / beds_per_unit;
    float parting = dice % 3 == 0 ? MAX(1 + 0.012F * scale - from_parting, 0) : 0;
    return 0.975F + (float)dice * (0.05F / 255) - 0.1F * MIN(parting, 1);
}

#endif
