/* All of this changes slowly, so it is worked out at the nodes of a coarse net. The numbers are
 * strengths and distances, chosen by eye. */

#include "view/land_painting/atmosphere.h"

#include "land/noise.h"

enum { MESH = 8, NET_SIDE = CHUNK_SIDE / MESH + 1, AIR_LANES = 3 };

/* Roads keep some of their own colour, so that they are plain in any light. */
#define ROAD_DAYLIGHT 0.2F

typedef union {
    struct {
        Paint kept;               /* The graded colour is multiplied by this. */
        Paint flame;              /* The daylight colour is multiplied by this, and added. */
        float mist, floor, gleam; /* The mist is thickest at the floor's elevation. */
    };
    vec4s lanes[AIR_LANES];
} AirNode;

vec2s atmosphere_find_gleam(const Land *land)
{
    enum { STEPS = 24 };
    vec2s best = land->bounds.low;
    float most = 0.7F;
    for (int i = 0; land->time != TIME_DAY && i < STEPS * STEPS; i++) {
        int row = i / STEPS;
        vec2s share =
            VEC2(0.2F + 0.7F * (float)(i % STEPS) / STEPS, 0.15F + 0.6F * (float)row / STEPS);
        vec2s at = glms_vec2_muladd(area_size(land->opening), share, land->opening.low);
        LandSample ground = land_sample(land, at);
        float worth = MIN(-ground.water, 1.6F) * MIN(ground.road, 1) *
                      (1.3F - share.y - 0.5F * fabsf(share.x - 0.5F));
        if (ground.water < 0 && worth > most && at.y > land_skyline(land, at.x) + 3) {
            most = worth;
            best = at;
        }
    }
    return best;
}

static float fire_at(const Easel *easel, vec2s at)
{
    float fire = 0;
    for (int i = 0; i < easel->fires.count; i++) {
        float away = glms_vec2_distance(at, easel->fires.items[i]);
        float near = ramp(FIRELIGHT_REACH, 0, away);
        fire += 0.8F * ramp(3.6F, 0.8F, away) + 0.4F * near * near;
    }
    return MIN(fire, 1.05F) * easel->scenery->grade.firelight;
}

/* Mist lies in long banks, on water above all, and thins by the roads and the places. */
static void add_mist(AirNode *node, const Scenery *scenery, vec2s at)
{
    const Land *land = scenery->land;
    bool misty = land->weather == WEATHER_MIST;
    if (!misty && land->time != TIME_DAWN && land->time != TIME_NIGHT)
        return;
    LandSample ground = land_sample(land, at);
    float bank = rough_noise(paint_seed(scenery, NOISE_MIST), VEC2(0.3F * at.x, at.y), 1.9F);
    float wet = ramp(0.9F, -0.2F, ground.water);
    float remote = ramp(1, 6, ground.layers[LAYER_REMOTENESS]);
    node->floor = ground.layers[LAYER_ELEVATION];
    node->mist =
        misty ? 0.03F + 0.14F * remote + ramp(-0.2F, 0.9F, bank) * (0.36F + 0.2F * MAX(wet, remote))
              : ramp(0.15F, 1, bank) * 0.34F * wet;
    node->mist *= 0.35F + 0.65F * ramp(0, 1, ground.road) * ramp(1.4F, 3, ground.vertex);
}

static AirNode air_at(const Easel *easel, vec2s at)
{
    const Paint drowned = {{0.8F, 0.55F, 0.45F, 0}}; /* Firelight drowns the moon's blue. */
    const Scenery *scenery = easel->scenery;
    const Land *land = scenery->land;
    vec2s across =
        glms_vec2_div(glms_vec2_sub(at, area_centre(land->opening)), area_size(land->opening));
    float fire = fire_at(easel, at);
    AirNode node = {.kept = scenery->grade.sunward,
                    .flame = {{0.4F * fire * fire, (0.66F + 0.2F * fire) * fire, 1.45F * fire, 0}}};
    paint_over(&node.kept, scenery->grade.shadeward, ramp(-0.6F, 0.7F, across.x + 0.4F * across.y));
    if (land->time == TIME_NIGHT)
        node.kept =
            glms_vec4_scale(node.kept, 1.06F - 0.34F * ramp(0.3F, 0.72F, glms_vec2_norm(across)));
    node.kept = glms_vec4_mul(node.kept,
                              glms_vec4_muladds(drowned, -MIN(1.25F * fire, 1), glms_vec4_one()));
    add_mist(&node, scenery, at);
    if (land->weather == WEATHER_CLEAR)
        node.gleam = ramp(4.2F, 0, glms_vec2_distance(at, scenery->gleam_at));
    return node;
}

/* Ripples glitter where the sun or the moon is mirrored. */
static void add_gleam(Paint *paint, const Easel *easel, const AirNode *node, vec2s at)
{
    const Scenery *scenery = easel->scenery;
    float ripple = rough_noise(paint_seed(scenery, NOISE_RIPPLES), VEC2(0.16F * at.x, at.y), 0.14F);
    float path = node->gleam;
    float gleam =
        0.22F * path + 0.7F * MIN(4 * path, 1) * ramp(0, 0.25F, ripple - 1.1F + 0.9F * path);
    if (path > 0.8F && scenery->land->time == TIME_NIGHT)
        gleam += ramp(0.8F, 0.68F,
                      glms_vec2_distance(VEC2(at.x + 0.2F * ripple, at.y), scenery->gleam_at));
    paint_over(paint, scenery->grade.gleam, MIN(gleam, 1));
}

static uint32_t lit_pixel(const Easel *easel, const AirNode *node, int x, int y)
{
    const Paint mist = {{238, 232, 226, 0}};
    const Paint moonlit = {{0.76F, 0.46F, 0.4F, 0}};
    const Paint twilit = {{1, 0.86F, 0.95F, 0}};
    const Scenery *scenery = easel->scenery;
    int i = y * CHUNK_SIDE + x;
    Surface surface = surface_of(easel->pixels[i]);
    Paint day = paint_from_rgb(easel->pixels[i]);
    float clear = surface == SURFACE_PROP ? 0.7F : surface == SURFACE_ROAD ? 0.5F : 1;
    if (node->mist > 0)
        paint_over(&day, mist,
                   node->mist * clear * ramp(2.5F, 0, easel->elevations[i] - node->floor));
    Paint paint = graded(&scenery->grade, day);
    if (surface == SURFACE_ROAD)
        paint_over(&paint, day, ROAD_DAYLIGHT);
    if (surface == SURFACE_SKY)
        return surface_pixel(paint, surface);
    if (surface == SURFACE_WATER && scenery->land->time != TIME_DAY) {
        /* Water mirrors the sky overhead, and so stays blue. */
        bool night = scenery->land->time == TIME_NIGHT;
        paint_over(&paint, glms_vec4_mul(day, night ? moonlit : twilit), 0.6F);
        if (node->gleam > 0)
            add_gleam(&paint, easel, node, easel_to_map(easel, (float)x, (float)y));
    }
    paint = glms_vec4_mul(paint, node->kept);
    if (node->flame.z > 0) {
        paint_over(&day, glms_vec4_broadcast(paint_lightness(day)), 0.62F);
        paint = glms_vec4_muladd(glms_vec4_minv(day, glms_vec4_broadcast(165)), node->flame, paint);
    }
    return surface_pixel(paint, surface);
}

static inline AirNode air_between(const AirNode *a, const AirNode *b, int step)
{
    AirNode mixed = *a;
#pragma GCC unroll 3
    for (int lane = 0; lane < AIR_LANES; lane++)
        paint_over(&mixed.lanes[lane], b->lanes[lane], (float)step / MESH);
    return mixed;
}

static void light_row(Easel *easel, const AirNode *above, const AirNode *below, int y)
{
    AirNode right = air_between(above, below, y % MESH);
    for (int column = 1; column < NET_SIDE; column++) {
        AirNode left = right;
        right = air_between(&above[column], &below[column], y % MESH);
        bool is_clear = left.mist + right.mist + left.flame.z + right.flame.z == 0;
        for (int x = (column - 1) * MESH; x < column * MESH; x++) {
            uint32_t *pixel = &easel->pixels[y * CHUNK_SIDE + x];
            Surface surface = surface_of(*pixel);
            if (is_clear && surface != SURFACE_WATER && surface != SURFACE_SKY &&
                surface != SURFACE_ROAD) {
                *pixel = surface_pixel(
                    glms_vec4_mul(graded(&easel->scenery->grade, paint_from_rgb(*pixel)),
                                  left.kept),
                    surface);
            } else {
                AirNode node = air_between(&left, &right, x % MESH);
                *pixel = lit_pixel(easel, &node, x, y);
            }
        }
    }
}

void atmosphere_paint(Easel *easel)
{
    AirNode rows[2][NET_SIDE];
    for (int row = 0; !easel->scenery->grade.is_plain && row < NET_SIDE; row++) {
        for (int column = 0; column < NET_SIDE; column++)
            rows[row % 2][column] =
                air_at(easel, easel_to_map(easel, (float)(column * MESH), (float)(row * MESH)));
        for (int y = MAX(row - 1, 0) * MESH; y < row * MESH; y++)
            light_row(easel, rows[1 - row % 2], rows[row % 2], y);
    }
}
