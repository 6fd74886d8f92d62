#include "view/effects/storming.h"

#include "base/random.h"
#include "gfx/vector.h"
#include "view/effects/effect_art.h"
#include "view/effects/melee.h"
#include "view/figures.h"
#include "view/heraldry.h"

enum { MOST_ATTACKERS = 26, MOST_DEFENDERS = 12, MOST_SPEARS = 14, SPEAR_TURNS = 16 };

#define VIEW_MARGIN 4.0F
#define WIDEST_ARC 2.3F     /* A host spreads this many radians to either side of the gate. */
#define BURNING_WEIGHT 0.5F /* A fight of this weight sets fire to the place. */

/* An assault, as it is drawn in this frame. */
typedef struct {
    Stage *stage;
    int vertex;
    vec2s middle;
    float radius, gate; /* The gate is at this angle on the ring. */
    float weight;       /* This is the army's. */
    float resistance;   /* This is the weight of the fight that the garrison puts up. */
    float toll;         /* This share of the army will fall. */
    float progress, seconds, duration;
    Colour attackers, defenders;
    Random random;
} Storming;

static Storming storming_of(Stage *stage, const Sim *sim, const Assault *assault)
{
    const Army *army = &sim->armies.items[assault->army];
    Storming storming = {.stage = stage,
                         .vertex = army->to,
                         .middle = xy_of(sim->level->vertices.items[army->to].at),
                         .radius = vertex_radius(sim, army->to),
                         .weight = fight_weight(army->size),
                         .resistance = fight_weight(assault->victims),
                         .toll = (float)assault->losses / (float)army->size,
                         .progress = assault->progress,
                         .duration = (float)assault_ticks(sim, army) / TICKS_PER_SECOND,
                         .attackers = arms_of(sim->level, army->owner)->colour,
                         .defenders = arms_of(sim->level, sim->vertices[army->to].owner)->colour,
                         .random = random_stream(army->id, (uint64_t)army->to)};
    float before_gate = stage_road_length(stage, army->edge) - storming.radius;
    vec2s way = glms_vec2_sub(stage_road_spot(stage, army->edge, army->from, before_gate).map,
                              storming.middle);
    storming.gate = atan2f(way.y, way.x);
    storming.seconds = storming.progress * storming.duration;
    return storming;
}

/* `side` runs from -1 to 1 along the front. The spot is `beyond` the ring, and faces inwards. */
static RoadSpot front_spot(const Storming *storming, float side, float beyond)
{
    float spread = glm_ease_quad_out(fminf(2.5F * storming->progress, 1));
    float arc = WIDEST_ARC * storming->weight / sqrtf(storming->radius);
    float angle = storming->gate + side * spread * arc;
    vec2s outwards = VEC2(cosf(angle), sinf(angle));
    beyond += vertex_overhang(storming->stage->level, storming->vertex, outwards);
    return (RoadSpot){.map =
                          glms_vec2_muladds(outwards, storming->radius + beyond, storming->middle),
                      .heading = glms_vec2_negate(outwards)};
}

static vec2s front_point(const Storming *storming, float side, float beyond)
{
    return stage_point(storming->stage, front_spot(storming, side, beyond).map);
}

static float side_of(int index, int count)
{
    return (float)(2 * index + 1) / (float)count - 1;
}

/* The fighters rise out of the column, and the last of them go in as the rules' tick comes. */
static void add_front(Storming *storming, int count, bool attacks)
{
    float opacity = ramp(0, 0.12F, storming->progress) * ramp(1, 0.92F, storming->progress);
    for (int i = 0; i < count; i++) {
        bool falls = random_between(&storming->random, 0, 1) < (attacks ? storming->toll : 0.7F);
        float falls_at = storming->duration * random_between(&storming->random, 0.45F, 0.9F);
        RoadSpot spot = front_spot(storming, side_of(i, count),
                                   attacks ? 0.22F + RANK_GAP * (float)(i % 2) : -0.2F);
        spot.heading = attacks ? spot.heading : glms_vec2_negate(spot.heading);
        Fighter fighter = {.spot = spot,
                           .colour = attacks ? storming->attackers : storming->defenders,
                           .falls_at = falls ? falls_at : INFINITY,
                           .first_step = i,
                           .opacity = opacity};
        fighter_add_body(storming->stage, fighter, storming->seconds);
    }
}

static void add_flames(Storming *storming)
{
    enum { MOST_FLAMES = 4 };
    Stage *stage = storming->stage;
    vec2s ground = stage_point(stage, storming->middle);
    int flames = (int)ceilf(MOST_FLAMES * ramp(BURNING_WEIGHT, 1, storming->resistance));
    for (int i = 0; i < flames; i++) {
        float lit = 0.2F + 0.1F * (float)i;
        vec2s roof = stage_offset(stage, ground, 0.7F * storming->radius * side_of(i, flames),
                                  -0.3F - 0.3F * (float)(i % 2));
        Pose pose = stage_flickering_pose(stage, "fire", i, COLOUR_WHITE);
        stage_add_giant(stage, pose, 2.4F, roof, ground.y + 1,
                        ramp(lit, lit + 0.1F, storming->progress));
    }
}

static void add_bodies(Storming *storming)
{
    add_front(storming, (int)ceilf(MOST_ATTACKERS * storming->weight * storming->weight) + 1, true);
    add_front(storming, (int)ceilf(MOST_DEFENDERS * storming->resistance), false);
    add_flames(storming);
}

static void draw_spear(Stage *stage, vec2s from, vec2s to, float flown)
{
    const float rise = 1.3F;
    vec2s at = stage_offset(stage, glms_vec2_lerp(from, to, flown), 0,
                            -0.4F - rise * 4 * flown * (1 - flown));
    vec2s heading = stage_offset(stage, glms_vec2_sub(to, from), 0, -rise * 4 * (1 - 2 * flown));
    Picture spear = vector_picture(
        stage->canvas, rect_around(VEC2(0, 0), 0.8F, 0.8F), stage->unit,
        "<g transform='rotate(%d)'><path d='M-.3 0H.3' stroke='#2a1a12' stroke-width='.08'/>"
        "<path d='M-.28 0H.32' stroke='#fff0c8' stroke-width='.035'/></g>",
        -turn_of(heading, SPEAR_TURNS) * 360 / SPEAR_TURNS);
    canvas_put(stage->canvas, spear, at, 1);
}

static void draw_spears(Storming *storming)
{
    const float flight = 0.4F;
    int spears = (int)(MOST_SPEARS * storming->weight * storming->resistance);
    for (int i = 0; i < spears; i++) {
        float flown =
            (storming->progress - random_between(&storming->random, 0.1F, 1 - flight)) / flight;
        vec2s outside = front_point(storming, side_of(i, spears), 0.9F);
        vec2s inside = front_point(storming, side_of(i, spears), -0.8F * storming->radius);
        if (flown > 0 && flown < 1)
            draw_spear(storming->stage, i % 3 ? outside : inside, i % 3 ? inside : outside, flown);
    }
}

static void draw_air(Storming *storming)
{
    enum { MOST_CLASHES = 9 };
    const float blow_seconds = 0.3F;
    int clashes = (int)ceilf(MOST_CLASHES * storming->resistance);
    Moment moment = {.stage = storming->stage, .random = storming->random};
    for (int i = 0; i < clashes; i++) {
        float side = side_of(i, clashes);
        moment.at = front_point(storming, side, 0.5F);
        BURST(&moment, storming->progress, .count = 2, .from = 0.1F, .to = 0.5F, .rise = 0.5F,
              .size = 0.3F + 0.3F * storming->weight, .colour = BATTLE_DUST, .soft = true);
        moment.at = stage_offset(storming->stage, front_point(storming, side, 0), 0, -0.3F);
        draw_blow(&moment, fmodf(storming->seconds / blow_seconds + 0.61F * (float)i, 1.6F));
    }
    draw_spears(storming);
}

static void draw_each(Stage *stage, const Sim *sim, const Assaults *assaults,
                      void (*draw)(Storming *))
{
    for (int i = 0; i < assaults->list.count; i++) {
        const Assault *assault = &assaults->list.items[i];
        const Army *army = &sim->armies.items[assault->army];
        if (!stage_shows(stage, stage_vertex(stage, army->to), VIEW_MARGIN))
            continue;
        Storming storming = storming_of(stage, sim, assault);
        draw(&storming);
    }
}

void storming_add_bodies(Stage *stage, const Sim *sim, const Assaults *assaults)
{
    draw_each(stage, sim, assaults, add_bodies);
}

void storming_draw_air(Stage *stage, const Sim *sim, const Assaults *assaults)
{
    draw_each(stage, sim, assaults, draw_air);
}
