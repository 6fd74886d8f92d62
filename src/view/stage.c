#include "view/stage.h"

#include "base/number.h"
#include "base/random.h"
#include "view/heraldry.h"
#include "view/land_painting/grading.h"

/* Motes come in this many sizes a map unit, so that few are baked, and in this many opacities, so
 * that one that fades leaves most frames as they were. */
enum { MOTE_STEPS = 96, MOTE_OPACITIES = 16 };

void stage_find_caves(Stage *stage)
{
    const Level *level = stage->level;
    for (int c = 0; c < level->creatures.count; c++)
        if (level->creatures.items[c].kind == CREATURE_DRAGON)
            stage->caves[c] = land_cave(stage->land, level->creatures.items[c].at);
}

vec2s stage_point(const Stage *stage, vec2s map)
{
    vec2s pixel = camera_to_screen(&stage->camera, map);
    return VEC2(roundf(pixel.x) / stage->canvas->scale, roundf(pixel.y) / stage->canvas->scale);
}

vec2s stage_vertex(const Stage *stage, int vertex)
{
    return stage_point(stage, xy_of(stage->level->vertices.items[vertex].at));
}

vec2s stage_offset(const Stage *stage, vec2s at, float right, float down)
{
    return VEC2(at.x + right * stage->unit, at.y + down * stage->unit);
}

vec2s stage_round(const Stage *stage, vec2s centre, float radius, float turns)
{
    return stage_offset(stage, centre, radius * cosf(2 * GLM_PIf * turns),
                        radius * sinf(2 * GLM_PIf * turns) * GROUND_SQUASH);
}

bool stage_shows(const Stage *stage, vec2s at, float margin)
{
    return camera_sees(&stage->camera, glms_vec2_scale(at, stage->canvas->scale), margin);
}

float stage_road_length(const Stage *stage, int edge)
{
    const Level *level = stage->level;
    LevelEdge ends = level->edges.items[edge];
    return (float)point_distance(level->vertices.items[ends.a].at,
                                 level->vertices.items[ends.b].at);
}

RoadSpot stage_road_spot(const Stage *stage, int edge, int from, float distance)
{
    const float stride = 0.2F;
    float length = stage_road_length(stage, edge);
    bool forwards = stage->level->edges.items[edge].a == from;
    float along = glm_clamp_zo(forwards ? distance / length : 1 - distance / length);
    float step = (forwards ? stride : -stride) / length;
    vec2s ahead = land_road_point(stage->land, edge, glm_clamp_zo(along + step));
    vec2s behind = land_road_point(stage->land, edge, glm_clamp_zo(along - step));
    return (RoadSpot){.map = land_road_point(stage->land, edge, along),
                      .heading = glms_vec2_normalize(glms_vec2_sub(ahead, behind)),
                      .lift = land_road_lift(stage->land, edge, along)};
}

vec2s stage_road_point(const Stage *stage, RoadSpot spot, float aside)
{
    vec2s map = glms_vec2_muladds(VEC2(-spot.heading.y, spot.heading.x), aside, spot.map);
    return stage_offset(stage, stage_point(stage, map), 0, -spot.lift);
}

Sheet *stage_sheet(const Stage *stage, const char *name)
{
    return sheets_find(stage->canvas->sheets, name);
}

Pose stage_pose(const Stage *stage, const char *sheet, int frame, Colour colour)
{
    return (Pose){
        .sheet = stage_sheet(stage, sheet), .frame = frame, .colour = colour, .shadowed = true};
}

Pose stage_flickering_pose(const Stage *stage, const char *sheet, int phase, Colour colour)
{
    const float frames_per_second = 11;
    Pose pose = {.sheet = stage_sheet(stage, sheet), .colour = colour};
    if (pose.sheet)
        pose.frame =
            stage_loop_frame(stage, sheet_frames(pose.sheet), frames_per_second, 3 * phase);
    return pose;
}

int stage_loop_frame(const Stage *stage, int frames, float per_second, int phase)
{
    return (int)(((int64_t)(stage->seconds * per_second) + phase) % frames);
}

float stage_loop_share(const Stage *stage, float per_second, float phase)
{
    return (float)fmod(stage->seconds * per_second + phase, 1);
}

static SDL_Rect extent_of(const Sprite *sprite)
{
    return (SDL_Rect){-sprite->anchor_x, -sprite->anchor_y, sprite->image.width,
                      sprite->image.height};
}

Sprite sprite_over(Sprite top, Sprite bottom)
{
    Sprite *layers[] = {&bottom, &top};
    SDL_Rect extents[] = {extent_of(&bottom), extent_of(&top)};
    SDL_Rect both = {0};
    SDL_UnionRect(&extents[0], &extents[1], &both);
    Sprite merged = {
        .image = image_create(both.w, both.h), .anchor_x = -both.x, .anchor_y = -both.y};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        image_blend(&merged.image, &layers[i]->image,
                    (SDL_Point){extents[i].x - both.x, extents[i].y - both.y});
        image_free(&layers[i]->image);
    }
    return merged;
}

typedef struct {
    Pose pose;
    const Level *level;
} PoseRecipe;

/* What is wild has no fire or torch, and so takes more of the land's light. */
static Sprite bake_pose(Bake bake)
{
    const PoseRecipe *recipe = bake.recipe;
    const Pose *pose = &recipe->pose;
    Sprite body = sheet_bake_body(pose->sheet, pose->frame, bake.scale, colour_rgb(pose->colour));
    Grade grade = grade_of(recipe->level->land.time, recipe->level->land.weather);
    grade_image(&grade, &body.image,
                pose->colour == arms_of(recipe->level, WILD)->colour ? 0.55F : 0.18F);
    return pose->shadowed
               ? sprite_over(body, sheet_bake_shadow(pose->sheet, pose->frame, bake.scale))
               : body;
}

void stage_add_body(Stage *stage, Pose pose, vec2s at, float depth, float opacity)
{
    stage_add_giant(stage, pose, 1, at, depth, opacity);
}

void stage_add_giant(Stage *stage, Pose pose, float size, vec2s at, float depth, float opacity)
{
    if (!pose.sheet)
        return;
    uint64_t key =
        hash_mix((uintptr_t)pose.sheet + pose.shadowed, (uint64_t)pose.frame << 32 | pose.colour);
    const LandPlan *land = &stage->level->land;
    key = hash_mix(key + (uint64_t)(100 * size), land->time * WEATHER_COUNT + land->weather);
    PoseRecipe recipe = {.pose = pose, .level = stage->level};
    Picture picture = canvas_picture(stage->canvas, key, size * stage->unit, bake_pose, &recipe);
    stage_add_picture(stage, picture, at, depth, opacity);
}

void stage_add_picture(Stage *stage, Picture picture, vec2s at, float depth, float opacity)
{
    LIST_PUSH(&stage->bodies, (Body){.picture = picture,
                                     .at = at,
                                     .opacity = opacity,
                                     .depth = depth,
                                     .turn = stage->bodies.count});
}

static int compare_bodies(const void *first, const void *second)
{
    const Body *a = first;
    const Body *b = second;
    return a->depth != b->depth ? COMPARE(a->depth, b->depth) : COMPARE(a->turn, b->turn);
}

void stage_draw_bodies(Stage *stage)
{
    LIST_SORT(&stage->bodies, compare_bodies);
    for (int i = 0; i < stage->bodies.count; i++) {
        const Body *body = &stage->bodies.items[i];
        canvas_put(stage->canvas, body->picture, body->at, body->opacity);
    }
    stage->bodies_drawn = stage->bodies.count;
    stage->bodies.count = 0;
}

Rect ground_circle(float across)
{
    return rect_around(VEC2(0, 0), across, across * GROUND_SQUASH);
}

typedef struct {
    Rect bounds;
    Shader shader;
    const void *recipe;
} Shading;

static Sprite bake_shading(Bake bake)
{
    const Shading *shading = bake.recipe;
    bake.recipe = shading->recipe;
    return shading_bake(bake, shading->bounds, shading->shader);
}

void stage_shade(Stage *stage, uint64_t key, Rect bounds, Shader shader, const void *recipe,
                 vec2s at, float opacity)
{
    Shading shading = {.bounds = bounds, .shader = shader, .recipe = recipe};
    Picture picture = canvas_picture(stage->canvas, key, stage->unit, bake_shading, &shading);
    canvas_put(stage->canvas, picture, at, opacity);
}

typedef struct {
    float radius;
    float solid; /* The mote starts to fade at this share of its radius. */
    Colour colour;
} Mote;

static Colour shade_mote(vec2s at, const void *recipe)
{
    const Mote *mote = recipe;
    return colour_faded(mote->colour, ramp(1, mote->solid, glms_vec2_norm(at) / mote->radius));
}

static void draw_mote(Stage *stage, vec2s at, Mote mote)
{
    int steps = (int)ceilf(mote.radius * MOTE_STEPS);
    steps -= steps % (1 + steps / 12);
    mote.radius = (float)steps / MOTE_STEPS;
    float opacity =
        (float)(int)(colour_opacity(mote.colour) * (MOTE_OPACITIES - 0.1F)) / MOTE_OPACITIES;
    mote.colour |= COLOUR_BLACK;
    if (steps <= 0 || opacity == 0)
        return;
    uint64_t key = hash_mix(mote.colour, 2 * (uint64_t)steps + (mote.solid > 0));
    Rect bounds = rect_around(VEC2(0, 0), 2 * mote.radius, 2 * mote.radius);
    stage_shade(stage, key, bounds, shade_mote, &mote, at, opacity);
}

void stage_speck(Stage *stage, vec2s at, float radius, Colour colour)
{
    draw_mote(stage, at, (Mote){.radius = radius, .solid = 0.55F, .colour = colour});
}

void stage_glow(Stage *stage, vec2s at, float radius, Colour colour)
{
    draw_mote(stage, at, (Mote){.radius = radius, .colour = colour});
}
