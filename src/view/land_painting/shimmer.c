#include "view/land_painting/shimmer.h"

#include "gfx/picture_cache.h"
#include "view/lifetimes.h"

/* With few brightnesses, most streaks stay as they are from one frame to the next. */
enum { BRIGHTNESSES = 8, BRIGHTEST_ALPHA = 150 };

enum { COURSE_STEPS = 3 };

/* The way that one streak takes down a river, and its heading at each point. */
typedef struct {
    uint64_t dice; /* These tell its life from the next. */
    vec2s points[COURSE_STEPS + 1], headings[COURSE_STEPS + 1];
} StreakCourse;

/* How a streak was last drawn. It moves by a pixel only every few frames. */
typedef struct {
    SDL_Point middle, half;
    Texture *texture; /* It is held, and is NULL if the middle is not on open water. */
    SDL_Rect box, wet;
} Mark;

typedef enum { SPRING_CURRENT, SPRING_GLINT, SPRING_BREAKER, SPRING_BREAKER_TAIL } SpringKind;

/* A place in view that sends out one streak after another. */
typedef struct {
    SpringKind kind;
    uint64_t source; /* For a current, this indexes the strokes of the channels. */
    vec2s at;
    Mark mark;
} Spring;

struct Shimmer {
    const Land *land;
    uint64_t seed;
    Colour foam, blue;
    PictureCache pictures;
    StreakCourse *courses; /* Each stroke of the channels has one. */

    /* These last until the camera moves, or more of the land is painted. */
    Camera camera;
    int chunk_count;
    SDL_Point origin;
    MapArea view;
    LIST(Spring) springs;

    /* The rest is of the frame that is being drawn. */
    const Chunks *chunks;
    const Chunk *near;
    double seconds;
    DrawList *list;
};

Shimmer *shimmer_create(const Scenery *scenery)
{
    const Paint *paints = scenery->palette.paints;
    Shimmer *shimmer = NEW(Shimmer);
    *shimmer = (Shimmer){.land = scenery->land,
                         .seed = paint_seed(scenery, NOISE_RIPPLES),
                         .foam = graded_rgb(&scenery->grade, paint_to_rgb(paints[PAINT_FOAM])),
                         .blue = graded_rgb(&scenery->grade, paint_to_rgb(paints[PAINT_WATER])),
                         .courses = NEW_ARRAY(StreakCourse, scenery->land->channels.list.count)};
    return shimmer;
}

static void forget_springs(Shimmer *shimmer)
{
    while (shimmer->springs.count > 0)
        texture_release(shimmer->springs.items[--shimmer->springs.count].mark.texture);
}

void shimmer_free(Shimmer *shimmer)
{
    forget_springs(shimmer);
    LIST_FREE(&shimmer->springs);
    picture_cache_clear(&shimmer->pictures);
    free(shimmer->courses);
    free(shimmer);
}

static Life life_of(const Shimmer *shimmer, uint64_t source, double lifetime)
{
    return life_at(shimmer->seed, source, shimmer->seconds, lifetime);
}

static float swell(float t)
{
    return 4 * t * (1 - t);
}

/* A smooth line that fades towards both ends. It measures in pixels, from its middle. */
typedef struct {
    SDL_Point half;
    float radius;
    Colour colour;
} Streak;

static Sprite bake_streak(Streak streak)
{
    int margin = (int)streak.radius + 1;
    Sprite sprite = {.anchor_x = abs(streak.half.x) + margin,
                     .anchor_y = abs(streak.half.y) + margin};
    Image image = sprite.image = image_create(2 * sprite.anchor_x + 1, 2 * sprite.anchor_y + 1);
    vec2s half = VEC2(streak.half.x, streak.half.y);
    float length = glms_vec2_norm(half);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            vec2s at = glms_vec2_divs(VEC2(x - sprite.anchor_x, y - sprite.anchor_y), length);
            float along = glms_vec2_dot(at, half) / length;
            float cover = streak.radius + 0.5F - fabsf(glms_vec2_cross(at, half));
            image.pixels[y * image.width + x] = colour_faded(
                COLOUR_BLACK | streak.colour, glm_clamp_zo(cover) * (1 - along * along));
        }
    }
    return sprite;
}

static Picture streak_picture(Shimmer *shimmer, Streak streak)
{
    uint64_t shape = (uint64_t)(uint16_t)streak.half.x << 16 | (uint16_t)streak.half.y;
    uint64_t look = (uint64_t)(10 * streak.radius) << 32 | streak.colour;
    CachedPicture *slot = picture_cache_slot(&shimmer->pictures, hash_mix(shape, look));
    if (slot->scale == 0)
        picture_cache_fill(slot, bake_streak(streak), 1);
    slot->last_used = shimmer->pictures.frame;
    return slot->picture;
}

/* The step is counted along the streak's longer axis, which has so many on each side. */
static bool is_wet(Shimmer *shimmer, SDL_Point middle, SDL_Point half, int step, int steps)
{
    SDL_Point pixel = {middle.x + half.x * step / steps, middle.y + half.y * step / steps};
    return chunks_show_water(shimmer->chunks, pixel, &shimmer->near);
}

/* Cuts a streak's box short where it would run on over a bank or a bridge. */
static SDL_Rect wet_part(Shimmer *shimmer, SDL_Point middle, SDL_Point half, SDL_Rect box)
{
    enum { STRIDE = 2 };
    bool upright = abs(half.y) > abs(half.x);
    int steps = abs(upright ? half.y : half.x);
    if ((upright ? half.y : half.x) < 0)
        half = (SDL_Point){-half.x, -half.y};
    int first = 0;
    int last = 0;
    while (first > -steps && is_wet(shimmer, middle, half, first - STRIDE, steps))
        first -= STRIDE;
    while (last < steps && is_wet(shimmer, middle, half, last + STRIDE, steps))
        last += STRIDE;
    return upright ? (SDL_Rect){box.x, middle.y + first, box.w, last - first + 1}
                   : (SDL_Rect){middle.x + first, box.y, last - first + 1, box.h};
}

static SDL_Point nearest_pixel(const Shimmer *shimmer, vec2s map)
{
    float scale = shimmer->camera.scale;
    return (SDL_Point){floor_int(map.x * scale + 0.5F),
                       floor_int(map.y * scale * GROUND_SQUASH + 0.5F)};
}

static Mark mark_of(Shimmer *shimmer, SDL_Point middle, SDL_Point half, Colour colour)
{
    Mark mark = {.middle = middle, .half = half};
    if ((half.x == 0 && half.y == 0) || !chunks_show_water(shimmer->chunks, middle, &shimmer->near))
        return mark;
    float radius = glm_clamp(shimmer->camera.scale * 0.009F, 0.4F, 1.3F);
    Picture picture = streak_picture(shimmer, (Streak){half, radius, colour});
    SDL_Rect box = {middle.x - picture.anchor_x, middle.y - picture.anchor_y, picture.width,
                    picture.height};
    SDL_Point origin = shimmer->origin;
    mark.texture = texture_hold(picture.texture);
    mark.box = pixels_moved(box, origin.x, origin.y);
    mark.wet = pixels_moved(wet_part(shimmer, middle, half, box), origin.x, origin.y);
    return mark;
}

static void draw_streak(Shimmer *shimmer, Mark *mark, vec2s at, vec2s reach, Colour colour,
                        float brightness)
{
    int level = MIN((int)(brightness * BRIGHTNESSES + 0.5F), BRIGHTNESSES);
    if (level <= 0)
        return;
    SDL_Point middle = nearest_pixel(shimmer, at);
    SDL_Point half = nearest_pixel(shimmer, reach);
    if (middle.x != mark->middle.x || middle.y != mark->middle.y || half.x != mark->half.x ||
        half.y != mark->half.y) {
        texture_release(mark->texture);
        *mark = mark_of(shimmer, middle, half, colour);
    }
    if (mark->texture)
        draw_list_copy(shimmer->list, mark->texture, mark->box, mark->wet,
                       (Uint8)(BRIGHTEST_ALPHA * level / BRIGHTNESSES));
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

static StreakCourse trace_course(const Strokes *channels, const Stroke *source, Random random)
{
    const float journey = 1.1F;
    StreakCourse course = {.dice = random.state, .headings = {xy_towards(source->a, source->b)}};
    course.points[0] = xy_moved(source->a, xy_beside(course.headings[0]),
                                source->radius_a * random_between(&random, -0.7F, 0.7F));
    for (int i = 1; i <= COURSE_STEPS; i++) {
        course.points[i] =
            xy_moved(course.points[i - 1], course.headings[i - 1], journey / COURSE_STEPS);
        course.headings[i] = current_at(channels, course.points[i]);
    }
    return course;
}

static void draw_current(Shimmer *shimmer, Spring *spring)
{
    const double lifetime = 2.6;
    const Strokes *channels = &shimmer->land->channels;
    const Stroke *stroke = &channels->list.items[spring->source];
    Life life = life_of(shimmer, spring->source, lifetime);
    if (random_between(&life.random, 0, 0.65F) > stroke->radius_a)
        return;
    float half_length = random_between(&life.random, 0.12F, 0.26F);
    StreakCourse *course = &shimmer->courses[spring->source];
    if (course->dice != life.random.state)
        *course = trace_course(channels, stroke, life.random);
    int step = MIN((int)(life.age * COURSE_STEPS), COURSE_STEPS - 1);
    float share = life.age * COURSE_STEPS - (float)step;
    vec2s way = glms_vec2_lerp(course->headings[step], course->headings[step + 1], share);
    draw_streak(shimmer, &spring->mark,
                glms_vec2_lerp(course->points[step], course->points[step + 1], share),
                glms_vec2_scale(way, half_length), shimmer->foam, swell(life.age));
}

/* A waterfall is already white, so what moves on it is the blue between the foam. */
static void draw_waterfalls(Shimmer *shimmer)
{
    const double lifetime = 0.9;
    const float streaks_per_unit = 9;
    const StrokeList *falls = &shimmer->land->waterfalls.list;
    for (int i = 0; i < falls->count; i++) {
        const Stroke *fall = &falls->items[i];
        if (!area_holds(shimmer->view, fall->a) && !area_holds(shimmer->view, fall->b))
            continue;
        for (int streak = 0; (float)streak < streaks_per_unit * 2 * fall->radius_b; streak++) {
            Life life = life_of(shimmer, hash_mix((uint64_t)i, (uint64_t)streak), lifetime);
            vec2s at = glms_vec2_lerp(fall->a, fall->b, 0.1F + 0.8F * life.age * life.age);
            at.x += fall->radius_b * random_between(&life.random, -0.9F, 0.9F);
            Mark mark = {0}; /* It falls too fast to be drawn twice alike. */
            draw_streak(shimmer, &mark, at, VEC2(0, 0.25F + 0.35F * life.age), shimmer->blue,
                        swell(life.age));
            texture_release(mark.texture);
        }
    }
}

/* Breakers roll in square to the coast, and brighten as the water shoals. */
static void draw_breaker(Shimmer *shimmer, Spring *spring, vec2s at, float age)
{
    const float run = 1.1F;
    vec2s uphill = VEC2(land_relief(shimmer->land, VEC2(at.x + 1, at.y)).shore,
                        land_relief(shimmer->land, VEC2(at.x, at.y + 1)).shore);
    vec2s inland =
        glms_vec2_normalize(glms_vec2_subs(uphill, land_relief(shimmer->land, at).shore));
    float lag = spring->kind == SPRING_BREAKER_TAIL ? 0.05F : 0;
    draw_streak(shimmer, &spring->mark, xy_moved(at, inland, run * age - lag),
                glms_vec2_scale(xy_beside(inland), 0.4F + 0.4F * age), shimmer->foam,
                1.3F * swell(age));
}

/* Open water has a spring in each square of a grid, with this side. */
static float glint_spacing(const Shimmer *shimmer)
{
    return fmaxf(0.85F, 30 / shimmer->camera.scale);
}

static void draw_glint(Shimmer *shimmer, Spring *spring, float cell)
{
    const double lifetime = 3.4;
    const float drift = 0.18F;
    Life life = life_of(shimmer, spring->source, lifetime);
    vec2s at = spring->at;
    at.x += cell * random_between(&life.random, -0.5F, 0.5F) + drift * life.age;
    at.y += cell * random_between(&life.random, -0.5F, 0.5F);
    float glow = swell(life.age) * swell(life.age);
    if (spring->kind == SPRING_GLINT)
        draw_streak(shimmer, &spring->mark, at, VEC2(random_between(&life.random, 0.08F, 0.24F), 0),
                    shimmer->foam, 0.8F * glow);
    else
        draw_breaker(shimmer, spring, at, life.age);
}

static void find_currents(Shimmer *shimmer)
{
    const StrokeList *channels = &shimmer->land->channels.list;
    for (int i = 0; i < channels->count; i++) {
        vec2s at = channels->items[i].a;
        if (area_holds(shimmer->view, at) && !is_frozen(shimmer->land, at))
            LIST_PUSH(&shimmer->springs, (Spring){.kind = SPRING_CURRENT, .source = (uint64_t)i});
    }
}

static void find_glints(Shimmer *shimmer)
{
    const float cell = glint_spacing(shimmer);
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
            bool breaks = is_sea && tile->layers[LAYER_SHORE] > -2.5F;
            Spring spring = {.kind = breaks ? SPRING_BREAKER : SPRING_GLINT,
                             .source = hash_mix((uint64_t)row, (uint64_t)column),
                             .at = at};
            LIST_PUSH(&shimmer->springs, spring);
            spring.kind = SPRING_BREAKER_TAIL;
            if (breaks)
                LIST_PUSH(&shimmer->springs, spring);
        }
    }
}

static void follow_view(Shimmer *shimmer, const Chunks *chunks, const Camera *camera)
{
    const float margin = 1.5F;
    const Camera *last = &shimmer->camera;
    if (glms_vec2_eqv(last->centre, camera->centre) && last->scale == camera->scale &&
        last->width == camera->width && last->height == camera->height &&
        shimmer->chunk_count == chunks->list.count)
        return;
    vec2s origin = camera_origin(camera);
    vec2s far_corner = camera_to_map(camera, VEC2(camera->width, camera->height));
    shimmer->camera = *camera;
    shimmer->chunk_count = chunks->list.count;
    shimmer->origin = (SDL_Point){(int)origin.x, (int)origin.y};
    shimmer->view = (MapArea){.low = glms_vec2_subs(camera_to_map(camera, VEC2(0, 0)), margin),
                              .high = glms_vec2_adds(far_corner, margin)};
    forget_springs(shimmer);
    find_currents(shimmer);
    find_glints(shimmer);
}

void shimmer_draw(Shimmer *shimmer, const Chunks *chunks, DrawList *list, const Camera *camera,
                  double seconds)
{
    follow_view(shimmer, chunks, camera);
    shimmer->chunks = chunks;
    shimmer->near = NULL;
    shimmer->seconds = seconds;
    shimmer->list = list;
    picture_cache_next_frame(&shimmer->pictures);
    float cell = glint_spacing(shimmer);
    for (int i = 0; i < shimmer->springs.count; i++) {
        Spring *spring = &shimmer->springs.items[i];
        if (spring->kind == SPRING_CURRENT)
            draw_current(shimmer, spring);
        else
            draw_glint(shimmer, spring, cell);
    }
    draw_waterfalls(shimmer);
}
