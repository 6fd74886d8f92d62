/* Which tiles are water, and the heights by which the rest drain. */

#include "base/heap.h"
#include "land/internal.h"
#include "land/work.h"

#define FAR 1e4F

/* Relief runs from about -1 to 1. These lie beyond anything that noise can reach. */
#define MUST_BE_DRY 8.0F
#define MUST_BE_WET (-8.0F)

void remoteness_measure(Land *land)
{
    float *distances = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++) {
        float distance = strokes_distance(&land->edges, hex_centre(&land->map, tile));
        distances[tile] = distance < land->edges.reach ? distance : FAR;
    }
    hex_spread(&land->map, distances, hex_pitch(&land->map) * 0.92F);
    layer_adopt(land, LAYER_REMOTENESS, distances);
}

/* The basin follows from the seed alone, so that it stays put while a level is edited. Where the
 * region has no lake there, its radius is 0. */
static Lake choose_basin(const Land *land, const LandPlan *plan)
{
    const vec2s usual_rim = VEC2(20, 17);
    Random random = random_stream(land->seed, STREAM_BASIN);
    vec2s way = VEC2(random_between(&random, -1, 1), 0);
    way.y = land->form->relief.climb > 0 ? 3 : random_between(&random, -1, 1);
    if (land->sea != SEA_NONE)
        way = xy_moved(way, sea_direction(land->sea), 6);
    else if (plan->lakes.count > 0)
        return (Lake){.centre = plan->lakes.items[0].centre};
    way = glms_vec2_divs(way, fmaxf(fmaxf(fabsf(way.x), fabsf(way.y)), FLT_EPSILON));
    vec2s at = glms_vec2_muladd(way, glms_vec2_scale(usual_rim, land->grain), land->anchor);
    bool has_lake = land->form->water.has_basin && land->sea == SEA_NONE;
    return (Lake){.centre = {.x = at.x, .y = at.y},
                  .radius = has_lake ? random_between(&random, 6, 8.5F) : 0};
}

static bool in_planned_lake(const Land *land, const LandPlan *plan, vec2s at)
{
    float ragged = plan->lakes.count ? 1 + 0.16F * terrain_noise(land, STREAM_COAST, at, 5) : 1;
    for (int i = 0; i < plan->lakes.count; i++) {
        Lake lake = plan->lakes.items[i];
        float radius = (float)lake.radius;
        if (glms_vec2_distance(at, xy_of(lake.centre)) < radius + fminf(radius, 8) * (ragged - 1))
            return true;
    }
    return false;
}

static float natural_relief(const Land *land, Lake basin, vec2s at)
{
    const float basin_depth = 1.5F;
    float relief = 0.5F * terrain_noise(land, STREAM_RELIEF, at, 19) +
                   0.55F * terrain_noise(land, STREAM_HOLLOWS, at, 5.5F);
    if (basin.radius > 0) {
        float distance = glms_vec2_distance(at, xy_of(basin.centre)) / (float)basin.radius;
        relief -= basin_depth * ramp(1.7F, 0.2F, distance);
        /* Islets. */
        relief += 3 * ramp(1, 0.6F, distance) *
                  ramp(0.35F, 0.6F, noise(stream_seed(land, STREAM_COAST), at, 4.6F));
    }
    return relief;
}

static bool is_by_road(const Land *land, vec2s at, float margin)
{
    const int *near = NULL;
    for (int i = strokes_near(&land->edges, at, &near) - 1; i >= 0; i--)
        if (land->edge_shapes[near[i]].kind != EDGE_RIVER &&
            stroke_distance(&land->edges.list.items[near[i]], at) < margin)
            return true;
    return false;
}

/* Tiles rise in this order: under the graph, near it, and then from the highest down. */
static float urge_to_rise(const Land *land, const LandPlan *plan, int tile, float relief)
{
    const float road_margin = 0.6F;
    vec2s at = hex_centre(&land->map, tile);
    float remoteness = land->tiles[tile].layers[LAYER_REMOTENESS];
    if (is_by_road(land, at, land->map.size + road_margin) ||
        strokes_distance(&land->vertices, at) < land->map.size + LARGEST_RING)
        return MUST_BE_DRY;
    if (land->tiles[tile].layers[LAYER_SEA] > 0.5F || in_planned_lake(land, plan, at))
        return MUST_BE_WET;
    bool set_budget = plan->land_budget != BUDGET_AUTOMATIC;
    return relief + land->form->water.lake_shyness * ramp(3.5F, 1, remoteness / land->grain) +
           (set_budget ? 1.2F * ramp(14, 0, remoteness / land->grain) : 0);
}

static uint64_t rank_of(float urge)
{
    return (uint64_t)((MUST_BE_DRY - urge) * 1e6F);
}

void lakes_prepare(Land *land)
{
    land->work->basin = choose_basin(land, land->work->plan);
    land->basin = xy_of(land->work->basin.centre);
}

/* The water stands at the region's level, so that no lake depends on a place far from it. Each
 * tile's urge is kept, in case there is a budget to spend. */
void lakes_rank_tile(Land *land, int tile)
{
    const float height_of_relief = 300;
    const float lowest_relief = -1;
    LandWork *work = land->work;
    float relief = natural_relief(land, work->basin, hex_centre(&land->map, tile));
    work->values[tile] = urge_to_rise(land, work->plan, tile, relief);
    land->tiles[tile].terrain =
        work->values[tile] > land->form->water.lake_level ? TERRAIN_MEADOW : TERRAIN_WATER;
    land->tiles[tile].height =
        WATER_LEVEL + 1 + (int)(fmaxf(0, relief - lowest_relief) * height_of_relief);
}

static void spend_land_budget(Land *land, int percent, const float *urges)
{
    Heap queue = {0};
    for (int tile = 0; tile < land->map.count; tile++) {
        land->tiles[tile].terrain = TERRAIN_WATER;
        if (urges[tile] > MUST_BE_WET)
            heap_push(&queue, rank_of(urges[tile]) << 32 | (uint64_t)tile);
    }
    int budget = land->map.count * percent / 100;
    while (queue.count > 0) {
        uint64_t key = heap_pop(&queue);
        if (budget-- <= 0 && key >> 32 != rank_of(MUST_BE_DRY))
            break;
        land->tiles[(uint32_t)key].terrain = TERRAIN_MEADOW;
    }
    LIST_FREE(&queue);
}

static float *distances_to(const Land *land, bool water)
{
    float pitch = hex_pitch(&land->map);
    float *distances = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++)
        distances[tile] = is_water(land, tile) == water ? -pitch / 2 : FAR;
    hex_spread(&land->map, distances, pitch);
    return distances;
}

static void shape_shores(Land *land)
{
    const float depth_of_a_unit = 12;
    const float deepest = 10;
    float *shore = distances_to(land, true);
    float *depth = distances_to(land, false);
    for (int tile = 0; tile < land->map.count; tile++) {
        if (is_water(land, tile)) {
            shore[tile] = -depth[tile];
            land->tiles[tile].height =
                WATER_LEVEL - (int)(fminf(depth[tile], deepest) * depth_of_a_unit);
        }
    }
    free(depth);
    layer_adopt(land, LAYER_SHORE, shore);
}

void lakes_fill(Land *land)
{
    if (land->work->plan->land_budget != BUDGET_AUTOMATIC)
        spend_land_budget(land, land->work->plan->land_budget, land->work->values);
    shape_shores(land);
}

void lake_gather(const Land *land, int first, bool *seen, TileList *lake)
{
    lake->count = 0;
    if (!is_water(land, first) || seen[first])
        return;
    LIST_PUSH(lake, first);
    seen[first] = true;
    for (int i = 0; i < lake->count; i++) {
        for (int side = 0; side < HEX_SIDES; side++) {
            int next = hex_neighbour(&land->map, lake->items[i], side);
            if (next != NO_TILE && is_water(land, next) && !seen[next]) {
                seen[next] = true;
                LIST_PUSH(lake, next);
            }
        }
    }
}
