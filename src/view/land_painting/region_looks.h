#ifndef VIEW_LAND_PAINTING_REGION_LOOKS_H
#define VIEW_LAND_PAINTING_REGION_LOOKS_H

/* How each region is painted. Its shape and its plants are a row of land/regions.c. */

#include "view/land_painting/palette.h"

/* What covers open ground, besides grass. */
typedef enum { PATTERN_NONE, PATTERN_DUNES, PATTERN_STRIPS, PATTERN_EMBERS } GroundPattern;

typedef struct {
    uint32_t colours[PAINT_COUNT]; /* These replace summer's, unless they are 0. */
    float season_share;            /* How much of spring's and autumn's change the turf shows. */
    float bare_in_winter;          /* How much of the turf shows through the snow. */
    uint32_t foliage;              /* What plants are multiplied by, with 0x80 for no change. */
    GroundPattern pattern;
    bool plank_roads;
    bool charred; /* Dead wood is black. */
} RegionLook;

extern const RegionLook REGION_LOOKS[REGION_COUNT];

#endif
