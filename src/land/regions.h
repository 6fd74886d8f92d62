#ifndef LAND_REGIONS_H
#define LAND_REGIONS_H

/* What gives each region its shape and its plants. Its colours are a row of the painter's
 * region_looks.c. Lengths and heights are in map units. */

#include "land/decoration_kinds.h"
#include "level/level.h"

typedef struct {
    float plateau;        /* The height of the lowest terrace. */
    float terrace_height; /* Terraces come in steps of this. */
    float roughness;      /* How far noise lifts them. */
    float climb;          /* How far they rise towards the north. */
    float valley_width;   /* The ground keeps the roads' height for this far from them. */
    float upland;         /* Beyond that, the terraces are so much higher. */
    float knoll_height;   /* Knolls stand in the gaps between roads. */
    float knoll_share;    /* From 0 for none to 1 for every gap. */
    float incision;       /* How deep rivers cut. */
    float peak_share;     /* How much of the open ground has rocks that stand free. */
    float peak_lean;      /* How fast they widen: 0.1 makes needles, and 0.5 pyramids. */
    float snow_line;      /* At 0 there is none. */
} RegionRelief;

typedef struct {
    float lake_level;   /* From -1 for no lakes to 0 for half of the open ground. */
    float lake_shyness; /* How strongly lakes keep away from roads. Below 0 they seek them. */
    bool has_basin;     /* Whether the main river ends in a lake. */
    int tiles_per_river_tile;
    int river_width;
    SeaSide sea;
} RegionWater;

/* A small thing that is typical of a region, and the share of free sites that have one. */
typedef struct {
    DecorationKind kind;
    float share;
} Speciality;

enum { MOST_SPECIALITIES = 4 };

/* Each of the first six is a bias from -1 to 1, and 0 gives as much as the meadows have. */
typedef struct {
    float woods, marsh, heath;
    float pines, birches, willows;
    float beach;      /* How far sand reaches from still water, beyond the usual. */
    float amber;      /* The share of sites along a beach that have some. */
    float dead_trees; /* Their share of all trees. */
    int tree_growth;  /* Trees are this many sizes larger. */
    bool barren;      /* No flowers grow, and few bushes. */
    Speciality specialities[MOST_SPECIALITIES];
} RegionCover;

typedef struct {
    RegionRelief relief;
    RegionWater water;
    RegionCover cover;
    Skyline skyline;
} RegionForm;

extern const RegionForm REGION_FORMS[REGION_COUNT];

#endif
