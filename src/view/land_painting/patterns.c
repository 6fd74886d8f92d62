/* The numbers here are strengths and distances, chosen by eye. */

#include "view/land_painting/patterns.h"

#include "base/random.h"
#include "land/noise.h"

static float fraction(float value)
{
    return value - (float)floor_int(value);
}

/* From 0 at each whole number to 0.5 between them. */
static float from_whole(float value)
{
    return 0.5F - fabsf(fraction(value) - 0.5F);
}

/* u counts the dunes from one to the next, and v is how tall they are. */
static PatternPoint dunes_at(uint32_t seed, vec2s at, const LandSample *ground)
{
    return (PatternPoint){.u = (0.62F * at.x + 0.78F * at.y) / 3.5F +
                               0.62F * noise(seed, at, 6.5F) + 0.13F * noise(~seed, at, 2.3F),
                          .v = ramp(-0.75F, 0.3F, noise(seed * 3, at, 3.6F)) *
                               ramp(0.05F, 0.8F, ground->road) * ramp(1.4F, 2.6F, ground->vertex),
                          .inside = MIN(ground->water - 0.1F, 0.7F - ground->layers[LAYER_FOREST])};
}

/* The gentle side brightens up to a sharp crest, and the lee lies in shade. */
static Paint dune_paint(const Paint *paints, Paint turf, PatternPoint point, float scale)
{
    float phase = fraction(point.u);
    float crest = 1 - 0.42F * point.v;
    float lee = glm_clamp_zo((phase - crest) * scale * 2.4F + 0.5F);
    float ripple =
        ramp(0.22F, 0.02F, from_whole(point.u * 13 + point.v * 2.5F)) * ramp(14, 30, scale);
    Paint shade = glms_vec4_mul(turf, (Paint){{0.74F, 0.69F, 0.75F, 0}});
    Paint paint = turf;
    paint_over(&paint, shade, 0.3F * point.v * ramp(0.35F, 0, phase) + 0.17F * ripple);
    paint_over(&paint, paints[PAINT_SUNLIT], point.v * ramp(0.1F, crest, phase));
    paint_over(&paint, shade, lee * ramp(0, 0.25F, point.v) * (1 - 0.7F * ramp(crest, 1, phase)));
    paint_over(&turf, paint, ramp(0, 0.4F, point.inside));
    return turf;
}

/* u and v are the map's own axes, bent to follow the swell of the ground. */
static PatternPoint strips_at(uint32_t seed, vec2s at, const LandSample *ground)
{
    float swell = noise(seed, at, 9);
    float open = MIN(MIN(ground->road - 0.3F, ground->vertex - 1.85F), ground->water - 0.55F);
    float level = 0.3F - glms_vec2_norm(ground->slope);
    return (PatternPoint){.u = 0.9F * at.x + 0.42F * at.y + 1.1F * swell,
                          .v = 0.9F * at.y - 0.42F * at.x + 1.1F * noise(~seed, at, 9),
                          .inside =
                              MIN(MIN(open, 2 * level), 0.45F - ground->layers[LAYER_FOREST])};
}

/* Blocks are laid like bricks. Each is cut into strips one way or the other, with grass between. */
static Paint strip_paint(const Scenery *scenery, Paint turf, PatternPoint point, float scale)
{
    enum { CROPS = PAINT_FALLOW - PAINT_WHEAT + 1, STRIPS = 5, FURROWS = 5 };
    const float block = 4.6F;
    int row = floor_int(point.v / block);
    vec2s place = VEC2(point.u / block + 0.4F * (float)row, point.v / block);
    uint64_t dice = hash_mix(scenery->seed + (uint64_t)row * 4099, (uint64_t)floor_int(place.x));
    int way = (int)(dice & 1);
    float across = fraction(place.raw[way]) * STRIPS;
    int crop = (int)((dice >> (8 + 8 * (int)across) & 0xFF) % CROPS);
    float balk =
        MIN(from_whole(across) * block / STRIPS, from_whole(place.raw[!way]) * block - 0.05F);
    float furrow = (from_whole(across * FURROWS) - 0.25F) * ramp(12, 30, scale);
    float edge = MIN(balk - 0.035F, point.inside);
    Paint paint = glms_vec4_scale(scenery->palette.paints[PAINT_WHEAT + crop], 1 + 0.26F * furrow);
    paint_over(&paint, turf, 0.14F);
    paint_over(&turf, scenery->palette.paints[PAINT_DARK_BLADE],
               0.3F * ramp(-0.08F, 0, edge) * ramp(0, 0.04F, point.inside));
    paint_over(&turf, paint, glm_clamp_zo(edge * scale * 0.7F));
    return turf;
}

/* The fire's edge is the line where u is 0, and v is how hot it still is. */
static PatternPoint embers_at(uint32_t seed, vec2s at, const LandSample *ground)
{
    return (PatternPoint){.u = rough_noise(seed, at, 3.4F) + 0.14F * noise(seed * 5, at, 0.5F),
                          .v = ramp(0, 0.55F, rough_noise(~seed, at, 2.6F)) *
                               ramp(0.3F, 0.9F, ground->road) * ramp(1.8F, 2.8F, ground->vertex),
                          .inside = ground->water - 0.2F};
}

static Paint ember_paint(const Paint *paints, Paint turf, PatternPoint point, float scale)
{
    const Paint white_hot = paint_from_rgb(0xFFD070);
    float off = fabsf(point.u);
    float heat = point.v * ramp(0, 0.4F, point.inside);
    float blur = 0.3F / scale;
    paint_over(&turf, paints[PAINT_FOREST_FLOOR],
               ramp(-blur, blur, point.u) * (0.25F + 0.45F * ramp(0.4F, 0, off)) *
                   ramp(0, 0.4F, point.inside));
    paint_over(&turf, paints[PAINT_EMBER],
               heat * (0.3F * ramp(0.2F, 0, off) + 0.7F * ramp(0.035F + blur, 0.01F, off)));
    paint_over(&turf, white_hot, heat * heat * ramp(0.008F + blur, 0, off));
    return turf;
}

PatternPoint pattern_at(const Scenery *scenery, vec2s at, const LandSample *ground)
{
    uint32_t seed = paint_seed(scenery, NOISE_PATTERN);
    switch (scenery->look->pattern) {
    case PATTERN_DUNES:
        return dunes_at(seed, at, ground);
    case PATTERN_STRIPS:
        return strips_at(seed, at, ground);
    case PATTERN_EMBERS:
        return embers_at(seed, at, ground);
    case PATTERN_NONE:
        break;
    }
    return (PatternPoint){.inside = -1};
}

Paint pattern_paint(const Scenery *scenery, Paint turf, PatternPoint point, float scale)
{
    switch (scenery->look->pattern) {
    case PATTERN_DUNES:
        return dune_paint(scenery->palette.paints, turf, point, scale);
    case PATTERN_STRIPS:
        return strip_paint(scenery, turf, point, scale);
    case PATTERN_EMBERS:
        return ember_paint(scenery->palette.paints, turf, point, scale);
    case PATTERN_NONE:
        break;
    }
    return turf;
}
