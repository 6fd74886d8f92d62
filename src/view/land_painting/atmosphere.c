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

/* Four pixels between two nodes. */
typedef struct {
    AirNode left, change;
    Reals shares;
    int x, y;
} AirSpan;

/* Ripples glitter where the sun or the moon is mirrored. */
static Reals gleam_on(const Easel *easel, const AirSpan *air)
{
    const Scenery *scenery = easel->scenery;
    Reals xs = easel_map_xs(easel, air->x);
    float y = easel_to_map(easel, 0, (float)air->y).y;
    Reals ripple = paint_noises(scenery, NOISE_RIPPLES, 0.16F * xs, y, 0.14F, rough_noise);
    Reals path = air->left.gleam + air->change.gleam * air->shares;
    Reals gleam = 0.22F * path +
                  0.7F * reals_saturate(4 * path) * ramps(0, 0.25F, ripple - 1.1F + 0.9F * path);
    for (int lane = 0; scenery->land->time == TIME_NIGHT && lane < LANES; lane++)
        if (path[lane] > 0.8F)
            gleam[lane] += ramp(
                0.8F, 0.68F,
                glms_vec2_distance(VEC2(xs[lane] + 0.2F * ripple[lane], y), scenery->gleam_at));
    return reals_saturate(gleam);
}

static inline void veil_in_mist(Paints *day, const Easel *easel, const AirSpan *air, Wholes surface)
{
    const Paint mist = {{238, 232, 226, 0}};
    Reals height = reals_load(easel->elevations + air->y * CHUNK_SIDE + air->x) -
                   (air->left.floor + air->change.floor * air->shares);
    Reals clear = 1 - reals_where(surface == SURFACE_PROP, reals_of(0.3F)) -
                  reals_where(surface == SURFACE_ROAD, reals_of(0.5F));
    paints_coat(day, mist,
                (air->left.mist + air->change.mist * air->shares) * clear * ramps(2.5F, 0, height));
}

/* Water mirrors the sky overhead, and so stays blue. */
static inline void mirror_sky(Paints *paints, Paints day, const Easel *easel, const AirSpan *air,
                              Wholes wet)
{
    const Paint moonlit = {{0.76F, 0.46F, 0.4F, 0}};
    const Paint twilit = {{1, 0.86F, 0.95F, 0}};
    const Scenery *scenery = easel->scenery;
    Paints sky = paints_of(scenery->land->time == TIME_NIGHT ? moonlit : twilit);
    paints_over(paints, paints_mul(day, sky), reals_where(wet, reals_of(0.6F)));
    if (air->left.gleam > 0 || air->change.gleam > 0)
        paints_coat(paints, scenery->grade.gleam, reals_where(wet, gleam_on(easel, air)));
}

static inline Paints firelight_on(Paints day, const AirSpan *air)
{
    const float brightest = 165;
    Reals grey = paints_lightness(day);
    paints_over(&day, (Paints){grey, grey, grey}, reals_of(0.62F));
    day = (Paints){reals_clamp(day.blue, 0, brightest), reals_clamp(day.green, 0, brightest),
                   reals_clamp(day.red, 0, brightest)};
    return paints_mul(day, paints_along(air->left.flame, air->change.flame, air->shares));
}

static inline Pixels lit_pixels(const Easel *easel, const AirSpan *air, Pixels pixels)
{
    const Scenery *scenery = easel->scenery;
    Wholes surface = surfaces_of(pixels);
    Paints day = paints_from_rgb(pixels);
    if (air->left.mist > 0 || air->change.mist > 0)
        veil_in_mist(&day, easel, air, surface);
    Paints paints = graded(&scenery->grade, day);
    paints_over(&paints, day, reals_where(surface == SURFACE_ROAD, reals_of(ROAD_DAYLIGHT)));
    if (scenery->land->time != TIME_DAY && lanes_any(surface == SURFACE_WATER))
        mirror_sky(&paints, day, easel, air, surface == SURFACE_WATER);
    Paints lit = paints_mul(paints, paints_along(air->left.kept, air->change.kept, air->shares));
    if (air->left.flame.z > 0 || air->change.flame.z > 0)
        lit = paints_add(lit, firelight_on(day, air));
    paints_over(&paints, lit, reals_where(surface != SURFACE_SKY, reals_of(1)));
    return recoloured(pixels, paints_to_rgb(paints));
}

static void light_row(Easel *easel, const AirNode *above, const AirNode *below, int y)
{
    float down = (float)(y % MESH) / MESH;
    AirSpan air = {.y = y};
    for (int column = 0; column < NET_SIDE - 1; column++) {
        for (int lane = 0; lane < AIR_LANES; lane++) {
            vec4s left = above[column].lanes[lane];
            vec4s right = above[column + 1].lanes[lane];
            paint_over(&left, below[column].lanes[lane], down);
            paint_over(&right, below[column + 1].lanes[lane], down);
            air.left.lanes[lane] = left;
            air.change.lanes[lane] = glms_vec4_sub(right, left);
        }
        for (int i = 0; i < MESH; i += LANES) {
            air.x = column * MESH + i;
            air.shares = reals_from(i) / MESH;
            uint32_t *pixels = easel->pixels + y * CHUNK_SIDE + air.x;
            lanes_store(pixels, lit_pixels(easel, &air, lanes_load(pixels)));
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
