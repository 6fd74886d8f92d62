#include "view/buildings.h"

#include "base/random.h"
#include "gfx/shading.h"
#include "sim/features.h"
#include "view/heraldry.h"
#include "view/presentation/buildings.h"

enum { SMOKE_PUFFS = 7, BEES_PER_LEVEL = 2, FEWEST_BEES = 5 };

#define FLAG_RAISING_SECONDS 0.7F
#define SHAKING_SECONDS 0.8F
#define SMALLEST_UNIT_FOR_LIFE 18.0F /* With fewer points to a unit, life is only noise. */

/* The old building stands until the scaffold has gone up around it. */
static Sheet *sheet_of(const Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    int level = sim->vertices[vertex].level - (ages.upgraded < BUILDING_SECONDS / 2);
    bool snowy = sim->level->land.season == SEASON_WINTER || sim_is_frozen(sim, vertex);
    return stage_sheet(stage, phrase("%s-%d%s", KIND_NAMES[sim_kind(sim, vertex)], MAX(level, 1),
                                     snowy ? "-winter" : "")
                                  .text);
}

static bool is_lively(const Sim *sim, int vertex)
{
    return sim->vertices[vertex].owner != WILD && !sim_is_frozen(sim, vertex);
}

static int points_of(const Sheet *sheet, SheetPoint kind, const vec2s **offsets)
{
    return sheet ? sheet_points(sheet, kind, offsets) : 0;
}

typedef struct {
    float radius;
    Colour colour;
    Sheet *building;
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
    return ring->building ? sprite_over(sprite, sheet_bake_shadow(ring->building, 0, bake.scale))
                          : sprite;
}

void building_draw_ground(Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    const Vertex *state = &sim->vertices[vertex];
    Ring ring = {ring_radius(state->level), arms_of(sim->level, state->owner)->colour,
                 sheet_of(stage, sim, vertex, ages), state->owner == WILD};
    uint64_t key =
        hash_mix(hash_text((uintptr_t)ring.building + state->level, "ring"), ring.colour);
    canvas_put(stage->canvas, canvas_picture(stage->canvas, key, stage->unit, bake_ground, &ring),
               stage_vertex(stage, vertex), 1);
}

static void add_loops(Stage *stage, Pose pose, const Sheet *building, SheetPoint kind, Body place)
{
    const float frames_per_second = 11;
    const vec2s *offsets = NULL;
    int count = pose.sheet ? points_of(building, kind, &offsets) : 0;
    for (int i = 0; i < count; i++) {
        pose.frame = stage_loop_frame(stage, sheet_frames(pose.sheet), frames_per_second,
                                      3 * (place.turn + i));
        stage_add_body(stage, pose, stage_offset(stage, place.at, offsets[i].x, offsets[i].y),
                       place.depth, place.opacity);
    }
}

void building_add_bodies(Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    int owner = sim->vertices[vertex].owner;
    Colour colour = arms_of(sim->level, owner)->colour;
    Sheet *sheet = sheet_of(stage, sim, vertex, ages);
    vec2s ground = stage_vertex(stage, vertex);
    float tremor = ages.shaken < SHAKING_SECONDS && !stage->canvas->reduced_motion
                       ? 0.08F * sinf(55 * ages.shaken) * (1 - ages.shaken / SHAKING_SECONDS)
                       : 0;
    Body place = {.at = stage_offset(stage, ground, tremor, 0),
                  .opacity = 1,
                  .depth = ground.y,
                  .turn = vertex};
    stage_add_body(stage, (Pose){sheet, .colour = colour}, place.at, place.depth, 1);
    if (is_lively(sim, vertex))
        add_loops(stage, (Pose){stage_sheet(stage, "fire"), .colour = COLOUR_WHITE}, sheet,
                  POINT_FIRE, place);

    if (ages.upgraded < BUILDING_SECONDS) {
        float built = ages.upgraded / BUILDING_SECONDS;
        float standing = ramp(0, 0.15F, built) * ramp(1, 0.8F, built);
        stage_add_body(stage, (Pose){stage_sheet(stage, "scaffold"), .colour = COLOUR_WHITE},
                       stage_offset(stage, ground, 0, 0.3F * (1 - standing)), place.depth + 1,
                       standing);
    }
    float raised = glm_ease_back_out(fminf(ages.captured / FLAG_RAISING_SECONDS, 1));
    place.at = stage_offset(stage, place.at, 0, 0.55F * (1 - raised));
    add_loops(stage, (Pose){stage_sheet(stage, "flag"), .colour = colour}, sheet, POINT_FLAG,
              place);
}

static void draw_smoke(Stage *stage, vec2s chimney, int phase)
{
    for (int i = 0; i < SMOKE_PUFFS; i++) {
        float life = (float)fmod(stage->seconds / 4 + (double)i / SMOKE_PUFFS + 0.37 * phase, 1);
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

void building_draw_life(Stage *stage, const Sim *sim, int vertex, Ages ages)
{
    const Vertex *state = &sim->vertices[vertex];
    if (!is_lively(sim, vertex) || stage->unit < SMALLEST_UNIT_FOR_LIFE)
        return;
    vec2s at = stage_vertex(stage, vertex);
    const Sheet *sheet = sheet_of(stage, sim, vertex, ages);
    const vec2s *offsets = NULL;
    for (int i = points_of(sheet, POINT_SMOKE, &offsets) - 1; i >= 0; i--)
        draw_smoke(stage, stage_offset(stage, at, offsets[i].x, offsets[i].y), vertex + i);
    for (int i = points_of(sheet, POINT_FIRE, &offsets) - 1; i >= 0; i--) {
        float flicker = (float)(sin(11 * stage->seconds + i) * sin(4.3 * stage->seconds + vertex));
        stage_glow(stage, stage_offset(stage, at, offsets[i].x, offsets[i].y - 0.1F), 0.42F,
                   colour_faded(0xFFFFA23C, 0.32F + 0.1F * flicker));
    }
    if (building_presentation(sim_kind(sim, vertex))->has_bees)
        draw_bees(stage, at, vertex, state->level);
}
