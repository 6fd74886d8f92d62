#include "view/land_painting/shimmer.h"

#include "view/land_painting/ground.h"
#include "view/lifetimes.h"

/* With few brightnesses, most pixels stay as they are from one frame to the next. */
enum { BRIGHTNESSES = 8, BRIGHTEST_ALPHA = 150 };

typedef struct {
    const Land *land;
    const Chunks *chunks;
    const Chunk *near;
    const Camera *camera;
    SDL_Point origin;
    MapArea view;
    uint64_t seed;
    double seconds;
    Colour colour;
    DrawList *list;
} Shimmer;

static Life life_of(const Shimmer *shimmer, uint64_t source, double lifetime)
{
    return life_at(shimmer->seed, source, shimmer->seconds, lifetime);
}

static float swell(float t)
{
    return 4 * t * (1 - t);
}

/* From 0, for none, to BRIGHTNESSES. */
static int level_at(Shimmer *shimmer, SDL_Point pixel, float brightness)
{
    int level = MIN((int)(brightness * BRIGHTNESSES + 0.5F), BRIGHTNESSES);
    SDL_Point on_map = {pixel.x - shimmer->origin.x, pixel.y - shimmer->origin.y};
    return level > 0 && chunks_show_water(shimmer->chunks, on_map, &shimmer->near) ? level : 0;
}

/* A smooth line that fades towards both ends. It lies nearer to one axis, `along`, and crosses
 * a few lanes of pixels that run that way. */
typedef struct {
    int along;
    float start, end;
    float start_across, end_across;
    float radius, brightness;
} Streak;

/* Neighbours of one brightness are a single fill. */
static void draw_lane(Shimmer *shimmer, Streak streak, int lane)
{
    float reach = streak.radius + 0.5F;
    float per_pixel = 1 / (streak.end - streak.start);
    float slope = streak.end_across - streak.start_across;
    float off = (float)lane + 0.5F - streak.start_across;
    int end = floor_int(streak.end + 0.5F);
    int since = floor_int(streak.start + 0.5F);
    int held = 0;
    for (int i = since; i <= end; i++) {
        float t = ((float)i + 0.5F - streak.start) * per_pixel;
        float cover = reach - fabsf(off - slope * t);
        int level =
            i == end || cover <= 0
                ? 0
                : level_at(shimmer, streak.along ? (SDL_Point){lane, i} : (SDL_Point){i, lane},
                           streak.brightness * swell(t) * MIN(cover, 1));
        if (level == held)
            continue;
        if (held > 0)
            draw_list_fill(shimmer->list,
                           streak.along ? (SDL_Rect){lane, since, 1, i - since}
                                        : (SDL_Rect){since, lane, i - since, 1},
                           (Colour)(BRIGHTEST_ALPHA * held / BRIGHTNESSES) << 24 | shimmer->colour);
        held = level;
        since = i;
    }
}

static void draw_streak(Shimmer *shimmer, vec2s middle, vec2s half, float brightness)
{
    float radius = glm_clamp(shimmer->camera->scale * 0.009F, 0.4F, 1.3F);
    vec2s a = camera_to_screen(shimmer->camera, glms_vec2_sub(middle, half));
    vec2s b = camera_to_screen(shimmer->camera, glms_vec2_add(middle, half));
    int along = fabsf(b.y - a.y) > fabsf(b.x - a.x);
    vec2s from = a.raw[along] < b.raw[along] ? a : b;
    vec2s to = a.raw[along] < b.raw[along] ? b : a;
    Streak streak = {along,          from.raw[along], to.raw[along], from.raw[!along],
                     to.raw[!along], radius,          brightness};
    if (brightness * BRIGHTNESSES < 0.5F || streak.end <= streak.start)
        return;
    int last = floor_int(MAX(streak.start_across, streak.end_across) + radius);
    for (int lane = floor_int(MIN(streak.start_across, streak.end_across) - radius); lane <= last;
         lane++)
        draw_lane(shimmer, streak, lane);
}

/* The way that the water runs at a point: a blend of the strokes that it lies in. */
static vec2s current_at(const Strokes *channels, vec2s at)
{
    const int *indices = NULL;
    int count = strokes_near(channels, at, &indices);
    vec2s sum = glms_vec2_zero();
    for (int i = 0; i < count; i++) {
        const Stroke *stroke = &channels->list.items[indices[i]];
        sum = xy_moved(sum, glms_vec2_sub(stroke->b, stroke->a),
                       glm_max(0, 0.05F - stroke_distance(stroke, at)));
    }
    return glms_vec2_normalize(sum);
}

static bool is_frozen(const Land *land, vec2s at)
{
    return land->season == SEASON_WINTER &&
           land->tiles[hex_at(&land->map, at)].layers[LAYER_SHORE] < 1;
}

static void draw_currents(Shimmer *shimmer)
{
    enum { STEPS = 3 };
    const double lifetime = 2.6;
    const float journey = 1.1F;
    const Strokes *channels = &shimmer->land->channels;
    for (int i = 0; i < channels->list.count; i++) {
        const Stroke *stroke = &channels->list.items[i];
        if (!area_holds(shimmer->view, stroke->a) || is_frozen(shimmer->land, stroke->a))
            continue;
        Life life = life_of(shimmer, (uint64_t)i, lifetime);
        if (random_between(&life.random, 0, 0.65F) > stroke->radius_a)
            continue;
        vec2s way = xy_towards(stroke->a, stroke->b);
        vec2s at = xy_moved(stroke->a, VEC2(-way.y, way.x),
                            stroke->radius_a * random_between(&life.random, -0.7F, 0.7F));
        for (int step = 0; step < STEPS; step++) {
            at = xy_moved(at, way, journey * life.age / STEPS);
            way = current_at(channels, at);
        }
        draw_streak(shimmer, at, glms_vec2_scale(way, random_between(&life.random, 0.12F, 0.26F)),
                    swell(life.age));
    }
}

/* A waterfall is already white, so what moves on it is the blue between the foam. */
static void draw_waterfalls(Shimmer *shimmer, Colour blue)
{
    const double lifetime = 0.9;
    const float streaks_per_unit = 9;
    const StrokeList *falls = &shimmer->land->waterfalls.list;
    shimmer->colour = blue;
    for (int i = 0; i < falls->count; i++) {
        const Stroke *fall = &falls->items[i];
        if (!area_holds(shimmer->view, fall->a) && !area_holds(shimmer->view, fall->b))
            continue;
        for (int streak = 0; (float)streak < streaks_per_unit * 2 * fall->radius_b; streak++) {
            Life life = life_of(shimmer, hash_mix((uint64_t)i, (uint64_t)streak), lifetime);
            vec2s at = glms_vec2_lerp(fall->a, fall->b, 0.1F + 0.8F * life.age * life.age);
            at.x += fall->radius_b * random_between(&life.random, -0.9F, 0.9F);
            draw_streak(shimmer, at, VEC2(0, 0.25F + 0.35F * life.age), swell(life.age));
        }
    }
}

/* Breakers roll in square to the coast, and brighten as the water shoals. */
static void draw_breaker(Shimmer *shimmer, vec2s at, float age)
{
    const float run = 1.1F;
    vec2s uphill = VEC2(land_relief(shimmer->land, VEC2(at.x + 1, at.y)).shore,
                        land_relief(shimmer->land, VEC2(at.x, at.y + 1)).shore);
    vec2s inland =
        glms_vec2_normalize(glms_vec2_subs(uphill, land_relief(shimmer->land, at).shore));
    for (int line = 0; line < 2; line++)
        draw_streak(shimmer, xy_moved(at, inland, run * age - 0.05F * (float)line),
                    glms_vec2_scale(xy_beside(inland), 0.4F + 0.4F * age), 1.3F * swell(age));
}

static void draw_glints(Shimmer *shimmer)
{
    const double lifetime = 3.4;
    const float drift = 0.18F;
    const float cell = fmaxf(0.85F, 30 / shimmer->camera->scale);
    const Land *land = shimmer->land;
    MapArea view = shimmer->view;
    for (int row = floor_int(view.low.y / cell); row <= floor_int(view.high.y / cell); row++) {
        for (int column = floor_int(view.low.x / cell); column <= floor_int(view.high.x / cell);
             column++) {
            vec2s at = VEC2((float)column * cell, (float)row * cell);
            const Tile *tile = &land->tiles[hex_at(&land->map, at)];
            bool is_sea = tile->layers[LAYER_SEA] > 0.3F;
            if (tile->terrain != TERRAIN_WATER || (land->season == SEASON_WINTER && !is_sea))
                continue;
            Life life = life_of(shimmer, hash_mix((uint64_t)row, (uint64_t)column), lifetime);
            at.x += cell * random_between(&life.random, -0.5F, 0.5F) + drift * life.age;
            at.y += cell * random_between(&life.random, -0.5F, 0.5F);
            float glow = swell(life.age) * swell(life.age);
            if (is_sea && tile->layers[LAYER_SHORE] > -2.5F)
                draw_breaker(shimmer, at, life.age);
            else
                draw_streak(shimmer, at, VEC2(random_between(&life.random, 0.08F, 0.24F), 0),
                            0.8F * glow);
        }
    }
}

void shimmer_draw(const Scenery *scenery, const Chunks *chunks, DrawList *list,
                  const Camera *camera, double seconds)
{
    const float margin = 1.5F;
    vec2s origin = camera_origin(camera);
    Shimmer shimmer = {
        .land = scenery->land,
        .chunks = chunks,
        .camera = camera,
        .origin = {(int)origin.x, (int)origin.y},
        .view = {glms_vec2_subs(camera_to_map(camera, VEC2(0, 0)), margin),
                 glms_vec2_adds(camera_to_map(camera, VEC2(camera->width, camera->height)),
                                margin)},
        .seed = paint_seed(scenery, NOISE_RIPPLES),
        .seconds = seconds,
        .colour = graded_rgb(&scenery->grade, paint_to_rgb(scenery->palette.paints[PAINT_FOAM])),
        .list = list,
    };
    draw_currents(&shimmer);
    draw_glints(&shimmer);
    draw_waterfalls(
        &shimmer, graded_rgb(&scenery->grade, paint_to_rgb(scenery->palette.paints[PAINT_WATER])));
}
