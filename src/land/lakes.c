/* Heights, and which tiles are water. */

#include "base/heap.h"
#include "land/internal.h"

#define FAR 1e4F

/* Relief runs from about -1 to 1. These lie beyond anything that noise can reach. */
#define MUST_BE_DRY 8.0F
#define MUST_BE_WET (-8.0F)

static void measure_remoteness(Land *land)
{
    float *distances = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++) {
        float distance = strokes_distance(&land->edges, hex_centre(&land->map, tile));
        distances[tile] = distance < land->edges.reach ? distance : FAR;
    }
    hex_spread(&land->map, distances, hex_pitch(&land->map) * 0.92F);
    layer_adopt(land, LAYER_REMOTENESS, distances);
}

/* The roomiest of a few places near the rim of the opening view. */
static Lake choose_basin(const Land *land)
{
    enum { TRIES = 10 };
    const float rim = 0.44F;
    const float room_enough = 6;
    Random random = random_stream(land->seed, STREAM_BASIN);
    vec2s view = area_size(land->opening);
    Lake basin = {.radius = glm_clamp(view.x * random_between(&random, 0.15F, 0.2F), 4, 14)};
    float most_room = -1;
    for (int i = 0; i < TRIES; i++) {
        vec2s way = VEC2(random_between(&random, -1, 1), 0);
        way.y = random_between(&random, -1, 1);
        way = glms_vec2_scale(way, rim / fmaxf(fmaxf(fabsf(way.x), fabsf(way.y)), FLT_EPSILON));
        vec2s at = glms_vec2_muladd(way, view, area_centre(land->opening));
        float room =
            fminf(land->tiles[hex_at(&land->map, at)].layers[LAYER_REMOTENESS], room_enough);
        if (room > most_room) {
            most_room = room;
            basin.centre = (Point){at.x, at.y};
        }
    }
    return basin;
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
    if (in_planned_lake(land, plan, at))
        return MUST_BE_WET;
    bool set_budget = plan->land_budget != BUDGET_AUTOMATIC;
    return relief + 0.7F * ramp(3.5F, 1, remoteness / land->grain) +
           (set_budget ? 1.2F * ramp(14, 0, remoteness / land->grain) : 0);
}

static int dry_tiles_wanted(const Land *land, const LandPlan *plan, int drowned)
{
    enum { PERCENT_WITH_BASIN = 89, PERCENT_BESIDE_LAKES = 95 };
    if (plan->land_budget != BUDGET_AUTOMATIC)
        return land->map.count * plan->land_budget / 100;
    int percent = plan->lakes.count ? PERCENT_BESIDE_LAKES : PERCENT_WITH_BASIN;
    return (land->map.count - drowned) * percent / 100;
}

static uint64_t rank_of(float urge)
{
    return (uint64_t)((MUST_BE_DRY - urge) * 1e6F);
}

static void spend_land_budget(Land *land, const LandPlan *plan, Lake basin)
{
    const float height_of_relief = 300;
    const float lowest_relief = -1;
    Heap queue = {0};
    for (int tile = 0; tile < land->map.count; tile++) {
        float relief = natural_relief(land, basin, hex_centre(&land->map, tile));
        float urge = urge_to_rise(land, plan, tile, relief);
        land->tiles[tile].terrain = TERRAIN_WATER;
        land->tiles[tile].height =
            WATER_LEVEL + 1 + (int)(fmaxf(0, relief - lowest_relief) * height_of_relief);
        if (urge > MUST_BE_WET)
            heap_push(&queue, rank_of(urge) << 32 | (uint64_t)tile);
    }
    int budget = dry_tiles_wanted(land, plan, land->map.count - queue.count);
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

vec2s lakes_fill(Land *land, const LandPlan *plan)
{
    measure_remoteness(land);
    Lake basin =
        plan->lakes.count ? (Lake){.centre = plan->lakes.items[0].centre} : choose_basin(land);
    spend_land_budget(land, plan, basin);
    shape_shores(land);
    return xy_of(basin.centre);
}
