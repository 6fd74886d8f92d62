#ifndef VIEW_LAND_GROWER_H
#define VIEW_LAND_GROWER_H

/* Makes a level's land in the background, as that takes longer than a frame. */

#include "base/jobs.h"
#include "land/land.h"

typedef struct LandGrower LandGrower;

/* The level must outlive the grower, and not change. */
LandGrower *land_grower_start(JobQueue *jobs, const Level *level);

/* Hands over the land once it is whole. It returns NULL before that, and afterwards. */
Land *land_grower_take(LandGrower *grower);

/* The grower may be NULL. */
void land_grower_free(LandGrower *grower);

#endif
