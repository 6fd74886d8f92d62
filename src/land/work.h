#ifndef LAND_WORK_H
#define LAND_WORK_H

/* What the stages that make land hand on to one another. Private to this folder. */

#include "land/rivers.h"

/* For each tile, how far away the nearest of some points is, and that point's height. */
typedef struct {
    const HexMap *map;
    float *distances, *heights;
    TileList near;
} HeightMarks;

void height_marks_free(HeightMarks *marks);

struct LandWork {
    int stage, next_tile;
    const LandPlan *plan;
    Lake basin;
    float *values; /* One for each tile. What they mean is up to the stages that share them. */
    RiverLayout rivers;
    HeightMarks shelves;
};

#endif
