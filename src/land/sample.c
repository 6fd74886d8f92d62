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

/* Tiles are looked up a little to one side of the point, by noise, which hides their rows. */
static void blend_layers(const Land *land, vec2s at, float layers[LAYER_COUNT])
{
    float size = 1.9F * land->grain;
    vec2s warp = xy(noise(stream_seed(land, STREAM_WARP_X), at, size),
                    noise(stream_seed(land, STREAM_WARP_Y), at, size));
    HexBlend blend;
    hex_blend(&land->map, xy_moved(at, warp, 0.3F * land->grain), &blend);
    for (int i = 0; i < HEX_BLEND_TILES; i++)
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            layers[layer] += land->tiles[blend.tiles[i]].layers[layer] * blend.weights[i];
}

static float still_water(const Land *land, vec2s at, const LandSample *sample)
{
    const float brim = 0.15F; /* Blending shrinks a pond, and this gives it back. */
    const float road_verge = 0.5F;
    float distance = sample->layers[LAYER_SHORE] - brim * land->grain;
    float marsh = sample->layers[LAYER_MARSH];
    if (marsh > 0) {
        float hollow = rough_noise(stream_seed(land, STREAM_POOLS), xy(at.x * 0.7F, at.y), 1.15F);
        float pool = 0.1F - 0.42F * hollow + 2 * ramp(0.75F, 0, marsh);
        distance = glm_lerp(distance, smooth_min(distance, pool, 0.2F), ramp(0, 0.1F, marsh));
    }
    return sample->road < 2 * road_verge ? MAX(distance, 3 * (road_verge - sample->road))
                                         : distance;
}

LandSample land_sample(const Land *land, vec2s at)
{
    const float ring_verge = 0.12F;
    const float far_from_water = 0.9F;
    LandSample sample = {.river = strokes_distance(&land->channels, at),
                         .road = road_distance(land, at),
                         .vertex = strokes_distance(&land->vertices, at)};
    blend_layers(land, at, sample.layers);
    float water = smooth_min(sample.river, still_water(land, at, &sample), 0.55F);
    water = MIN(water, far_from_water);
    float ring = LARGEST_RING + ring_verge - sample.vertex;
    sample.water =
        ring > -1 ? smooth_max(water, ring > 0 ? ring : ring * (1 - 8 * ring), 0.15F) : water;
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
            vec2s offset = xy((float)column / STEPS, (float)row / STEPS);
            float weight = ramp(1.1F, 0, glms_vec2_norm(offset));
            int tile = hex_at(&land->map, xy_moved(at, offset, radius));
            wet += is_water(land, tile) || land->tiles[tile].river ? weight : 0;
            all += weight;
        }
    }
    return fminf(1, wet / all / wettest_share);
}
