/* The numbers here are strengths and distances, chosen by eye. */

#include "view/land_painting/patterns.h"

#include "base/random.h"
#include "land/noise.h"

/* From 0 at each whole number to 0.5 between them. */
static Reals from_whole(Reals values)
{
    return 0.5F - reals_abs(reals_fraction(values) - 0.5F);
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
static void paint_dunes(const Paint *paints, Paints *turf, const PatternPoints *at, float scale)
{
    Reals phase = reals_fraction(at->u);
    Reals crest = 1 - 0.42F * at->v;
    Reals lee = reals_saturate((phase - crest) * scale * 2.4F + 0.5F);
    Reals ripple = ramps(0.22F, 0.02F, from_whole(at->u * 13 + at->v * 2.5F)) * ramp(14, 30, scale);
    Reals fallen = smoothed((phase - crest) / (1.001F - crest));
    Paints shade = paints_mul(*turf, paints_of((Paint){{0.74F, 0.69F, 0.75F, 0}}));
    Paints sand = *turf;
    paints_over(&sand, shade, 0.3F * at->v * ramps(0.35F, 0, phase) + 0.17F * ripple);
    paints_coat(&sand, paints[PAINT_SUNLIT], at->v * smoothed((phase - 0.1F) / (crest - 0.1F)));
    paints_over(&sand, shade, lee * ramps(0, 0.25F, at->v) * (1 - 0.7F * fallen));
    paints_over(turf, sand, ramps(0, 0.4F, at->inside));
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
static void paint_strips(const Scenery *scenery, Paints *turf, const PatternPoints *at, float scale)
{
    enum { CROPS = PAINT_FALLOW - PAINT_WHEAT + 1, STRIPS = 5, FURROWS = 5 };
    const float block = 4.6F;
    const Paint *paints = scenery->palette.paints;
    Reals down = at->v / block;
    Wholes row = reals_floor(down);
    Reals right = at->u / block + 0.4F * __builtin_convertvector(row, Reals);
    Wholes column = reals_floor(right);
    uint64_t dice[LANES];
    Wholes turned = {0};
    for (int lane = 0; lane < LANES; lane++) {
        dice[lane] = hash_mix(scenery->seed + (uint64_t)row[lane] * 4099, (uint64_t)column[lane]);
        turned[lane] = -(int)(dice[lane] & 1);
    }
    Reals across = reals_fraction(reals_choose(turned, down, right)) * STRIPS;
    Paints crops = {0};
    for (int lane = 0; lane < LANES; lane++)
        paints_set(
            &crops, lane,
            paints[PAINT_WHEAT + (dice[lane] >> (8 + 8 * (int)across[lane]) & 0xFF) % CROPS]);
    Reals balk = reals_min(from_whole(across) * (block / STRIPS),
                           from_whole(reals_choose(turned, right, down)) * block - 0.05F);
    Reals furrow = (from_whole(across * FURROWS) - 0.25F) * ramp(12, 30, scale);
    Reals edge = reals_min(balk - 0.035F, at->inside);
    crops = paints_scale(crops, 1 + 0.26F * furrow);
    paints_over(&crops, *turf, reals_of(0.14F));
    paints_coat(turf, paints[PAINT_DARK_BLADE],
                0.3F * ramps(-0.08F, 0, edge) * ramps(0, 0.04F, at->inside));
    paints_over(turf, crops, reals_saturate(edge * scale * 0.7F));
}

/* The fire's edge is the line where u is 0, and v is how hot it still is. */
static PatternPoint embers_at(uint32_t seed, vec2s at, const LandSample *ground)
{
    return (PatternPoint){.u = rough_noise(seed, at, 3.4F) + 0.14F * noise(seed * 5, at, 0.5F),
                          .v = ramp(0, 0.55F, rough_noise(~seed, at, 2.6F)) *
                               ramp(0.3F, 0.9F, ground->road) * ramp(1.8F, 2.8F, ground->vertex),
                          .inside = ground->water - 0.2F};
}

static void paint_embers(const Paint *paints, Paints *turf, const PatternPoints *at, float scale)
{
    const Paint white_hot = paint_from_rgb(0xFFD070);
    Reals off = reals_abs(at->u);
    Reals dry = ramps(0, 0.4F, at->inside);
    Reals heat = at->v * dry;
    float blur = 0.3F / scale;
    paints_coat(turf, paints[PAINT_FOREST_FLOOR],
                ramps(-blur, blur, at->u) * (0.25F + 0.45F * ramps(0.4F, 0, off)) * dry);
    paints_coat(turf, paints[PAINT_EMBER],
                heat * (0.3F * ramps(0.2F, 0, off) + 0.7F * ramps(0.035F + blur, 0.01F, off)));
    paints_coat(turf, white_hot, heat * heat * ramps(0.008F + blur, 0, off));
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

void pattern_paint(const Scenery *scenery, Paints *turf, const PatternPoints *points, float scale)
{
    switch (scenery->look->pattern) {
    case PATTERN_DUNES:
        paint_dunes(scenery->palette.paints, turf, points, scale);
        break;
    case PATTERN_STRIPS:
        paint_strips(scenery, turf, points, scale);
        break;
    case PATTERN_EMBERS:
        paint_embers(scenery->palette.paints, turf, points, scale);
        break;
    case PATTERN_NONE:
        break;
    }
}
