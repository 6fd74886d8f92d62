/* Tufts, flowers, pebbles and wavelets: at most one in each cell of a fine grid. */

#include "base/random.h"
#include "land/noise.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/patterns.h"

#define CELL 0.27F

typedef struct {
    Easel *easel;
    const Paint *paints;
    Paint light;
    Random random;
    vec2s at;
} DetailSpot;

static float roll(DetailSpot *spot, float low, float high)
{
    return random_between(&spot->random, low, high);
}

static Paint lit(const DetailSpot *spot, PaintName name)
{
    return glms_vec4_mul(spot->paints[name], spot->light);
}

static void tuft(DetailSpot *spot)
{
    bool dark = roll(spot, 0, 1) < 0.6F;
    for (int lean = -1; lean <= 1; lean++)
        easel_blade(spot->easel, VEC2(spot->at.x + 0.025F * (float)lean, spot->at.y),
                    VEC2(0.03F * (float)lean, -roll(spot, 0.045F, 0.1F)),
                    lit(spot, dark ? PAINT_DARK_BLADE : PAINT_LIGHT_BLADE), dark ? 0.4F : 0.5F);
}

static void flowers(DetailSpot *spot, PaintName petals)
{
    enum { HEADS = 3 };
    for (int i = 0; i < HEADS; i++) {
        vec2s at = spot->at;
        at.x += roll(spot, -0.1F, 0.1F);
        at.y += roll(spot, -0.1F, 0.1F);
        easel_dab(spot->easel, VEC2(at.x + 0.008F, at.y + 0.025F), VEC2(0.019F, 0.014F),
                  lit(spot, PAINT_DARK_BLADE), 0.25F);
        easel_dab(spot->easel, at, VEC2(0.019F, 0.015F), lit(spot, petals), 0.8F);
    }
}

static void pebble(DetailSpot *spot)
{
    float size = roll(spot, 0.014F, 0.03F);
    easel_dab(spot->easel, VEC2(spot->at.x + 0.006F, spot->at.y + 0.014F), VEC2(size, size * 0.65F),
              lit(spot, PAINT_BANK), 0.45F);
    easel_dab(spot->easel, spot->at, VEC2(size, size * 0.65F),
              lit(spot, roll(spot, 0, 1) < 0.5F ? PAINT_RUT : PAINT_SAND), 0.9F);
}

static void sedge(DetailSpot *spot)
{
    enum { BLADES = 5 };
    for (int i = 0; i < BLADES; i++) {
        vec2s root = VEC2(spot->at.x + roll(spot, -0.07F, 0.07F), spot->at.y);
        root.y += roll(spot, -0.05F, 0.05F);
        vec2s tip = VEC2((root.x - spot->at.x) * 0.7F, -roll(spot, 0.1F, 0.2F));
        easel_blade(spot->easel, root, tip, lit(spot, i % 2 ? PAINT_SEDGE : PAINT_DARK_BLADE),
                    0.85F);
    }
}

static void duckweed(DetailSpot *spot)
{
    float size = roll(spot, 0.035F, 0.065F);
    easel_dab(spot->easel, spot->at, VEC2(size, size * GROUND_SQUASH),
              lit(spot, roll(spot, 0, 1) < 0.5F ? PAINT_LUSH_GRASS : PAINT_GRASS), 0.9F);
}

static void wavelet(DetailSpot *spot)
{
    float half = roll(spot, 0.08F, CELL);
    easel_dab(spot->easel, VEC2(spot->at.x + 0.04F, spot->at.y + 0.06F), VEC2(half, 0.018F),
              spot->paints[PAINT_DEPTHS], 0.35F);
    easel_dab(spot->easel, spot->at, VEC2(half, 0.018F), spot->paints[PAINT_FOAM],
              roll(spot, 0.15F, 0.45F));
}

static void strew_shallows(DetailSpot *spot, const LandSample *ground, float bloom)
{
    float marsh = ground->layers[LAYER_MARSH];
    if (ground->road < 0.5F || spot->easel->scenery->land->form->cover.barren ||
        ground->layers[LAYER_SAND] > 0.25F)
        return;
    if (ground->water > -0.06F) {
        if (bloom + marsh > roll(spot, -0.2F, 0.7F))
            sedge(spot);
    } else if (ground->water < -0.14F && ground->river > 0.1F &&
               spot->easel->scenery->land->season != SEASON_WINTER &&
               0.6F * bloom + marsh + 0.6F * ground->water > roll(spot, 0, 0.8F)) {
        duckweed(spot);
    }
}

static void strew(DetailSpot *spot)
{
    const Scenery *scenery = spot->easel->scenery;
    LandSample ground = land_sample(scenery->land, spot->at);
    if (ground.water < -0.5F && ground.shallows > 0.3F && scenery->land->season != SEASON_WINTER &&
        roll(spot, 0, 1) < 0.035F + 0.05F * noise(paint_seed(scenery, NOISE_BLOOM), spot->at, 3))
        wavelet(spot);
    if (ground.water < -0.8F || land_steepness(ground.slope) > 0.3F ||
        land_snow(scenery->land, spot->at, ground.layers[LAYER_ELEVATION]) > 0.3F ||
        (scenery->look->pattern != PATTERN_NONE &&
         pattern_at(scenery, spot->at, &ground).inside > 0))
        return;
    spot->light = ground_light(scenery, spot->at, ground.layers[LAYER_REMOTENESS]);
    float bloom = noise(paint_seed(scenery, NOISE_BLOOM), spot->at, 1.5F);
    bool wintry = scenery->land->season == SEASON_WINTER;
    bool open = ground.layers[LAYER_FOREST] + ground.layers[LAYER_MARSH] < 0.4F;
    if (ground.water < 0.14F) {
        strew_shallows(spot, &ground, bloom);
    } else if (ground.layers[LAYER_MARSH] + 0.4F * bloom > roll(spot, 0.4F, 2.2F)) {
        sedge(spot);
    } else if (ground.road < 0 || ground.vertex < 1 || ground.layers[LAYER_SAND] > 0.4F) {
        if (roll(spot, 0, 1) < 0.3F)
            pebble(spot);
    } else if (!wintry && !scenery->land->form->cover.barren && open && ground.road > 0.2F &&
               bloom > roll(spot, 0.5F, 1.05F)) {
        bool other = noise(paint_seed(scenery, NOISE_BROAD), spot->at, 4) < -0.15F;
        flowers(spot, other ? PAINT_OTHER_BLOOM : PAINT_BLOOM);
    } else if (bloom + (wintry ? 0.6F : 0) < roll(spot, -0.7F, 0.45F)) {
        tuft(spot);
    }
}

void ground_add_details(Easel *easel)
{
    const float smallest_scale = 22; /* Below it they would be smaller than a pixel. */
    if (easel->scale < smallest_scale)
        return;
    MapArea area = easel_area(easel, VEC2(2 * CELL, CELL), VEC2(2 * CELL, 2 * CELL));
    for (int row = floor_int(area.low.y / CELL); row <= floor_int(area.high.y / CELL); row++) {
        uint64_t seed = hash_mix(paint_seed(easel->scenery, NOISE_TUFTS), (uint64_t)row);
        for (int column = floor_int(area.low.x / CELL); column <= floor_int(area.high.x / CELL);
             column++) {
            DetailSpot spot = {.easel = easel,
                               .paints = easel->scenery->palette.paints,
                               .random = {hash_mix(seed, (uint64_t)column)}};
            spot.at.x = ((float)column + roll(&spot, 0, 1)) * CELL;
            spot.at.y = ((float)row + roll(&spot, 0, 1)) * CELL;
            strew(&spot);
        }
    }
}
