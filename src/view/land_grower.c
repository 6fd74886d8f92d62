#include "view/land_grower.h"

#include "base/memory.h"

struct LandGrower {
    const Level *level;
    Job *job;
    Land *land; /* Only the job touches it until that is idle. */
};

static bool grow(void *argument)
{
    LandGrower *grower = argument;
    if (grower->land)
        return land_advance(grower->land, grower->level);
    grower->land = land_begin(grower->level);
    return true;
}

LandGrower *land_grower_start(JobQueue *jobs, const Level *level)
{
    LandGrower *grower = NEW(LandGrower);
    grower->level = level;
    grower->job = job_start(jobs, grow, grower);
    return grower;
}

Land *land_grower_take(LandGrower *grower)
{
    if (!job_is_idle(grower->job))
        return NULL;
    Land *land = grower->land;
    grower->land = NULL;
    return land;
}

void land_grower_free(LandGrower *grower)
{
    if (!grower)
        return;
    job_free(grower->job);
    land_free(grower->land);
    free(grower);
}
