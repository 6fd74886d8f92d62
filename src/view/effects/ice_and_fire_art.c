/* The spells of the goddess of winter and of the smith. */

#include "gfx/vector.h"
#include "view/effects/lasting_art.h"
#include "view/features/whereabouts.h"

#define HOARFROST 0xFFDDF2FFU
#define EMBER 0xFFFFB040U
#define FIRELIGHT 0xFFFF7A20U

/* The crystals are clear, so that the warriors are seen inside them. */
void draw_icebound(const SeenArmy *seen, EffectPass pass, float presence)
{
    const float gap = 0.5F;
    Stage *stage = seen->stage;
    int count = 1 + (int)(column_length(seen) / gap);
    for (int i = 0; i < count; i++) {
        vec2s at = point_in_column(seen, gap * (float)i, i % 2 ? 0.22F : -0.22F);
        if (pass == PASS_GROUND) {
            stage_glow(stage, at, 1.1F, colour_faded(HOARFROST, 0.8F * presence));
        } else if (pass == PASS_AIR) {
            Picture crystal =
                vector_picture(stage->canvas, (Rect){-0.7F, -1.6F, 1.4F, 2}, stage->unit,
                               "<g transform='rotate(%d)'><path d='M-.36 "
                               ".1L-.42-.85L0-1.35L.42-.85L.36 .1L0 .24z' fill='#7cc8f4' "
                               "fill-opacity='.32' stroke='#f4fcff' stroke-width='.05'/>"
                               "<path d='M0-1.35L-.1-.75L0 .24L-.36 .1L-.42-.85z' fill='#ffffff' "
                               "opacity='.25'/></g>",
                               9 * (i % 3 - 1));
            canvas_put(stage->canvas, crystal, at, presence);
        }
    }
}

static void draw_glaze(Moment *moment)
{
    enum { PATCHES = 26 };
    const Effect *effect = moment->effect;
    for (int i = 2; i < PATCHES - 1; i++) {
        float share = (float)i / PATCHES;
        float cold =
            ramp(0, 0.08F, moment->life - 0.3F * fabsf(share - 0.5F)) * ramp(1, 0.5F, moment->life);
        vec2s at = point_on_road(moment->stage, effect->from, effect->to, share,
                                 random_between(&moment->random, -0.25F, 0.25F));
        stage_glow(moment->stage, at, 0.65F, colour_faded(0xE0A8DCFF, cold));
        stage_speck(moment->stage, at, 0.07F, colour_faded(COLOUR_WHITE, cold));
    }
}

const EffectStyle GLAZE_EFFECT = {.seconds = 2.4F, .draw[PASS_GROUND] = draw_glaze};

static void draw_chill(Moment *moment)
{
    BURST(moment, moment->life, .count = 7, .from = 0.1F, .to = 0.8F, .rise = 0.7F, .size = 0.55F,
          .colour = 0xFFA8DCFF, .soft = true);
    BURST(moment, moment->life * 1.2F, .count = 12, .from = 0.1F, .to = 0.9F, .rise = 1,
          .size = 0.06F, .colour = COLOUR_WHITE);
}

const EffectStyle CHILL_EFFECT = {.seconds = 1, .draw[PASS_AIR] = draw_chill};

static void draw_drifts(const Working *working, int vertex)
{
    stage_glow(working->stage, stage_vertex(working->stage, vertex), 3.2F,
               colour_faded(HOARFROST, 0.8F * working->presence));
}

static void draw_driven_snow(const Working *working, int vertex)
{
    enum { FLAKES = 26 };
    Stage *stage = working->stage;
    Random random = random_stream((uint64_t)vertex, FLAKES);
    float thickness = working->gathered < 1 ? 0.5F * working->gathered : working->presence;
    Picture star = vector_picture(stage->canvas, rect_around(VEC2(0, 0), 0.5F, 0.5F), stage->unit,
                                  "<path d='M0-.18V.18M-.16-.09L.16 .09M-.16 .09L.16-.09' "
                                  "stroke='#4a78b8' stroke-width='.09'/>"
                                  "<path d='M0-.18V.18M-.16-.09L.16 .09M-.16 .09L.16-.09' "
                                  "stroke='#ffffff' stroke-width='.05'/>");
    for (int i = 0; (float)i < thickness * FLAKES; i++) {
        float fallen = stage_loop_share(stage, 0.55F, random_between(&random, 0, 1));
        float across = random_between(&random, -1.2F, 3) - 1.8F * fallen;
        vec2s at = stage_offset(stage, stage_vertex(stage, vertex), across,
                                3 * fallen - random_between(&random, 1.8F, 3.4F));
        float opacity = ramp(0, 0.2F, fminf(fallen, 1 - fallen));
        if (i % 3 == 0)
            canvas_put(stage->canvas, star, at, opacity);
        else
            stage_speck(stage, at, 0.07F, colour_faded(COLOUR_WHITE, opacity));
    }
}

const LastingStyle BLIZZARD = {
    .draw_at_each_place = {[PASS_GROUND] = draw_drifts, [PASS_AIR] = draw_driven_snow}};

static void add_flame(Stage *stage, vec2s at, int phase, float size, float opacity)
{
    Pose fire = stage_flickering_pose(stage, "fire", phase, COLOUR_WHITE);
    stage_add_giant(stage, fire, size, at, at.y, opacity);
}

static void draw_flame_ring(const Working *working, int vertex)
{
    enum { FLAMES = 22 };
    Stage *stage = working->stage;
    vec2s centre = stage_vertex(stage, vertex);
    float radius = vertex_radius(working->sim, vertex) + 0.45F;
    stage_glow(stage, centre, radius + 1, colour_faded(FIRELIGHT, 0.5F * working->presence));
    draw_bead_ring(stage, centre, radius, 0.2F, colour_faded(COLOUR_WINE, working->presence));
    draw_bead_ring(stage, centre, radius, 0.12F, colour_faded(EMBER, working->presence));
    for (int i = 0; i < FLAMES; i++)
        add_flame(stage, stage_round(stage, centre, radius, (float)i / FLAMES), i, 1.8F,
                  working->presence);
}

const LastingStyle RING_OF_FLAME = {.draw_at_each_place[PASS_GROUND] = draw_flame_ring};

static void draw_embers(Moment *moment)
{
    float radius = moment->effect->radius;
    BURST(moment, moment->life, .count = 30, .from = radius, .to = radius + 0.9F, .rise = 1.8F,
          .size = 0.07F, .colour = EMBER);
}

const EffectStyle EMBERS_EFFECT = {.seconds = 1.1F, .draw[PASS_AIR] = draw_embers};

static void draw_smouldering(const Working *working, int vertex)
{
    enum { FLAMES = 9 };
    Stage *stage = working->stage;
    vec2s centre = stage_vertex(stage, vertex);
    Random random = random_stream((uint64_t)vertex, FLAMES);
    stage_glow(stage, centre, 2.6F, colour_faded(0xD0201410, working->presence));
    for (int i = 0; i < FLAMES; i++) {
        float radius = vertex_radius(working->sim, vertex) * random_between(&random, 0.7F, 1.5F);
        add_flame(stage, stage_round(stage, centre, radius, (float)i / FLAMES), i, i % 3 ? 1.8F : 3,
                  working->presence);
    }
}

/* The fire runs down the road from the place that it last burnt, and arrives as it next strikes. */
static void draw_creeping_fire(const Working *working)
{
    enum { FLAMES = 16 };
    Stage *stage = working->stage;
    const Casting *fire = working->casting;
    for (int i = 0; i < fire->burnt_count; i++)
        draw_smouldering(working, fire->burnt[i]);
    if (fire->burnt_count == 0) {
        stage_glow(stage, stage_vertex(stage, fire->to), 2.6F,
                   colour_faded(FIRELIGHT, 0.8F * working->gathered));
        return;
    }
    int32_t struck = fire->next_strike - SPELL_RULES[fire->spell].every;
    float run = share_between(working->sim, struck, fire->next_strike, working->fraction);
    for (int i = 2; i < FLAMES - 1 && (float)i <= run * FLAMES; i++) {
        vec2s at =
            point_on_road(stage, fire->from, fire->to, (float)i / FLAMES, i % 2 ? 0.15F : -0.15F);
        stage_glow(stage, at, 0.8F, 0x90FF7A20);
        add_flame(stage, at, i, 1.8F, 1);
    }
}

const LastingStyle CREEPING_FIRE = {.draw[PASS_GROUND] = draw_creeping_fire};

#define SWING_SHARE 0.14F

static void draw_shock(Moment *moment)
{
    enum { SPARKS = 10 };
    Stage *stage = moment->stage;
    int place = moment->effect->to;
    float life = (moment->life - SWING_SHARE) / 0.55F;
    if (life <= 0 || life >= 1)
        return;
    Colour gold = colour_faded(0xFFFFE07A, ramp(1, 0.6F, life));
    stage_glow(stage, moment->at, 3, colour_faded(EMBER, 0.8F * (1 - life)));
    draw_bead_ring(stage, moment->at, moment->effect->radius + 3 * glm_ease_quad_out(life), 0.13F,
                   gold);
    FOR_EACH_LINK (link, stage->level, place)
        for (int i = 0; i < SPARKS; i++)
            stage_speck(stage,
                        point_on_road(stage, place, link->to,
                                      glm_clamp_zo(1.3F * life - 0.03F * (float)i), 0),
                        0.14F, gold);
}

/* The hammer turns about the end of its handle, in a few steps that are each baked once. */
static void draw_hammer(Moment *moment)
{
    enum { STEPS = 4, STEP_DEGREES = 18 };
    Stage *stage = moment->stage;
    int raised =
        stage->canvas->reduced_motion ? 0 : (int)ceilf(STEPS * ramp(SWING_SHARE, 0, moment->life));
    Picture hammer = vector_picture(
        stage->canvas, (Rect){-3.6F, -3.7F, 4.2F, 4.8F}, stage->unit,
        "<g transform='rotate(%d)' stroke='#2b1c16' stroke-width='.06'>"
        "<path d='M-2.4-.11H0V.11H-2.4z' fill='#a66d39'/>"
        "<path d='M-3.1-.7L-2.9-.9H-2.3L-2.1-.7V.7L-2.3 .9H-2.9L-3.1 .7z' fill='#56607c'/>"
        "<path d='M-3.1 .5H-2.1V.7L-2.3 .9H-2.9L-3.1 .7z' fill='#ffb040'/>"
        "<path d='M-2.6-.5L-2.32-.1L-2.6 .3L-2.88-.1z' fill='#ffe07a'/></g>",
        raised * STEP_DEGREES);
    canvas_put(stage->canvas, hammer, stage_offset(stage, moment->at, 2.6F, -1.9F),
               ramp(0.7F, 0.45F, moment->life));
    BURST(moment, (moment->life - SWING_SHARE) / 0.6F, .count = 36, .from = 0.2F, .to = 3,
          .rise = 2.4F, .size = 0.08F, .colour = EMBER);
}

const EffectStyle HAMMER_EFFECT = {.seconds = 1.7F,
                                   .draw = {[PASS_GROUND] = draw_shock, [PASS_AIR] = draw_hammer}};
