#include "view/buildings.h"

#include "base/random.h"
#include "gfx/shading.h"
#include "sim/features.h"
#include "view/building_model.h"
#include "view/heraldry.h"
#include "view/presentation/buildings.h"

enum { SMOKE_PUFFS = 7, BEES_PER_LEVEL = 2, FEWEST_BEES = 5 };

#define FLAG_RAISING_SECONDS 0.7F
#define BLAZE_SIZE 2.8F
#define SHAKING_SECONDS 0.8F
#define SMALLEST_UNIT_FOR_LIFE 18.0F /* With fewer points to a unit, life is only noise. */

static bool is_lively(const Sim *sim, int vertex)
{
    return sim->vertices[vertex].owner != WILD && !sim_is_frozen(sim, vertex);
}

/* To take a bonfire is to put it out. */
static bool has_fires(const Sim *sim, int vertex)
{
    const LevelVertex *place = &sim->level->vertices.items[vertex];
    return is_lively(sim, vertex) &&
           (place->look != LOOK_BONFIRE || place->owner == sim->vertices[vertex].owner);
}

/* In a burnt land, a gate that the hero begins with has been fired, and burns whoever takes it. */
static bool is_ablaze(const Sim *sim, int vertex)
{
    const LevelVertex *place = &sim->level->vertices.items[vertex];
    return place->look == LOOK_GATE && place->owner == level_hero(sim->level) &&
           sim->level->land.region == REGION_BURNT_LAND && !sim_is_frozen(sim, vertex);
}

/* The old building stands until the scaffold has gone up around it. */
static BuildingModel model_of(const Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    int level = sim->vertices[vertex].level - (ages.upgraded < BUILDING_SECONDS / 2);
    return building_model(stage->canvas->sheets, sim, vertex, MAX(level, 1));
}

enum { MOST_POINTS = 8 };

typedef struct {
    vec2s at[MOST_POINTS];
    int count;
} Points;

/* Returns where the flames stand on a building that is ablaze. */
static Points flames_on(const Stage *stage, BuildingModel model, vec2s ground)
{
    static const float PLACES[][2] = {
        {0.1F, -0.95F}, {-0.62F, -0.8F}, {0.7F, -0.7F}, {-0.85F, 0.15F}, {0.6F, 0.35F}};
    Points points = {.count = COUNT_OF(PLACES)};
    for (int i = 0; i < points.count; i++)
        points.at[i] =
            stage_offset(stage, ground, model.size * PLACES[i][0], model.size * PLACES[i][1]);
    return points;
}

/* Returns where the points of one kind are drawn, for a model that stands on `ground`. */
static Points points_of(const Stage *stage, BuildingModel model, SheetPoint kind, vec2s ground)
{
    const vec2s *offsets = NULL;
    int marked = model.sheet ? sheet_points(model.sheet, kind, &offsets) : 0;
    Points points = {.count = MIN(marked, MOST_POINTS)};
    for (int i = 0; i < points.count; i++)
        points.at[i] =
            stage_offset(stage, ground, model.size * offsets[i].x, model.size * offsets[i].y);
    return points;
}

typedef struct {
    float radius;
    Colour colour;
    BuildingModel building;
    bool broken; /* The wild's is, so that it needs no colour to be known. */
} Ring;

static Colour shade_ring(vec2s at, const void *recipe)
{
    const Ring *ring = recipe;
    float beyond = glms_vec2_norm(VEC2(at.x, at.y / GROUND_SQUASH)) - ring->radius;
    bool in_gap = ring->broken && cosf(12 * atan2f(at.y / GROUND_SQUASH, at.x)) < -0.4F;
    if (fabsf(beyond) > 0.15F || in_gap)
        return 0;
    float below = glms_vec2_norm(VEC2(at.x, at.y / GROUND_SQUASH - 0.027F)) - ring->radius;
    Colour shade = colour_mix(ring->colour, 0xFF000000, 0.62F);
    Colour colour = colour_mix(shade, ring->colour, ramp(0.08F, 0.058F, fabsf(beyond)));
    colour = colour_mix(colour, COLOUR_LINEN, 0.9F * ramp(0.027F, 0.008F, fabsf(beyond + 0.06F)));
    return colour_faded(colour, ramp(0.105F, 0.08F, fminf(fabsf(below), fabsf(beyond))));
}

static Sprite bake_ground(Bake bake)
{
    const Ring *ring = bake.recipe;
    Sprite sprite = shading_bake(bake, ground_circle(2 * ring->radius + 0.3F), shade_ring);
    BuildingModel model = ring->building;
    return model.sheet ? sprite_over(sprite, sheet_bake_shadow(model.sheet, model.frame,
                                                               model.size * bake.scale))
                       : sprite;
}

void building_draw_ground(Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    const Vertex *state = &sim->vertices[vertex];
    Ring ring = {.radius = vertex_radius(sim, vertex),
                 .colour = arms_of(sim->level, state->owner)->colour,
                 .building = model_of(stage, sim, vertex, ages),
                 .broken = state->owner == WILD};
    uint64_t key = hash_mix(hash_text((uintptr_t)ring.building.sheet + state->level, "ring"),
                            (uint64_t)(100 * ring.building.size) << 32 | ring.colour);
    canvas_put(stage->canvas, canvas_picture(stage->canvas, key, stage->unit, bake_ground, &ring),
               stage_vertex(stage, vertex), 1);
}

/* A loop is a sheet that plays at each of a model's points of one kind. */
typedef struct {
    const char *sheet;
    SheetPoint kind;
    Colour colour;
    float size;
} Loop;

static void add_loops_at(Stage *stage, Loop loop, Points points, Body place)
{
    for (int i = 0; i < points.count; i++)
        stage_add_giant(stage,
                        stage_flickering_pose(stage, loop.sheet, place.turn + i, loop.colour),
                        loop.size, points.at[i], place.depth, 1);
}

static void add_loops(Stage *stage, Loop loop, BuildingModel model, Body place)
{
    add_loops_at(stage, loop, points_of(stage, model, loop.kind, place.at), place);
}

static void add_model(Stage *stage, BuildingModel model, Colour colour, Body place)
{
    stage_add_giant(stage, (Pose){.sheet = model.sheet, .frame = model.frame, .colour = colour},
                    model.size, place.at, place.depth, 1);
    Points plinths = points_of(stage, model, POINT_IDOL, place.at);
    for (int i = 0; i < plinths.count; i++)
        stage_add_giant(stage, (Pose){.sheet = model.idol, .colour = colour, .shadowed = true},
                        model.idol_size, plinths.at[i], place.depth, 1);
}

void building_add_bodies(Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    Colour colour = arms_of(sim->level, sim->vertices[vertex].owner)->colour;
    BuildingModel model = model_of(stage, sim, vertex, ages);
    vec2s ground = stage_vertex(stage, vertex);
    float tremor = ages.shaken < SHAKING_SECONDS && !stage->canvas->reduced_motion
                       ? 0.08F * sinf(55 * ages.shaken) * (1 - ages.shaken / SHAKING_SECONDS)
                       : 0;
    Body place = {.at = stage_offset(stage, ground, tremor, 0), .depth = ground.y, .turn = vertex};
    add_model(stage, model, colour, place);
    if (has_fires(sim, vertex)) {
        Loop fire = {.sheet = "fire", .kind = POINT_FIRE, .colour = COLOUR_WHITE, .size = 1};
        add_loops(stage, fire, model, place);
        fire.kind = POINT_BLAZE;
        fire.size = BLAZE_SIZE;
        add_loops(stage, fire, model, place);
    }
    if (is_ablaze(sim, vertex))
        add_loops_at(stage, (Loop){.sheet = "fire", .colour = COLOUR_WHITE, .size = BLAZE_SIZE},
                     flames_on(stage, model, place.at), place);
    if (ages.upgraded < BUILDING_SECONDS) {
        float built = ages.upgraded / BUILDING_SECONDS;
        float standing = ramp(0, 0.15F, built) * ramp(1, 0.8F, built);
        stage_add_giant(
            stage, (Pose){.sheet = stage_sheet(stage, "scaffold"), .colour = COLOUR_WHITE},
            vertex_radius_at(sim->level, vertex, 1),
            stage_offset(stage, ground, 0, 0.3F * (1 - standing)), place.depth + 1, standing);
    }
    float raised = glm_ease_back_out(fminf(ages.captured / FLAG_RAISING_SECONDS, 1));
    place.at = stage_offset(stage, place.at, 0, 0.55F * (1 - raised));
    add_loops(stage, (Loop){.sheet = "flag", .kind = POINT_FLAG, .colour = colour, .size = 1},
              model, place);
}

static void draw_smoke(Stage *stage, vec2s chimney, int phase)
{
    for (int i = 0; i < SMOKE_PUFFS; i++) {
        float life = stage_loop_share(stage, 0.25F, (float)i / SMOKE_PUFFS + 0.37F * (float)phase);
        float sway = 0.05F * sinf(7 * life + (float)phase) - 0.25F * life * life;
        stage_glow(stage, stage_offset(stage, chimney, sway, -0.85F * life), 0.08F + 0.2F * life,
                   colour_faded(0xFFF6F1E6, 0.62F * ramp(0, 0.1F, life) * (1 - life)));
    }
}

static void draw_bees(Stage *stage, vec2s at, int vertex, int level)
{
    Random random = random_stream((uint64_t)vertex, FEWEST_BEES);
    float reach = 0.8F * ring_radius(level);
    for (int i = 0; i < FEWEST_BEES + BEES_PER_LEVEL * level; i++) {
        double time =
            stage->seconds * random_between(&random, 0.7F, 1.5F) + random_between(&random, 0, 9);
        float across = (float)(0.8 * sin(time) + 0.2 * sin(3.7 * time)) * reach;
        float down = (float)(0.3 * sin(1.3 * time + i) + 0.06 * sin(8 * time)) * reach - 0.45F;
        vec2s bee = stage_offset(stage, at, across, down);
        stage_speck(stage, bee, 0.042F, 0xD03A2810);
        stage_speck(stage, bee, 0.028F, 0xFFFFE066);
    }
}

static void draw_firelight(Stage *stage, Points fires, float size, int vertex)
{
    for (int i = 0; i < fires.count; i++) {
        float flicker = (float)(sin(11 * stage->seconds + i) * sin(4.3 * stage->seconds + vertex));
        stage_glow(stage, stage_offset(stage, fires.at[i], 0, -0.1F * size), 0.42F * size,
                   colour_faded(0xFFFFA23C, 0.32F + 0.1F * flicker));
    }
}

void building_draw_life(Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    if (!is_lively(sim, vertex) || stage->unit < SMALLEST_UNIT_FOR_LIFE)
        return;
    vec2s at = stage_vertex(stage, vertex);
    BuildingModel model = model_of(stage, sim, vertex, ages);
    Points chimneys = points_of(stage, model, POINT_SMOKE, at);
    for (int i = 0; i < chimneys.count; i++)
        draw_smoke(stage, chimneys.at[i], vertex + i);
    if (has_fires(sim, vertex)) {
        draw_firelight(stage, points_of(stage, model, POINT_FIRE, at), 1, vertex);
        draw_firelight(stage, points_of(stage, model, POINT_BLAZE, at), BLAZE_SIZE, vertex);
    }
    if (is_ablaze(sim, vertex))
        draw_firelight(stage, flames_on(stage, model, at), BLAZE_SIZE, vertex);
    if (building_presentation(sim_kind(sim, vertex))->has_bees)
        draw_bees(stage, at, vertex, sim->vertices[vertex].level);
}
