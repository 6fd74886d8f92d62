#include "view/land_painting/chunk_stages.h"

#include "view/land_painting/crossings.h"
#include "view/land_painting/distance.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/props.h"
#include "view/land_painting/rocks.h"

struct ChunkStages {
    Easel easel;
    Props *props;
    RockPainter *rocks;
    int done;
};

/* The ground is the slowest stage, so it is painted in bands. */
static void paint_ground_band(ChunkStages *stages)
{
    ground_paint(&stages->easel, stages->done * GROUND_BAND, (stages->done + 1) * GROUND_BAND);
}

static void paint_details_and_distance(ChunkStages *stages)
{
    ground_add_details(&stages->easel);
    distance_paint(&stages->easel);
}

static void paint_reflections(ChunkStages *stages)
{
    rocks_gather(stages->rocks, &stages->easel);
    rocks_reflect(stages->rocks, &stages->easel);
}

static void paint_rocks(ChunkStages *stages)
{
    rocks_paint(stages->rocks, &stages->easel);
}

static void place_props(ChunkStages *stages)
{
    props_place(stages->props, &stages->easel);
}

static void paint_props(ChunkStages *stages)
{
    props_paint_low(stages->props, &stages->easel);
    crossings_paint(&stages->easel);
    props_paint_standing(stages->props, &stages->easel);
}

/* By now the picture is whole and in plain daylight, and every pixel has its Surface and its
 * elevation. Whatever colours the land as a whole belongs here. */
static void finish(ChunkStages *stages)
{
    distance_veil(&stages->easel);
}

static void (*const STAGES[])(ChunkStages *) = {
    paint_ground_band,
    paint_ground_band,
    paint_ground_band,
    paint_ground_band,
    paint_details_and_distance,
    paint_reflections,
    paint_rocks,
    place_props,
    paint_props,
    finish,
};

ChunkStages *chunk_stages_create(const Scenery *scenery)
{
    ChunkStages *stages = NEW(ChunkStages);
    stages->easel.scenery = scenery;
    stages->props = props_create(scenery);
    stages->rocks = rock_painter_create();
    return stages;
}

void chunk_stages_free(ChunkStages *stages)
{
    props_free(stages->props);
    rock_painter_free(stages->rocks);
    free(stages);
}

void chunk_stages_begin(ChunkStages *stages, float scale, SDL_Point corner)
{
    stages->easel.scale = scale;
    stages->easel.corner = corner;
    SDL_zeroa(stages->easel.shadows);
    stages->done = 0;
}

const Easel *chunk_stages_advance(ChunkStages *stages)
{
    STAGES[stages->done](stages);
    stages->done++;
    return stages->done == COUNT_OF(STAGES) ? &stages->easel : NULL;
}
