#include "view/land_painting/chunk_stages.h"

#include "view/land_painting/atmosphere.h"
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

static void veil_distance(ChunkStages *stages)
{
    distance_veil(&stages->easel);
}

static void paint_atmosphere(ChunkStages *stages)
{
    atmosphere_paint(&stages->easel);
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
    veil_distance,
    paint_atmosphere,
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
    if (!stages)
        return;
    props_free(stages->props);
    rock_painter_free(stages->rocks);
    LIST_FREE(&stages->easel.fires);
    free(stages);
}

void chunk_stages_begin(ChunkStages *stages, float scale, SDL_Point corner, const Polyline *fires)
{
    Easel *easel = &stages->easel;
    easel->scale = scale;
    easel->corner = corner;
    SDL_zeroa(easel->shadows);
    easel->fires.count = 0;
    for (int i = 0; i < fires->count; i++)
        LIST_PUSH(&easel->fires, fires->items[i]);
    stages->done = 0;
}

const Easel *chunk_stages_advance(ChunkStages *stages)
{
    STAGES[stages->done](stages);
    stages->done++;
    return stages->done == COUNT_OF(STAGES) ? &stages->easel : NULL;
}
