/* The numbers are sizes and speeds, chosen by eye. */

#include "view/ambience.h"

#include "land/noise.h"
#include "view/lifetimes.h"

/* A drifter is a Life with a place. */
typedef struct {
    Random random;
    vec2s map; /* It starts here. */
    float age; /* From 0 to 1. */
} Drifter;

typedef void (*DrifterArt)(Stage *stage, Drifter *drifter);

static Drifter drifter_from(const Stage *stage, uint64_t source, double lifetime)
{
    Life life = life_at(stage->land->seed, source, stage->seconds, lifetime);
    return (Drifter){.random = life.random, .age = life.age};
}

static float roll(Drifter *drifter, float low, float high)
{
    return random_between(&drifter->random, low, high);
}

static float presence(const Drifter *drifter)
{
    return ramp(0, 0.2F, drifter->age) * ramp(1, 0.75F, drifter->age);
}

/* Puts a source in each square of a grid on the map. The squares double as the camera draws back,
 * so that no window holds more than about `most`. */
static void scatter(Stage *stage, float side, int most, double lifetime, DrifterArt art)
{
    const Camera *camera = &stage->camera;
    vec2s low = camera_to_map(camera, VEC2(0, 0));
    vec2s high = camera_to_map(camera, VEC2(camera->width, camera->height));
    while ((high.x - low.x) * (high.y - low.y) > (float)most * side * side)
        side *= 2;
    for (int row = floor_int(low.y / side) - 1; row <= floor_int(high.y / side) + 1; row++) {
        for (int column = floor_int(low.x / side) - 1; column <= floor_int(high.x / side) + 1;
             column++) {
            Drifter drifter = drifter_from(
                stage, hash_mix((uint64_t)row, (uint64_t)column) + (uint64_t)most, lifetime);
            drifter.map.x = ((float)column + roll(&drifter, 0, 1)) * side;
            drifter.map.y = ((float)row + roll(&drifter, 0, 1)) * side;
            if (drifter.map.y > land_skyline(stage->land, drifter.map.x))
                art(stage, &drifter);
        }
    }
}

static const Tile *tile_at(const Stage *stage, vec2s map)
{
    return &stage->land->tiles[hex_at(&stage->land->map, map)];
}

/* The colour of whatever is white by day. */
static Colour pale(const Stage *stage)
{
    static const Colour PALE[TIME_OF_DAY_COUNT] = {[TIME_DAY] = 0xFFF4F8FA,
                                                   [TIME_DUSK] = 0xFFF8D4B0,
                                                   [TIME_NIGHT] = 0xFFA0BCE4,
                                                   [TIME_DAWN] = 0xFFFCE8DC};
    return PALE[stage->land->time];
}

/* Fading in steps leaves the picture as it is in most frames. */
static float in_steps(float opacity)
{
    return roundf(opacity * 24) / 24;
}

static Colour shade_wisp(vec2s at, const void *recipe)
{
    float body = 1 - glms_vec2_norm(VEC2(at.x / 4, at.y / 0.7F));
    return body <= 0
               ? 0
               : colour_faded(
                     *(const Colour *)recipe,
                     0.42F * ramp(0, 0.9F,
                                  body * (1 + 0.7F * noise(1, VEC2(0.25F * at.x, at.y), 0.4F))));
}

static void draw_wisp(Stage *stage, Drifter *wisp)
{
    const float largest_unit = 70; /* Any closer, a wisp would cover much of the window. */
    Colour colour = pale(stage);
    if (stage->unit < largest_unit)
        stage_shade(stage, hash_text(colour, "wisp"), rect_around(VEC2(0, 0), 8, 1.4F), shade_wisp,
                    &colour, stage_point(stage, VEC2(wisp->map.x + 5 * wisp->age, wisp->map.y)),
                    in_steps(presence(wisp)));
}

static void draw_spray(Stage *stage)
{
    enum { PUFFS = 5 };
    const StrokeList *falls = &stage->land->waterfalls.list;
    for (int i = 0; i < falls->count; i++) {
        vec2s foot = stage_point(stage, falls->items[i].b);
        for (int p = 0; p < PUFFS && stage_shows(stage, foot, 2); p++) {
            Drifter puff = drifter_from(stage, hash_mix((uint64_t)i, (uint64_t)p), 2.2);
            float aside = roll(&puff, -1, 1) * (falls->items[i].radius_b + 0.5F * puff.age);
            stage_glow(stage, stage_offset(stage, foot, aside, 0.2F - 0.6F * puff.age),
                       0.3F + 0.35F * puff.age, colour_faded(pale(stage), 0.6F * presence(&puff)));
        }
    }
}

/* A ring of leaves and flowers, with a candle whose light lies on the water. */
static Colour shade_wreath(vec2s at, const void *recipe)
{
    const Colour flowers[] = {0xFF5C9440, 0xFF2C5828, 0xFFFFF4DC,
                              0xFF5C9440, 0xFF2C5828, 0xFFF86058};
    (void)recipe;
    vec2s ground = VEC2(at.x, at.y / GROUND_SQUASH);
    float flame = glms_vec2_norm(VEC2(at.x / 0.055F, (at.y + 0.2F) / 0.19F));
    if (flame < 1)
        return colour_mix(0xFFFFFCE0, 0xFFFFC050, flame);
    if (fabsf(glms_vec2_norm(ground) - 0.25F) < 0.08F)
        return flowers[(int)(2.87F * (atan2f(ground.y, ground.x) + GLM_PIf)) % COUNT_OF(flowers)];
    float glow = ramp(0.62F, 0, glms_vec2_norm(VEC2(at.x, at.y + 0.08F)));
    return colour_faded(0xFFFFB048, 0.55F * glow * glow);
}

/* On summer nights, wreaths float down a great river. */
static void draw_wreaths(Stage *stage)
{
    const Land *land = stage->land;
    const StrokeList *channels = &land->channels.list;
    for (int i = land->tile_channels; i < channels->count; i++) {
        Drifter wreath = drifter_from(stage, (uint64_t)i, 16);
        float along = 3 * wreath.age;
        const Stroke *reach = &channels->items[MIN(i + (int)along, channels->count - 1)];
        vec2s map = glms_vec2_lerp(reach->a, reach->b, along - floorf(along));
        map.x += roll(&wreath, -0.6F, 0.6F) * channels->items[i].radius_a;
        map.y += roll(&wreath, -0.5F, 0.5F) * channels->items[i].radius_a;
        vec2s at = stage_point(stage, map);
        if (!stage_shows(stage, at, 1) || map.y < land_skyline(land, map.x))
            continue;
        LandSample ground = land_sample(land, map);
        stage_shade(stage, hash_text(0, "wreath"), rect_around(VEC2(0, 0), 1.3F, 1.4F),
                    shade_wreath, NULL, at,
                    in_steps(presence(&wreath) * ramp(0.3F, 0.8F, ground.road) *
                             ramp(-0.1F, -0.35F, ground.water)));
    }
}

static void draw_firefly(Stage *stage, Drifter *fly)
{
    if (tile_at(stage, fly->map)->layers[LAYER_REMOTENESS] < 1.5F ||
        tile_at(stage, fly->map)->terrain == TERRAIN_WATER || noise(0, fly->map, 7) < -0.1F)
        return;
    float turn = roll(fly, 0, 7) + 4 * fly->age;
    vec2s at = stage_offset(stage, stage_point(stage, fly->map), 0.4F * sinf(turn),
                            0.2F * cosf(1.7F * turn));
    stage_glow(stage, at, 0.2F, colour_faded(0xFFB0F040, 0.45F * presence(fly)));
    stage_speck(stage, at, 0.05F, colour_faded(0xFFF4FFA0, presence(fly)));
}

static void draw_spark(Stage *stage, Drifter *spark)
{
    vec2s at = stage_offset(stage, stage_point(stage, spark->map),
                            spark->age + 0.15F * sinf(9 * spark->age), -1.8F * spark->age);
    stage_speck(stage, at, 0.055F, colour_faded(0xFFFFA040, presence(spark)));
}

static void draw_leaf(Stage *stage, Drifter *leaf)
{
    if (tile_at(stage, leaf->map)->terrain != TERRAIN_FOREST)
        return;
    vec2s at = stage_offset(stage, stage_point(stage, leaf->map),
                            2 * leaf->age + 0.2F * sinf(14 * leaf->age), 1.4F * leaf->age - 1);
    stage_speck(stage, at, 0.06F, colour_faded(0xFFF0B040, presence(leaf)));
}

typedef struct {
    float lift; /* Of the wing tips. */
    Colour colour;
} BirdPose;

static Colour shade_bird(vec2s at, const void *recipe)
{
    const BirdPose *bird = recipe;
    float out = fabsf(at.x) / 0.3F;
    float wing = -0.3F * out * (1 - out) - bird->lift * out;
    return out >= 1 ? 0
                    : colour_faded(bird->colour, ramp(0.06F - 0.035F * out, 0.02F - 0.02F * out,
                                                      fabsf(at.y - wing)));
}

/* Gulls fly by the sea, and crows elsewhere. */
static void draw_flock(Stage *stage, Drifter *flock)
{
    static const float LIFTS[] = {0.14F, 0.05F, -0.07F, 0.05F, 0.05F, 0.05F};
    vec2s way = VEC2(roll(flock, 0, 1) < 0.5F ? -1 : 1, roll(flock, -0.4F, 0.2F));
    vec2s leader = stage_point(stage, xy_moved(flock->map, way, 24 * (flock->age - 0.5F)));
    for (int i = (int)roll(flock, 1, 5); i >= 0; i--) {
        int frame = stage_loop_frame(stage, COUNT_OF(LIFTS), 7, 2 * i);
        BirdPose bird = {.lift = LIFTS[frame],
                         .colour = stage->land->sea == SEA_NONE ? 0xE0282830 : pale(stage)};
        vec2s at = stage_offset(stage, leader, -0.7F * way.x * (float)i, roll(flock, -0.6F, 0.6F));
        stage_shade(stage, hash_text(bird.colour, "bird") + (uint64_t)frame,
                    rect_around(VEC2(0, 0), 0.6F, 0.5F), shade_bird, &bird, at, presence(flock));
    }
}

/* Several streaks share a picture, since they then cost the compositor no more than one. */
static Colour shade_rain(vec2s at, const void *recipe)
{
    static const vec2s STREAKS[] = {{{-13, -8}}, {{2, 9}}, {{14, -3}}};
    float cover = 0;
    for (int i = 0; i < COUNT_OF(STREAKS); i++) {
        float down = at.y - STREAKS[i].y;
        cover += ramp(1.1F, 0.1F, fabsf(at.x - STREAKS[i].x - 0.2F * down)) * ramp(-14, 8, down) *
                 ramp(13, 9, down);
    }
    return colour_faded(*(const Colour *)recipe, 0.6F * cover);
}

static Sprite bake_rain(Bake bake)
{
    return shading_bake(bake, rect_around(VEC2(0, 0), 38, 46), shade_rain);
}

static Colour shade_flake(vec2s at, const void *recipe)
{
    float away = glms_vec2_norm(at);
    return colour_faded(colour_mix(*(const Colour *)recipe, 0xFF8094B4, ramp(0.55F, 1, away)),
                        ramp(1, 0.6F, away));
}

static Sprite bake_flake(Bake bake)
{
    return shading_bake(bake, rect_around(VEC2(0, 0), 2, 2), shade_flake);
}

/* Rain and snow fall just before the camera, so they measure in points and do not zoom. */
static void draw_precipitation(Stage *stage, bool snow)
{
    enum { RAIN_PICTURES = 44, FLAKES = 160, FLAKE_SIZES = 3 };
    Canvas *canvas = stage->canvas;
    Colour colour = pale(stage);
    for (int i = 0; i < (snow ? FLAKES : RAIN_PICTURES); i++) {
        Drifter drop = drifter_from(stage, (uint64_t)i, snow ? 6 : 0.45);
        vec2s at = VEC2(roll(&drop, -0.05F, 1) * canvas->bounds.w,
                        roll(&drop, -0.25F, 0.95F) * canvas->bounds.h);
        float size = snow ? 2 + 0.9F * (float)(i % FLAKE_SIZES) : 1;
        float fall = drop.age * (snow ? 70 * size : 260);
        at = glms_vec2_add(
            at, VEC2(0.2F * fall + (snow ? 7 * sinf(9 * drop.age + (float)i) : 0), fall));
        uint64_t key = hash_text(colour, "precipitation") + (uint64_t)(10 * size);
        canvas_put(canvas,
                   canvas_picture(canvas, key, size, snow ? bake_flake : bake_rain, &colour), at,
                   presence(&drop));
    }
}

static Colour shade_splash(vec2s at, const void *recipe)
{
    float radius = *(const float *)recipe;
    return colour_faded(
        0xFFE0ECF4,
        0.6F * ramp(0.035F, 0, fabsf(glms_vec2_norm(VEC2(at.x, at.y / GROUND_SQUASH)) - radius)));
}

static void draw_splash(Stage *stage, Drifter *splash)
{
    enum { FRAMES = 5 };
    const Tile *tile = tile_at(stage, splash->map);
    if (tile->terrain != TERRAIN_WATER && !tile->river && tile->terrain != TERRAIN_MARSH)
        return;
    int frame = (int)(splash->age * FRAMES);
    float radius = 0.06F * (float)(frame + 1);
    stage_shade(stage, hash_text((uint64_t)frame, "splash"), ground_circle(2 * radius + 0.1F),
                shade_splash, &radius, stage_point(stage, splash->map), 1 - (float)frame / FRAMES);
}

#define SMALLEST_UNIT 12.0F /* From farther off, small things are only noise. */

void ambience_draw_low(Stage *stage)
{
    const Land *land = stage->land;
    if (stage->unit < SMALLEST_UNIT)
        return;
    if (land->weather == WEATHER_MIST)
        scatter(stage, 13, 20, 60, draw_wisp);
    if (land->weather == WEATHER_RAIN && land->season != SEASON_WINTER)
        scatter(stage, 2.5F, 400, 0.8, draw_splash);
    if (land->time == TIME_NIGHT && land->season == SEASON_SUMMER)
        draw_wreaths(stage);
    draw_spray(stage);
}

void ambience_draw_high(Stage *stage)
{
    const Land *land = stage->land;
    if (land->weather == WEATHER_RAIN || land->weather == WEATHER_SNOW) {
        draw_precipitation(stage, land->weather == WEATHER_SNOW);
        return;
    }
    if (stage->unit < SMALLEST_UNIT)
        return;
    if (land->region == REGION_BURNT_LAND)
        scatter(stage, 6, 90, 4, draw_spark);
    else if (land->season == SEASON_AUTUMN && land->time != TIME_NIGHT)
        scatter(stage, 6, 80, 6, draw_leaf);
    else if (land->season != SEASON_WINTER && (land->time == TIME_NIGHT || land->time == TIME_DUSK))
        scatter(stage, 2.6F, 420, 5, draw_firefly);
    if (land->time != TIME_NIGHT)
        scatter(stage, 32, 4, 22, draw_flock);
}
