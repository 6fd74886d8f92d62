/* The numbers in the recipes are strengths and distances, chosen by eye. */

#include "view/land_painting/ground.h"

#include "land/noise.h"
#include "view/land_painting/distance.h"
#include "view/land_painting/ground_node.h"
#include "view/land_painting/sunlight.h"

/* How far up the map to look for the far bank, whose earth face the camera sees. */
#define BANK_HEIGHT 0.11F

Paint ground_light(const Scenery *scenery, vec2s at, float remoteness)
{
    float cloud = ramp(0, 0.8F, noise(paint_seed(scenery, NOISE_CLOUDS), at, 11));
    float gloom = 0.13F * cloud + 0.27F * ramp(2, 9, remoteness);
    Paint light = glms_vec4_one();
    paint_over(&light, glms_vec4_scale(scenery->palette.paints[PAINT_GLOOM], 1.0F / 255), gloom);
    return light;
}

/* Small hills, as the difference between two heights along the sun's rays. */
static float knoll_light(const Scenery *scenery, vec2s at)
{
    const float size = 3.1F;
    uint32_t seed = paint_seed(scenery, NOISE_KNOLLS);
    return noise(seed, VEC2(at.x + 0.45F, at.y + 0.25F), size) - noise(seed, at, size);
}

static Paint meadow_paint(const Scenery *scenery, vec2s at, const float *layers, float mottle)
{
    const Paint *paints = scenery->palette.paints;
    float hills = layers[LAYER_HILLS];
    float dryness = 0.75F * noise(paint_seed(scenery, NOISE_BROAD), at, 5.5F) + 0.2F * mottle +
                    1.3F * (0.5F - layers[LAYER_MOISTURE]) +
                    0.07F * MIN(layers[LAYER_ELEVATION], 5);
    float sun = knoll_light(scenery, at) * (1.5F + 3 * hills);
    Paint paint = paints[PAINT_GRASS];
    paint_over(&paint, paints[PAINT_DRY_GRASS], ramp(-0.1F, 0.8F, dryness));
    paint_over(&paint, paints[PAINT_LUSH_GRASS], ramp(0, -0.9F, dryness));
    paint_over(&paint, paints[PAINT_HEATH], 0.7F * ramp(0.1F, 0.8F, hills + 0.15F * mottle));
    paint_over(&paint, paints[PAINT_SUNLIT], (0.5F + 0.3F * hills) * ramp(0, 1, sun));
    paint_over(&paint, paints[PAINT_SHADED], (0.5F + 0.2F * hills) * ramp(0, -1, sun));
    return paint;
}

static Paint turf_paint(const Scenery *scenery, vec2s at, const LandSample *ground, float mottle,
                        float fine)
{
    const Paint *paints = scenery->palette.paints;
    float forest = ground->layers[LAYER_FOREST] * ramp(0.3F, 1, ground->road) *
                   ramp(1.7F, 2.8F, ground->vertex);
    float marsh = ground->layers[LAYER_MARSH];
    Paint paint = meadow_paint(scenery, at, ground->layers, mottle);
    paint_over(&paint, paints[PAINT_LUSH_GRASS],
               0.5F * ramp(0.75F, 0.1F, ground->water + 0.12F * mottle));
    if (forest > 0) {
        float litter = ramp(0.5F, 1, forest) * ramp(-0.1F, 0.7F, mottle + 0.4F * fine);
        paint_over(&paint, paints[PAINT_FOREST_FLOOR],
                   0.9F * ramp(0.15F, 0.85F, forest + 0.06F * fine));
        paint_over(&paint, paints[PAINT_LITTER], 0.6F * litter);
    }
    if (marsh > 0) {
        float sedge = ramp(0.3F, 0.9F, marsh) * ramp(-0.2F, 0.5F, fine + mottle);
        paint_over(&paint, paints[PAINT_MARSH], 0.9F * ramp(0.1F, 0.7F, marsh));
        paint_over(&paint, paints[PAINT_SEDGE], 0.6F * sedge);
    }
    return glms_vec4_scale(paint, 1 + 0.018F * fine);
}

Paint ground_turf(const Scenery *scenery, vec2s at, const LandSample *ground)
{
    return turf_paint(scenery, at, ground, 0, 0);
}

/* Still water freezes, with snow blown across it. Only the current stays open. */
static Paint ice_paint(const Scenery *scenery, vec2s at, const LandSample *ground, float mottle)
{
    const Paint *paints = scenery->palette.paints;
    float drift = rough_noise(paint_seed(scenery, NOISE_DRIFTS),
                              VEC2(0.3F * at.x, at.y + 0.35F * at.x), 0.5F);
    float shore = ground->layers[LAYER_SHORE];
    Paint paint = paints[PAINT_SHALLOWS];
    paint_over(&paint, paints[PAINT_DEPTHS], ramp(0, 1.6F, 0.3F * mottle - ground->water));
    paint_over(&paint, paints[PAINT_GRASS], 0.4F * ramp(0, 1, drift + 0.4F * mottle));
    float open = ground->river + 0.05F * mottle + 0.7F * ramp(1, -1.2F, shore);
    paint_over(&paint, paints[PAINT_WATER],
               ramp(-0.03F, -0.12F - 0.3F * ramp(1.2F, 0, shore), open));
    return paint;
}

static Paint water_paint(const Scenery *scenery, vec2s at, const LandSample *ground, float mottle)
{
    if (scenery->land->season == SEASON_WINTER && ground->layers[LAYER_SEA] < 0.3F)
        return ice_paint(scenery, at, ground, mottle);
    const Paint *paints = scenery->palette.paints;
    float depth = -ground->water;
    depth *= 1 - 0.62F * ramp(0.1F, 0.4F, ground->layers[LAYER_SEA]); /* The sea shelves gently. */
    Paint paint = paints[PAINT_SHALLOWS];
    paint_over(&paint, paints[PAINT_WATER], ramp(0, 0.34F, depth + 0.06F * mottle));
    paint_over(&paint, paints[PAINT_DEPTHS], ramp(0.1F, 1.8F, depth + 0.2F * mottle));
    if (scenery->land->season == SEASON_WINTER)
        paint_over(&paint, paints[PAINT_WATER], ramp(0, 0.5F, depth));
    paint_over(&paint, paints[PAINT_POOL],
               0.8F * ground->layers[LAYER_MARSH] * ramp(0.5F, 0.08F, depth));
    return glms_vec4_scale(paint, 1 + 0.02F * mottle);
}

/* At a ford the gravel shows through. */
static void show_bed(Paint *water, const Paint *paints, const LandSample *ground, float grain)
{
    float shallowness = ramp(0.6F, -0.25F, ground->shallows + 0.1F * grain);
    paint_over(water, paints[PAINT_SHALLOWS], ramp(0, 0.6F, shallowness));
    paint_over(water, paints[PAINT_RIVERBED], ramp(0.4F, 1, shallowness) * (0.55F + 0.3F * grain));
}

/* The light on a slope of turf. Ground that falls away from the camera lies in the shade of the
 * rim before it, and the foot of a wall is dim too. */
static Paint slope_light(vec2s slope)
{
    const vec3s level = {{0, 0, 1}};
    vec3s normal = glms_vec3_normalize(
        (vec3s){{-0.4F * glm_clamp(slope.x, -1, 1), -0.6F * glm_clamp(slope.y, -1, 0.4F), 1}});
    float sun = 1 - 0.2F * ramp(0.05F, 0.8F, slope.y) - 0.15F * ramp(0.1F, 0.7F, -slope.y);
    Paint light = sunlight_on(normal, sun);
    light.w = 1;
    return glms_vec4_div(light, glms_vec4_add(sunlight_on(level, 1), (Paint){{0, 0, 0, 1}}));
}

static void add_relief(GroundNode *node, const Scenery *scenery, vec2s at, const LandSample *ground,
                       float fine)
{
    const Land *land = scenery->land;
    float steepness =
        (0.12F * fabsf(ground->slope.x) - ground->slope.y) * ground->layers[LAYER_CLIFF];
    float trodden = ramp(0.7F, 0, MIN(ground->road, ground->vertex - 1.5F)) * MAX(steepness, 0.5F);
    node->elevation = ground->layers[LAYER_ELEVATION];
    node->wall = steepness - 0.53F - trodden - glm_clamp_zo(2 + land_skyline(land, at.x) - at.y);
    node->snow = land_snow(land, at, node->elevation) - 0.5F + 0.1F * fine;
    /* Where winter leaves the ground mostly bare, the snow lies in drifts. */
    if (land->season == SEASON_WINTER && scenery->look->bare_in_winter > 0.2F)
        node->snow = 0.55F * rough_noise(paint_seed(scenery, NOISE_DRIFTS),
                                         VEC2(0.5F * at.x, at.y + 0.3F * at.x), 1.7F) +
                     0.04F * fine + 0.25F - 0.45F * scenery->look->bare_in_winter;
    node->light = glms_vec4_mul(
        node->light,
        slope_light(glms_vec2_scale(ground->slope, ramp(-0.1F, 0.25F, ground->road) *
                                                       ramp(-0.2F, 0.2F, ground->water))));
    node->surf = ramp(0.15F, 0.4F, ground->layers[LAYER_SEA]);
}

/* A sheet of water hangs from the lip, and spray boils in a pool at the foot. */
static void add_waterfalls(GroundNode *node, const Land *land, vec2s at)
{
    const int *near = NULL;
    for (int i = strokes_near(&land->waterfalls, at, &near) - 1; i >= 0; i--) {
        const Stroke *fall = &land->waterfalls.list.items[near[i]];
        float down = glm_clamp_zo((at.y - fall->a.y) / (fall->b.y - fall->a.y));
        float sheet = ramp(0, 0.3F, at.y - fall->a.y) * ramp(0.3F, 0, at.y - fall->b.y) *
                      ramp(0.9F, 0.5F, stroke_distance(fall, at));
        vec2s from_foot =
            glms_vec2_div(glms_vec2_sub(at, VEC2(fall->b.x, fall->b.y + 0.25F)),
                          VEC2(0.8F + 1.35F * fall->radius_b, 0.7F + 0.4F * fall->radius_b));
        float pool = glms_vec2_norm(VEC2(from_foot.x, from_foot.y - 1));
        node->fall = MAX(node->fall, sheet * (0.62F + 0.38F * down));
        node->spray = MAX(node->spray, ramp(1.15F, 0, glms_vec2_norm(from_foot)));
        paint_over(&node->light, glms_vec4_one(),
                   MAX(node->spray, node->fall * ramp(0.2F, 0, node->water)));
        node->water -= 0.42F * ramp(1.5F, 0.6F, pool) * ramp(0.3F, 0.8F, node->road) *
                       ramp(1.8F, 2.4F, node->vertex);
    }
}

GroundNode ground_node_at(const Scenery *scenery, vec2s at)
{
    const float yard_radius = 0.92F;
    LandSample ground = land_sample(scenery->land, at);
    GroundNode node = {.water = ground.water,
                       .water_behind = ground.water,
                       .road = ground.road,
                       .vertex = ground.vertex,
                       .marsh = ground.layers[LAYER_MARSH],
                       .mottle = rough_noise(paint_seed(scenery, NOISE_MIDDLE), at, 1)};
    node.light = ground_light(scenery, at, ground.layers[LAYER_REMOTENESS]);
    float fine = noise(paint_seed(scenery, NOISE_FINE), at, 0.33F);
    node.patches =
        noise(paint_seed(scenery, NOISE_PATCHES), at, 1.9F) + 0.4F * node.mottle + 0.16F * fine;
    node.pattern = pattern_at(scenery, at, &ground);
    node.turf = turf_paint(scenery, at, &ground, node.mottle, fine);
    node.pond = water_paint(scenery, at, &ground, node.mottle);
    show_bed(&node.pond, scenery->palette.paints, &ground, fine);
    node.dirt =
        MIN(ground.road + 0.025F * node.mottle, ground.vertex - yard_radius + 0.08F * node.mottle);
    paint_over(&node.turf, scenery->palette.paints[PAINT_VERGE], 0.45F * ramp(0.36F, 0, node.dirt));
    node.beach = ground.water - 0.07F -
                 (scenery->land->river_width > 2 ? 0.22F * ramp(0.9F, 0.4F, ground.river) : 0) -
                 0.62F * ground.layers[LAYER_SAND] + 0.7F * node.marsh +
                 0.3F * ground.layers[LAYER_FOREST] + ramp(0.6F, 0.9F, ground.water) +
                 0.3F * noise(paint_seed(scenery, NOISE_BEACH), at, 2.4F);
    /* The sea's beaches are wider than the distance to water can tell. */
    node.beach =
        MIN(node.beach, 1.1F - 1.2F * ground.layers[LAYER_SAND] -
                            ramp(0, 0.1F, ground.layers[LAYER_SEA]) * 0.5F + 0.12F * node.mottle);
    if (ground.shallows < 0.5F)
        node.beach = MIN(node.beach, ground.shallows - 0.22F + 0.1F * node.mottle);
    if (ground.water > -0.6F && ground.water < 0.35F)
        node.water_behind =
            land_sample(scenery->land, VEC2(at.x - 0.02F, at.y - BANK_HEIGHT)).water;
    add_relief(&node, scenery, at, &ground, fine);
    add_waterfalls(&node, scenery->land, at);
    node.water_behind += node.water - ground.water;
    node.beach += 2 * ramp(0.2F, 0.5F, land_steepness(ground.slope));
    return node;
}

uint32_t ground_colour_from_afar(const Scenery *scenery, vec2s at, float blur)
{
    const Paint *paints = scenery->palette.paints;
    if (at.y < land_skyline(scenery->land, at.x))
        return paint_to_rgb(distance_colour(scenery, at));
    LandSample ground = land_sample(scenery->land, at);
    float sharpness = 1 / glm_clamp(blur, 0.05F, 1);
    Paint paint = turf_paint(scenery, at, &ground, 0, 0);
    paint = glms_vec4_scale(paint, 1 - 0.16F * ground.layers[LAYER_FOREST]);
    paint_over(&paint, paints[PAINT_SAND], ground.layers[LAYER_SAND]);
    paint_over(&paint, paints[PAINT_SNOW],
               land_snow(scenery->land, at, ground.layers[LAYER_ELEVATION]));
    paint_over(&paint, glms_vec4_scale(paints[PAINT_ROCK_COOL], 0.85F),
               ramp(0.25F, 0.55F, land_steepness(ground.slope)));
    paint_over(&paint, water_paint(scenery, at, &ground, 0),
               glm_clamp_zo(0.5F - ground.water * sharpness));
    paint_over(&paint, paints[PAINT_ROAD], 0.7F * glm_clamp_zo(0.5F - ground.road * sharpness));
    return paint_to_rgb(
        glms_vec4_mul(paint, ground_light(scenery, at, ground.layers[LAYER_REMOTENESS])));
}
