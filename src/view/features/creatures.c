#include "view/features/creatures.h"

#include "base/random.h"
#include "view/highlights.h"

enum { LESHY_STEPS = 6, RUSALKA_STEPS = 8, BREATHS = 6, WING_BEATS = 4 };
enum { BAIT_KINDS = 2, STUFFED_RAM = BAIT_KINDS }; /* Frames of the bait's sheet. */
enum { PREY_WARNING_TICKS = 10 * TICKS_PER_SECOND, FLAME_TICKS = 13 };

#define VIEW_MARGIN 4.0F
#define ABOVE_ALL 1e6F
#define LESHY_SIZE 1.22F
#define DRAGON_SIZE 1.45F
#define CAVE_SIZE 1.4F
#define LESHY_LIGHT 0xE0D8FFC0U
#define WISP 0xFFE4FF6AU
#define MIST 0xFFC8F8F4U

/* A creature is sorted as if a little nearer, so that it stands clear of what shares its road. */
static void add_creature(Stage *stage, Placement placement, const char *sheet, int frame,
                         float size)
{
    const float nearer = 0.45F;
    vec2s at = stage_road_point(stage, placement.spot, 0);
    if (placement.presence > 0 && stage_shows(stage, at, VIEW_MARGIN))
        stage_add_giant(stage, stage_pose(stage, sheet, frame, COLOUR_WHITE), size, at,
                        at.y + nearer * stage->unit, placement.presence);
}

/* The leshy is made of the forest, and without a light behind him would be lost in it. */
static void add_leshy(Stage *stage, Placement placement, int creature)
{
    vec2s chest = stage_offset(stage, stage_road_point(stage, placement.spot, 0), 0, -1.15F);
    stage_glow(stage, chest, 2.1F, colour_faded(LESHY_LIGHT, placement.presence));
    int step = stage_loop_frame(stage, LESHY_STEPS, placement.moving ? 9 : 3.5F, creature);
    add_creature(stage, placement, "leshy", (placement.spot.heading.x < 0) * LESHY_STEPS + step,
                 LESHY_SIZE);
}

static Sprite bake_flying_shadow(Bake bake)
{
    const Pose *pose = bake.recipe;
    return sheet_bake_shadow(pose->sheet, pose->frame, bake.scale);
}

/* The sheet faces the four quarters, counter-clockwise from the far right. */
static void add_flying_dragon(Stage *stage, RoadSpot spot)
{
    bool left = spot.heading.x < 0;
    int quarter = spot.heading.y < 0 ? left : 3 - left;
    Pose pose = {.sheet = stage_sheet(stage, "dragon-fly"),
                 .frame = quarter * WING_BEATS + stage_loop_frame(stage, WING_BEATS, 7, 0),
                 .colour = COLOUR_WHITE};
    if (!pose.sheet)
        return;
    Picture shadow = canvas_picture(stage->canvas, hash_text((uint64_t)pose.frame, "dragon"),
                                    DRAGON_SIZE * stage->unit, bake_flying_shadow, &pose);
    canvas_put(stage->canvas, shadow, stage_point(stage, spot.map), 1);
    stage_add_giant(stage, pose, DRAGON_SIZE, stage_road_point(stage, spot, 0), ABOVE_ALL, 1);
}

/* Returns where the goods stand that make a vertex a dragon's bait. */
static vec2s bait_point(const Stage *stage, const Sim *sim, int vertex)
{
    float radius = vertex_radius(sim, vertex);
    return stage_offset(stage, stage_vertex(stage, vertex), -0.92F * radius, 0.4F * radius);
}

static void add_bait(Stage *stage, vec2s at, int frame)
{
    stage_add_body(stage, stage_pose(stage, "bait", frame, COLOUR_WHITE), at, at.y, 1);
}

int dragon_prey(const Sim *sim, int creature)
{
    Dragon dragon = sim_dragon(sim, creature);
    bool hungry = dragon.mood == DRAGON_RESTING && !dragon.doomed &&
                  dragon.until - sim->tick <= PREY_WARNING_TICKS;
    return hungry || dragon.mood == DRAGON_RAIDING ? dragon.victim : NO_VERTEX;
}

static void add_dragon(Stage *stage, const Sim *sim, Placement placement, int creature)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    Dragon dragon = sim_dragon(sim, creature);
    bool left = placement.spot.heading.x < 0;
    if (sim->level->vertices.items[clause->at].look != LOOK_WAWEL) /* That has its own cave. */
        add_creature(stage, (Placement){.spot.map = stage->caves[creature], .presence = 1},
                     sim->level->land.season == SEASON_WINTER ? "cave-winter" : "cave", 0,
                     CAVE_SIZE);
    if (dragon.mood == DRAGON_DEAD) {
        add_creature(stage, placement, "dragon-dead", left, DRAGON_SIZE);
        return;
    }
    int prey = dragon_prey(sim, creature);
    if (prey != NO_VERTEX)
        highlights_draw_threat(stage, prey, sim->vertices[prey].level);
    for (int i = 0; i < clause->places.count; i++)
        add_bait(stage, bait_point(stage, sim, clause->places.items[i]), i % BAIT_KINDS);
    if (dragon.baiter != NO_TRIBE)
        add_bait(stage,
                 stage_offset(stage, stage_point(stage, stage->caves[creature]),
                              left ? -0.55F : 0.55F, 0.85F),
                 STUFFED_RAM);
    if (placement.moving)
        add_flying_dragon(stage, placement.spot);
    else
        add_creature(stage, placement, "dragon-rest",
                     left * BREATHS + stage_loop_frame(stage, BREATHS, 4, creature), DRAGON_SIZE);
}

void creatures_add_bodies(Stage *stage, const Sim *sim, float fraction)
{
    for (int c = 0; c < sim->level->creatures.count; c++) {
        Placement placement = creature_placement(stage, sim, c, fraction);
        ClauseKind kind = sim->level->creatures.items[c].kind;
        if (kind == CREATURE_LESHY)
            add_leshy(stage, placement, c);
        else if (kind == CREATURE_RUSALKA)
            add_creature(stage, placement, "rusalka", stage_loop_frame(stage, RUSALKA_STEPS, 6, c),
                         1);
        else
            add_dragon(stage, sim, placement, c);
    }
}

/* Draws lights that circle a spirit as they rise. */
static void draw_wisps(Stage *stage, Placement placement, float height, Colour colour)
{
    enum { WISPS = 9 };
    vec2s foot = stage_road_point(stage, placement.spot, 0);
    Random random = random_stream(colour, WISPS);
    for (int i = 0; i < WISPS; i++) {
        float life = stage_loop_share(stage, 0.2F, (float)i / WISPS);
        float angle = random_between(&random, 0, 2 * GLM_PIf) + 4 * life;
        vec2s at =
            stage_offset(stage, foot, 0.9F * cosf(angle), 0.3F * sinf(angle) - height * life);
        float shine = placement.presence * sinf(life * GLM_PIf);
        stage_glow(stage, at, 0.16F, colour_faded(colour, 0.6F * shine));
        stage_speck(stage, at, 0.04F, colour_faded(colour, shine));
    }
}

static void draw_flame(Stage *stage, vec2s mouth, vec2s target, float strength)
{
    enum { TONGUES = 40 };
    static const Colour HEAT[] = {0xFFE8481C, 0xFFFF9A28, 0xFFFFF0A0};
    for (int layer = 0; layer < COUNT_OF(HEAT); layer++) {
        Random random = random_stream(0, TONGUES);
        for (int i = 0; i < TONGUES; i++) {
            float along = stage_loop_share(stage, 2.2F, (float)i / TONGUES);
            vec2s at = stage_offset(stage, glms_vec2_lerp(mouth, target, along),
                                    along * random_between(&random, -0.55F, 0.55F),
                                    along * random_between(&random, -0.3F, 0.3F));
            stage_glow(
                stage, at, (0.2F + 0.55F * along) * (1 - 0.3F * (float)layer),
                colour_faded(HEAT[layer], strength * ramp(1, 0.8F - 0.2F * (float)layer, along)));
        }
    }
}

static void draw_dragon_breath(Stage *stage, const Sim *sim, int creature, float fraction)
{
    Dragon dragon = sim_dragon(sim, creature);
    if (dragon.mood != DRAGON_RAIDING && dragon.mood != DRAGON_RETURNING)
        return;
    int32_t strike = dragon.mood == DRAGON_RAIDING ? dragon.until : dragon.since;
    float strength = ramp(FLAME_TICKS, FLAME_TICKS - 3, fabsf(ticks_since(sim, strike, fraction)));
    RoadSpot spot = creature_placement(stage, sim, creature, fraction).spot;
    vec2s mouth = stage_offset(stage, stage_road_point(stage, spot, 0),
                               copysignf(1.5F, spot.heading.x), -0.3F);
    vec2s roofs = stage_offset(stage, stage_vertex(stage, dragon.victim),
                               copysignf(0.3F, spot.heading.x), -0.1F);
    draw_flame(stage, mouth, roofs, strength);
}

void creatures_draw_life(Stage *stage, const Sim *sim, float fraction)
{
    for (int c = 0; c < sim->level->creatures.count; c++) {
        ClauseKind kind = sim->level->creatures.items[c].kind;
        if (kind == CREATURE_DRAGON)
            draw_dragon_breath(stage, sim, c, fraction);
        else
            draw_wisps(stage, creature_placement(stage, sim, c, fraction),
                       kind == CREATURE_LESHY ? 2.2F : 1.4F, kind == CREATURE_LESHY ? WISP : MIST);
    }
}
