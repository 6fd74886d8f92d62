#include "view/features/auras.h"

#include "base/random.h"
#include "gfx/vector.h"
#include "sim/race.h"
#include "view/columns.h"
#include "view/features/whereabouts.h"
#include "view/figures.h"
#include "view/heraldry.h"

enum { RANGE_DOTS = 36, ICE_SHAPES = 3, FREEZING_TICKS = 8, THAWING_TICKS = 30, GUST_TURNS = 16 };

#define DOT_RADIUS 1.7F /* In points. */
#define RIME 0xFFDDF2FFU
#define RIME_SPREAD 0.75F
#define SUN_SPREAD 1.3F

static Colour shade_range(vec2s at, const void *recipe)
{
    float beyond = glms_vec2_norm(VEC2(at.x, at.y / GROUND_SQUASH)) - TOWER_RANGE;
    float wash = (0.05F + 0.22F * ramp(-0.9F, 0, beyond)) * ramp(0.03F, 0, beyond);
    return colour_faded(*(const Colour *)recipe, fmaxf(wash, ramp(0.06F, 0.03F, fabsf(beyond))));
}

static void draw_range(Stage *stage, const Sim *sim, int tower, bool clear)
{
    vec2s centre = stage_vertex(stage, tower);
    bool manned = sim_tower_is_manned(sim, tower);
    Colour colour = arms_of(sim->level, manned ? sim->vertices[tower].owner : WILD)->bright;
    if (clear) {
        Rect bounds = ground_circle(2 * TOWER_RANGE + 0.2F);
        stage_shade(stage, hash_text(colour, "range"), bounds, shade_range, &colour, centre, 1);
        return;
    }
    /* The range is faint until it is pointed at, so that the only strong line is a border. */
    for (int dot = 0; manned && dot < RANGE_DOTS; dot++) {
        vec2s at = stage_round(stage, centre, TOWER_RANGE, (float)dot / RANGE_DOTS);
        vector_disc(stage->canvas, at, DOT_RADIUS + 0.8F, colour_faded(COLOUR_INK, 0.4F));
        vector_disc(stage->canvas, at, DOT_RADIUS, colour_faded(colour, 0.85F));
    }
}

void auras_draw_ranges(Stage *stage, const Sim *sim, const Highlights *highlights)
{
    const Level *level = sim->level;
    for (int i = 0; i < level->towers.count; i++) {
        int tower = level->towers.items[i];
        if (stage_shows(stage, stage_vertex(stage, tower), TOWER_RANGE))
            draw_range(stage, sim, tower,
                       highlights->vertices[tower] & (HIGHLIGHT_POINTED | HIGHLIGHT_SELECTED));
    }
}

/* The rays have a dark edge, so that they show on sand and snow. */
static Colour shade_sun(vec2s at, const void *recipe)
{
    enum { RAYS = 14 };
    vec2s ground = VEC2(at.x, at.y / GROUND_SQUASH);
    float along = RAYS * (atan2f(ground.y, ground.x) / (2 * GLM_PIf) + 1);
    float point = fabsf(2 * (along - floorf(along)) - 1);
    float out = (glms_vec2_norm(ground) - *(const float *)recipe) / SUN_SPREAD;
    float inside = 0.45F + 0.55F * point - out;
    Colour gold = colour_mix(0xFFFFEFB0, 0xFFF0AE24, ramp(0.1F, 0.7F, out));
    return colour_faded(colour_mix(0xFF5A3208, gold, ramp(0.08F, 0.14F, inside)),
                        ramp(0, 0.05F, inside) * ramp(-0.1F, 0.05F, out));
}

void auras_draw_goals(Stage *stage, const Sim *sim)
{
    for (int v = 0; level_race(sim->level) && v < sim->level->vertices.count; v++) {
        if (!sim_races_for(sim, v))
            continue;
        float radius = vertex_radius(sim, v);
        stage_shade(stage, hash_text((uint64_t)(100 * radius), "sun"),
                    ground_circle(2 * (radius + SUN_SPREAD)), shade_sun, &radius,
                    stage_vertex(stage, v), 1);
    }
}

/* Rime is feathered at its edge, and bluer there so that it shows on snow. */
static Colour shade_rime(vec2s at, const void *recipe)
{
    float radius = *(const float *)recipe;
    vec2s ground = VEC2(at.x, at.y / GROUND_SQUASH);
    float angle = atan2f(ground.y, ground.x);
    float feather = 0.5F * fabsf(sinf(11 * angle)) + 0.25F * fabsf(sinf(29 * angle + 1));
    float out = (glms_vec2_norm(ground) - radius) / (RIME_SPREAD * (1 - 0.6F * feather));
    return colour_faded(colour_mix(RIME, 0xFF8CC8F4, ramp(0.2F, 1, out)),
                        0.92F * ramp(1, 0.75F, out));
}

void aura_draw_ice(Stage *stage, const Sim *sim, int vertex)
{
    const Vertex *state = &sim->vertices[vertex];
    float left = -ticks_since(sim, state->frozen_until, 0);
    float cold = ramp(0, THAWING_TICKS, left) *
                 ramp(-FREEZING_TICKS, FREEZING_TICKS, (float)sim->longest_freeze - left);
    float radius = vertex_radius(sim, vertex);
    vec2s centre = stage_vertex(stage, vertex);
    Rect bounds = ground_circle(2 * (radius + RIME_SPREAD));
    stage_shade(stage, hash_text((uint64_t)(100 * radius), "rime"), bounds, shade_rime, &radius,
                centre, cold);
    int count = 6 + state->level;
    for (int i = 0; i < count; i++) {
        vec2s at =
            stage_round(stage, centre, radius + 0.1F, 0.25F + ((float)i + 0.5F) / (float)count);
        stage_add_body(stage, stage_pose(stage, "ice", i % ICE_SHAPES, COLOUR_WHITE), at, at.y,
                       cold);
    }
}

void gust_draw(Stage *stage, vec2s at, vec2s direction, float opacity)
{
    const char *curl = "M-.55 0H.2C.5 0 .5-.3 .3-.3C.18-.3 .15-.18 .22-.14M-.35 .13H.15";
    Picture gust = vector_picture(
        stage->canvas, rect_around(VEC2(0, 0), 1.4F, 1.4F), stage->unit,
        "<g transform='rotate(%de-1) scale(1 %d)' fill='none' stroke-linecap='round'>"
        "<path d='%s' stroke='#2c7a74' stroke-width='.1' opacity='.45'/>"
        "<path d='%s' stroke='#f0fff8' stroke-width='.055'/></g>",
        -turn_of(direction, GUST_TURNS) * 3600 / GUST_TURNS, direction.x < 0 ? -1 : 1, curl, curl);
    canvas_put(stage->canvas, gust, at, opacity);
}

static bool has_light_feet(const Sim *sim, const Army *army)
{
    return sim_gift(sim, army->owner, GIFT_HOME_SPEED) > 0 && !sim_is_held(sim, army) &&
           sim_friends(sim, army->owner, sim->vertices[army->from].owner) &&
           sim_friends(sim, army->owner, sim->vertices[army->to].owner);
}

void auras_draw_haste(Stage *stage, const Sim *sim, float fraction)
{
    enum { GUSTS = 3 };
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        if (!army->hastened && !has_light_feet(sim, army))
            continue;
        RoadSpot head = march_spot(stage, sim, army->edge, army->from,
                                   share_between(sim, army->departed, army->arrives, fraction));
        vec2s way = VEC2(head.heading.x, head.heading.y * GROUND_SQUASH);
        for (int i = 0; i < GUSTS; i += army->hastened ? 1 : 2) {
            float life = stage_loop_share(stage, 1.6F, ((float)i + 0.5F) / GUSTS);
            float behind = 1.7F * (life - 1);
            vec2s at = stage_offset(stage, stage_road_point(stage, head, 0.45F * (float)(i - 1)),
                                    way.x * behind, way.y * behind - 0.3F);
            if (stage_shows(stage, at, 1))
                gust_draw(stage, at, way, ramp(0, 0.3F, fminf(life, 1 - life)));
        }
    }
}
