/* What changes slowly is worked out at the knots of a coarse net and interpolated. Edges stay
 * sharp because the knots hold distances, which each pixel turns into coverage for itself.
 * The numbers in the recipes are strengths and distances, chosen by eye. */

#include "view/land_painting/ground.h"

#include "land/noise.h"

/* How far up the map to look for the far bank, whose earth face the camera sees. */
#define BANK_HEIGHT 0.11F

/* Beyond these distances a pixel is plain turf. */
#define NEAR_WATER 0.07F
#define NEAR_DIRT 0.12F

enum { NODE_LANES = 6, FINEST_STEP = 2, MOST_NODES = CHUNK_SIDE / FINEST_STEP + 1 };

typedef union {
    struct {
        Paint turf, pond, light;
        float water, water_behind, beach, dirt, road, vertex; /* Distances. */
        float marsh;
        float mottle, patches; /* Noise. */
    };
    vec4s lanes[NODE_LANES];
} GroundNode;

Paint ground_light(const Scenery *scenery, vec2s at, float remoteness)
{
    float cloud = ramp(0, 0.8F, noise(paint_seed(scenery, NOISE_CLOUDS), at, 11));
    float gloom = 0.15F * cloud + 0.3F * ramp(2, 9, remoteness);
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
                    1.3F * (0.5F - layers[LAYER_MOISTURE]);
    float sun = knoll_light(scenery, at) * (1.5F + 3 * hills) + 0.8F * layers[LAYER_SUN];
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

/* Still water freezes, with snow blown across it. Only the current stays open. */
static Paint ice_paint(const Scenery *scenery, vec2s at, const LandSample *ground, float mottle)
{
    const Paint *paints = scenery->palette.paints;
    float drift = rough_noise(paint_seed(scenery, NOISE_DRIFTS),
                              VEC2(0.3F * at.x, at.y + 0.35F * at.x), 0.5F);
    float shore = ground->layers[LAYER_SHORE];
    Paint paint = paints[PAINT_SHALLOWS];
    paint_over(&paint, paints[PAINT_DEPTHS], ramp(0, 1.6F, 0.3F * mottle - ground->water));
    paint_over(&paint, paints[PAINT_GRASS], 0.5F * ramp(-0.1F, 0.9F, drift + 0.4F * mottle));
    float open = ground->river + 0.05F * mottle + 0.7F * ramp(1, -1.2F, shore);
    paint_over(&paint, paints[PAINT_WATER],
               ramp(-0.03F, -0.12F - 0.3F * ramp(1.2F, 0, shore), open));
    return paint;
}

static Paint water_paint(const Scenery *scenery, vec2s at, const LandSample *ground, float mottle)
{
    if (scenery->land->season == SEASON_WINTER)
        return ice_paint(scenery, at, ground, mottle);
    const Paint *paints = scenery->palette.paints;
    float depth = -ground->water;
    Paint paint = paints[PAINT_SHALLOWS];
    paint_over(&paint, paints[PAINT_WATER], ramp(0, 0.34F, depth + 0.06F * mottle));
    paint_over(&paint, paints[PAINT_DEPTHS], ramp(0.1F, 2.1F, depth + 0.2F * mottle));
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

static GroundNode node_at(const Scenery *scenery, vec2s at)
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
    node.turf = turf_paint(scenery, at, &ground, node.mottle, fine);
    node.pond = water_paint(scenery, at, &ground, node.mottle);
    show_bed(&node.pond, scenery->palette.paints, &ground, fine);
    node.dirt =
        MIN(ground.road + 0.025F * node.mottle, ground.vertex - yard_radius + 0.08F * node.mottle);
    paint_over(&node.turf, scenery->palette.paints[PAINT_VERGE], 0.45F * ramp(0.36F, 0, node.dirt));
    node.beach = ground.water - 0.07F - 0.62F * ground.layers[LAYER_SAND] + 0.7F * node.marsh +
                 0.3F * ground.layers[LAYER_FOREST] + ramp(0.6F, 0.9F, ground.water) +
                 0.3F * noise(paint_seed(scenery, NOISE_BEACH), at, 2.4F);
    if (ground.shallows < 0.5F)
        node.beach = MIN(node.beach, ground.shallows - 0.22F + 0.1F * node.mottle);
    if (ground.water > -0.6F && ground.water < 0.35F)
        node.water_behind =
            land_sample(scenery->land, VEC2(at.x - 0.02F, at.y - BANK_HEIGHT)).water;
    return node;
}

/* 1 inside an outline and 0 outside it, over about a pixel. */
static float inside(float distance, float sharpness)
{
    float cover = 0.5F - distance * sharpness;
    return CLAMP(cover, 0, 1);
}

/* Lighter and darker patches with crisp edges, and a grain like linen. */
static Paint turf_pixel(const Easel *easel, const GroundNode *node, int x, int y)
{
    const float patch_edge = 0.38F;
    const Paint warmer = {{0.5F, 0.85F, 1.15F, 0}};
    float patch = inside(patch_edge - fabsf(node->patches), easel->scale * 0.3F);
    float grain = noise_corner(0, easel->corner.x + x, easel->corner.y + y, 1, 1) / 255;
    float contrast = easel->scenery->land->season == SEASON_WINTER ? 0.4F : 1;
    float tone = contrast * (copysignf(0.05F, node->patches) * patch + 0.03F * grain);
    return glms_vec4_muladd(node->turf, glms_vec4_scale(warmer, tone), node->turf);
}

static void lay_dirt(Paint *paint, const Paint *paints, const GroundNode *node, float fine,
                     float sharpness)
{
    float dirt = node->dirt + 0.022F * fine;
    Paint earth = paints[PAINT_ROAD];
    float rut = ramp(0.035F, 0.005F, fabsf(node->road + 0.085F));
    paint_over(&earth, paints[PAINT_RUT],
               0.6F * rut * ramp(-0.6F, 0.5F, node->mottle + 0.5F * fine) + 0.1F * fine + 0.05F);
    paint_over(&earth, paints[PAINT_YARD], ramp(1.15F, 0.75F, node->vertex + 0.1F * fine));
    paint_over(paint, paints[PAINT_ROAD_EDGE], 0.55F * inside(dirt - 0.03F, MIN(sharpness, 24)));
    paint_over(paint, earth, inside(dirt, sharpness));
}

/* Returns how much of the pixel is water. */
static float lay_water(Paint *paint, const Paint *paints, const GroundNode *node, float fine,
                       float sharpness)
{
    float edge = node->water + 0.012F * fine;
    float rise = node->water_behind - node->water;
    float surface = edge + MAX(rise, 0) * (1 - 0.6F * node->marsh);
    Paint bank = glms_vec4_scale(paints[PAINT_BANK], 1 + 0.14F * fine);
    paint_over(&bank, paints[PAINT_FOREST_FLOOR], 0.8F * node->marsh);
    paint_over(paint, bank, 0.3F * ramp(0.055F, 0, edge) + 0.7F * inside(edge, sharpness));
    Paint water = node->pond;
    float shade = ramp(-0.05F, 0.04F, edge + 2.2F * rise) * ramp(0, 0.05F, rise);
    float foam = ramp(-0.045F, -0.012F, surface) * ramp(-0.7F, 0.3F, node->mottle + 0.4F * fine);
    float ripple = ramp(0.018F, 0.004F, fabsf(surface + 0.16F)) * ramp(0.05F, 0.45F, -node->mottle);
    paint_over(&water, glms_vec4_scale(paints[PAINT_DEPTHS], 0.9F), 0.38F * shade);
    paint_over(&water, paints[PAINT_FOAM],
               (0.62F * foam + 0.3F * ripple) * (1 - 0.75F * node->marsh));
    float cover = inside(surface, sharpness);
    paint_over(paint, water, cover);
    return cover;
}

static uint32_t edge_pixel(const Scenery *scenery, const GroundNode *node, Paint paint, vec2s at,
                           float scale)
{
    const Paint *paints = scenery->palette.paints;
    float sharpness = scale * 0.62F;
    float fine = noise(paint_seed(scenery, NOISE_FINE), at, 0.15F);

    if (node->beach < NEAR_WATER)
        paint_over(&paint,
                   glms_vec4_scale(paints[PAINT_SAND], 1 + 0.02F * fine + 0.03F * node->mottle),
                   ramp(0.04F, -0.03F, node->beach + 0.03F * fine));
    if (node->dirt < NEAR_DIRT)
        lay_dirt(&paint, paints, node, fine, sharpness);
    bool open = node->water < NEAR_WATER && lay_water(&paint, paints, node, fine, sharpness) >= 1;
    return paint_to_rgb(glms_vec4_mul(paint, node->light)) | (open ? OPEN_WATER : 0);
}

static uint32_t pixel_at(const Easel *easel, const GroundNode *node, int x, int y)
{
    const float offshore = -0.4F;
    if (node->water < offshore)
        return paint_to_rgb(glms_vec4_mul(node->pond, node->light)) | OPEN_WATER;
    Paint turf = turf_pixel(easel, node, x, y);
    if (node->water < NEAR_WATER || node->beach < NEAR_WATER || node->dirt < NEAR_DIRT)
        return edge_pixel(easel->scenery, node, turf, easel_to_map(easel, (float)x, (float)y),
                          easel->scale);
    return paint_to_rgb(glms_vec4_mul(turf, node->light));
}

static GroundNode between(const GroundNode *a, const GroundNode *b, float t)
{
    GroundNode node = *a;
    for (int lane = 0; lane < NODE_LANES; lane++)
        paint_over(&node.lanes[lane], b->lanes[lane], t);
    return node;
}

static void paint_row(Easel *easel, const GroundNode *above, const GroundNode *below,
                      SDL_Point step, int y)
{
    float down = (float)(y % step.y) / (float)step.y;
    float share = 1 / (float)step.x;
    GroundNode right = between(above, below, down);
    for (int column = 0; column < CHUNK_SIDE / step.x; column++) {
        GroundNode left = right;
        right = between(&above[column + 1], &below[column + 1], down);
        for (int i = 0; i < step.x; i++) {
            int x = column * step.x + i;
            GroundNode node = between(&left, &right, (float)i * share);
            easel->pixels[y * CHUNK_SIDE + x] = pixel_at(easel, &node, x, y);
        }
    }
}

/* Pixels between knots: a power of two, so that the net runs on from chunk to chunk. */
static int node_step(float most)
{
    int step = FINEST_STEP;
    while ((float)step * 2 <= most && step < CHUNK_SIDE)
        step *= 2;
    return step;
}

void ground_paint(Easel *easel)
{
    /* In map units. A road must not slip between two knots. */
    const float widest_mesh = 0.2F;
    SDL_Point step = {node_step(easel->scale * widest_mesh),
                      node_step(easel->scale * widest_mesh * GROUND_SQUASH)};
    GroundNode rows[2][MOST_NODES];
    for (int row = 0; row <= CHUNK_SIDE / step.y; row++) {
        GroundNode *below = rows[row % 2];
        for (int column = 0; column <= CHUNK_SIDE / step.x; column++) {
            vec2s at =
                easel_to_map(easel, (float)(column * step.x) + 0.5F, (float)(row * step.y) + 0.5F);
            below[column] = node_at(easel->scenery, at);
        }
        for (int y = MAX(0, row - 1) * step.y; y < row * step.y; y++)
            paint_row(easel, rows[1 - row % 2], below, step, y);
    }
}

uint32_t ground_colour_from_afar(const Scenery *scenery, vec2s at, float blur)
{
    const Paint *paints = scenery->palette.paints;
    LandSample ground = land_sample(scenery->land, at);
    float sharpness = 1 / glm_clamp(blur, 0.05F, 1);
    Paint paint = turf_paint(scenery, at, &ground, 0, 0);
    paint = glms_vec4_scale(paint, 1 - 0.16F * ground.layers[LAYER_FOREST]);
    paint_over(&paint, paints[PAINT_SAND], ground.layers[LAYER_SAND]);
    paint_over(&paint, water_paint(scenery, at, &ground, 0), inside(ground.water, sharpness));
    paint_over(&paint, paints[PAINT_ROAD], 0.7F * inside(ground.road, sharpness));
    return paint_to_rgb(
        glms_vec4_mul(paint, ground_light(scenery, at, ground.layers[LAYER_REMOTENESS])));
}
