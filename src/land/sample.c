#include "land/internal.h"

/* The lesser of two distances, with the corner between their shapes rounded off. */
static float smooth_min(float a, float b, float rounding)
{
    float overlap = rounding - fabsf(a - b);
    return MIN(a, b) - (overlap > 0 ? overlap * overlap / (4 * rounding) : 0);
}

static float smooth_max(float a, float b, float rounding)
{
    return -smooth_min(-a, -b, rounding);
}

/* A floor for the distance to water, given how far a point lies inside ground that must be dry.
 * Outside, it falls away so fast that it makes no shallows. */
static float steep_limit(float inside)
{
    return inside > 0 ? inside : inside * (1 + 400 * inside * inside);
}

/* Tiles are looked up a little to one side of the point, by noise, which hides their rows. */
static void blend_at(const Land *land, vec2s at, HexBlend *blend)
{
    float size = 1.9F * land->grain;
    vec2s warp = VEC2(noise(stream_seed(land, STREAM_WARP_X), at, size),
                      noise(stream_seed(land, STREAM_WARP_Y), at, size));
    hex_blend(&land->map, hex_fold(&land->map, xy_moved(at, warp, 0.3F * land->grain)), blend);
}

enum { LAYERS_AT_ONCE = 4 };
_Static_assert(LAYER_COUNT % LAYERS_AT_ONCE == 0, "every layer must be blended");

static void blend_layers(const Land *land, vec2s at, LandSample *sample)
{
    HexBlend blend;
    blend_at(land, at, &blend);
    vec4 sums[LAYER_COUNT / LAYERS_AT_ONCE] = {0};
    vec2s slope = {0};
    for (int i = 0; i < HEX_BLEND_TILES; i++) {
        const float *layers = land->tiles[blend.tiles[i]].layers;
        for (int part = 0; part < COUNT_OF(sums); part++) {
            vec4 some;
            memcpy(some, layers + part * LAYERS_AT_ONCE, sizeof some);
            glm_vec4_muladds(some, blend.weights[i], sums[part]);
        }
        slope = xy_moved(slope, blend.slopes[i], layers[LAYER_ELEVATION]);
    }
    memcpy(sample->layers, sums, sizeof sums);
    sample->slope = slope;
}

LandRelief land_relief(const Land *land, vec2s at)
{
    HexBlend blend;
    blend_at(land, at, &blend);
    LandRelief relief = {0};
    for (int i = 0; i < HEX_BLEND_TILES; i++) {
        const float *layers = land->tiles[blend.tiles[i]].layers;
        relief.elevation += layers[LAYER_ELEVATION] * blend.weights[i];
        relief.cliff += layers[LAYER_CLIFF] * blend.weights[i];
        relief.peaks += layers[LAYER_PEAKS] * blend.weights[i];
        relief.shore += layers[LAYER_SHORE] * blend.weights[i];
        relief.slope = xy_moved(relief.slope, blend.slopes[i], layers[LAYER_ELEVATION]);
    }
    return relief;
}

float land_snow(const Land *land, vec2s at, float elevation)
{
    const float ragged = 1.1F;
    float line = land->form->relief.snow_line;
    if (line == 0 || elevation < line - 2 * ragged)
        return 0;
    return ramp(-0.5F, 0.5F,
                elevation - line + ragged * rough_noise(stream_seed(land, STREAM_SNOW), at, 1.7F));
}

/* Lakes, and the pools of a marsh. */
static float still_water(const Land *land, vec2s at, const LandSample *sample)
{
    const float brim = 0.1F; /* Blending shrinks a pond, and this gives it back. */
    const float road_verge = 0.5F;
    float distance = sample->layers[LAYER_SHORE] - brim * land->grain;
    float raggedness = 0.16F * ramp(2, 0.5F, fabsf(distance));
    if (raggedness > 0)
        distance += raggedness * noise(stream_seed(land, STREAM_COAST), at, 0.95F);
    float marsh = sample->layers[LAYER_MARSH];
    if (marsh > 0) {
        float hollow = rough_noise(stream_seed(land, STREAM_POOLS), VEC2(at.x * 0.7F, at.y),
                                   1.15F + 2.3F * MAX(land->form->cover.marsh, 0));
        float pool = 0.1F - 0.08F * MAX(land->form->cover.marsh, 0) -
                     (0.42F + 0.5F * MAX(land->form->cover.marsh, 0)) * hollow +
                     2 * ramp(0.75F, 0, marsh);
        distance = glm_lerp(distance, smooth_min(distance, pool, 0.2F), ramp(0, 0.1F, marsh));
    }
    return MAX(distance, steep_limit(road_verge - sample->road));
}

/* Banks wander a little, but not beside a road, where the bridge has been measured. */
static float running_water(const Land *land, vec2s at, float road)
{
    float distance = strokes_distance(&land->channels, at);
    float wander = 0.075F * ramp(land->channels.reach, 0.6F, distance) * ramp(0.2F, 0.8F, road);
    return wander > 0 ? distance + wander * noise(stream_seed(land, STREAM_BANKS), at, 1.3F)
                      : distance;
}

/* A river narrows into the distance, or the skyline would cut it off square. */
static float narrowing(const Land *land, vec2s at)
{
    if (land->skyline == SKYLINE_NONE || land->sea == SEA_NORTH)
        return 0;
    return MAX(0.42F * (float)land->river_width, 0.45F) *
           ramp(2.4F, -0.6F, at.y - land_skyline(land, at.x));
}

/* What fords add to the rivers. It spares the roads beside them, which have no bridge for it. */
static void add_fords(const Land *land, vec2s at, LandSample *sample)
{
    const float reach = land->shallows.reach;
    sample->shallows = strokes_distance(&land->shallows, at);
    float backwater = strokes_distance(&land->backwaters, at) +
                      0.1F * noise(stream_seed(land, STREAM_BANKS), at, 1.3F);
    backwater = MAX(backwater, MIN(0.3F - sample->road, sample->shallows));
    float ford = smooth_min(sample->shallows, backwater, 0.3F);
    sample->river = smooth_min(sample->river, ford, 0.5F * ramp(reach, 0.3F, ford) + FLT_EPSILON);
}

/* A great river has bars of sand in midstream, but none under a bridge or in the way of boats.
 * Returns the distance to water that they leave. */
static float add_sandbars(const Land *land, vec2s at, float water, LandSample *sample)
{
    float silt = rough_noise(stream_seed(land, STREAM_SANDBARS), at, 5.5F);
    float bar = 0.6F * MIN(silt - 0.55F, 0.4F) - ramp(-2, -0.2F, sample->river) -
                ramp(1, 0.2F, sample->road) -
                1.3F * ramp(0.9F, -0.1F, strokes_distance(&land->waterways, at)) -
                1.3F * ramp(1, -1, sample->layers[LAYER_SHORE]);
    sample->layers[LAYER_SAND] = MAX(sample->layers[LAYER_SAND], ramp(-0.3F, -0.1F, bar));
    return MAX(water, bar > 0 ? bar : bar * (1 - 9 * bar));
}

LandSample land_sample(const Land *land, vec2s at)
{
    const float ring_verge = 0.12F;
    const float far_from_water = 0.9F;
    LandSample sample = {.shallows = land->shallows.reach,
                         .road = road_distance(land, at),
                         .vertex = strokes_distance(&land->vertices, at)};
    sample.river = running_water(land, at, sample.road);
    if (sample.river < land->channels.reach)
        sample.river += narrowing(land, at);
    if (land->shallows.list.count > 0)
        add_fords(land, at, &sample);
    blend_layers(land, at, &sample);
    float water = smooth_min(sample.river, still_water(land, at, &sample), 0.55F);
    if (land->river_width > 2 && sample.river < -0.3F)
        water = add_sandbars(land, at, water, &sample);
    sample.water = smooth_max(MIN(water, far_from_water),
                              steep_limit(LARGEST_RING + ring_verge - sample.vertex), 0.15F);
    return sample;
}

float land_wetness(const Land *land, vec2s at, float radius)
{
    enum { STEPS = 6 };
    const float wettest_share = 0.3F;
    float wet = 0;
    float all = 0;
    for (int row = -STEPS; row <= STEPS; row++) {
        for (int column = -STEPS; column <= STEPS; column++) {
            vec2s offset = VEC2((float)column / STEPS, (float)row / STEPS);
            float weight = ramp(1.1F, 0, glms_vec2_norm(offset));
            int tile = hex_at(&land->map, xy_moved(at, offset, radius));
            wet += is_water(land, tile) || land->tiles[tile].river ? weight : 0;
            all += weight;
        }
    }
    return fminf(1, wet / all / wettest_share);
}
