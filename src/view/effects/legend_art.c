/* What towers, creatures and the weather do: arrows, spray, fire, leaves, snow and dust. */

#include "gfx/vector.h"
#include "view/effects/effect_art.h"
#include "view/features/auras.h"
#include "view/figures.h"

#define SPRAY 0xFFE4F8FFU

static void draw_arrow(Stage *stage, vec2s at, vec2s direction)
{
    enum { TURNS = 32 };
    Picture arrow = vector_picture(
        stage->canvas, rect_around(VEC2(0, 0), 0.7F, 0.7F), stage->unit,
        "<g transform='rotate(%de-2)' stroke='#2b1c16' stroke-width='.022' fill='#fff4d8'>"
        "<path d='M-.2-.02H.16V-.06L.3 0L.16 .06V.02H-.2L-.3 .07L-.27 0L-.3-.07z'/></g>",
        -turn_of(direction, TURNS) * 36000 / TURNS);
    canvas_put(stage->canvas, arrow, at, 1);
}

/* One arrow flies for each of the fallen, and one more misses. */
static void draw_volley(Moment *moment)
{
    const float flying = 0.5F;
    Stage *stage = moment->stage;
    const Effect *effect = moment->effect;
    vec2s gallery = stage_offset(stage, stage_point(stage, effect->source), 0, -effect->radius);
    float arc = 0.22F * glms_vec2_distance(gallery, moment->at);
    for (int i = 0; i <= effect->amount; i++) {
        float across = random_between(&moment->random, -0.3F, 0.3F);
        vec2s mark =
            stage_offset(stage, moment->at, across, random_between(&moment->random, -0.35F, 0));
        float flown = (moment->life - 0.03F * (float)i) / flying;
        vec2s at = glms_vec2_lerp(gallery, mark, flown);
        vec2s way = glms_vec2_sub(mark, gallery);
        if (flown > 0 && flown < 1)
            draw_arrow(stage, VEC2(at.x, at.y - 4 * arc * flown * (1 - flown)),
                       VEC2(way.x, way.y - 4 * arc * (1 - 2 * flown)));
    }
    BURST(moment, (moment->life - flying) / (1 - flying), .count = 8, .to = 0.5F, .rise = 0.35F,
          .size = 0.045F, .colour = effect->colour);
}

const EffectStyle VOLLEY_EFFECT = {.seconds = 0.7F, .draw[PASS_AIR] = draw_volley};

static void draw_splash(Moment *moment)
{
    BURST(moment, moment->life, .count = 14, .from = 0.2F, .to = 1.1F, .rise = 0.2F, .size = 0.4F,
          .colour = 0xFF8CDCE8, .soft = true);
    BURST(moment, moment->life * 1.3F, .count = 26, .from = 0.1F, .to = 0.9F, .rise = 1.3F,
          .size = 0.075F, .colour = SPRAY);
}

const EffectStyle SPLASH_EFFECT = {.seconds = 1.1F, .draw[PASS_AIR] = draw_splash};

static void draw_fires(Moment *moment)
{
    enum { BLAZES = 7 };
    Stage *stage = moment->stage;
    float radius = moment->effect->radius;
    for (int i = 0; i < BLAZES; i++) {
        float across = random_between(&moment->random, -0.75F, 0.75F) * radius;
        vec2s at = stage_offset(stage, moment->at, across,
                                random_between(&moment->random, -0.6F, 0.25F) * radius);
        Pose fire = stage_flickering_pose(stage, "fire", i, COLOUR_WHITE);
        stage_add_giant(stage, fire, 1.8F, at, moment->at.y + 1, ramp(1, 0.7F, moment->life));
    }
}

static void draw_fire_smoke(Moment *moment)
{
    float radius = moment->effect->radius;
    stage_glow(moment->stage, stage_offset(moment->stage, moment->at, 0, -0.4F), 1.3F * radius,
               colour_faded(0xFFFF8A28, 0.55F * ramp(0.8F, 0, moment->life)));
    BURST(moment, moment->life, .count = 12, .from = 0.2F, .to = radius, .rise = 2.4F, .size = 0.7F,
          .colour = 0xE0342E30, .soft = true);
    BURST(moment, moment->life * 1.8F, .count = 26, .from = 0.2F, .to = radius + 0.9F, .rise = 1.9F,
          .size = 0.055F, .colour = 0xFFFFB040);
}

const EffectStyle FIRE_EFFECT = {.seconds = 2.8F,
                                 .draw = {[PASS_GROUND] = draw_fires, [PASS_AIR] = draw_fire_smoke},
                                 .shakes = true};

/* A dragon bursts in sulphur smoke and all the river water that it drank. */
static void draw_bursting(Moment *moment)
{
    float life = moment->life;
    stage_glow(moment->stage, stage_offset(moment->stage, moment->at, 0, -0.6F), 2.4F,
               colour_faded(0xFFFFF4B0, ramp(0.3F, 0.05F, life)));
    BURST(moment, life, .count = 22, .from = 0.3F, .to = 2.4F, .rise = 1.8F, .size = 1,
          .colour = 0xFFE8D84A, .soft = true);
    BURST(moment, life * 1.5F, .count = 48, .from = 0.2F, .to = 3.2F, .rise = 2.8F, .size = 0.11F,
          .colour = 0xFF9CDCF4);
    BURST(moment, life * 1.3F, .count = 20, .from = 0.2F, .to = 2.6F, .rise = 3.2F, .size = 0.09F,
          .colour = 0xFFC0382A);
}

const EffectStyle BURSTING_EFFECT = {.seconds = 2.4F, .draw[PASS_AIR] = draw_bursting};

static void draw_leaves(Moment *moment)
{
    BURST(moment, moment->life, .count = 14, .from = 0.4F, .to = 2, .rise = 1.4F, .size = 0.07F,
          .colour = 0xFFB4D45C);
    BURST(moment, moment->life, .count = 10, .from = 0.4F, .to = 1.7F, .rise = 1.1F, .size = 0.07F,
          .colour = 0xFF4F7D38);
}

const EffectStyle LEAVES_EFFECT = {.seconds = 1.2F, .draw[PASS_AIR] = draw_leaves};

static void draw_gusts(Moment *moment)
{
    enum { GUSTS = 3 };
    float reach = moment->effect->radius + 0.5F;
    for (int i = 0; i < GUSTS; i++) {
        float angle = 2 * GLM_PIf * ((float)i / GUSTS + 0.9F * moment->life);
        float height = (0.5F + (float)(i % 3) * 0.6F) * moment->life;
        vec2s at = stage_offset(moment->stage, moment->at, reach * cosf(angle),
                                reach * sinf(angle) * GROUND_SQUASH - height);
        gust_draw(moment->stage, at, VEC2(-sinf(angle), cosf(angle) * GROUND_SQUASH),
                  ramp(0, 0.15F, moment->life) * ramp(1, 0.6F, moment->life));
    }
    draw_leaves(moment);
}

const EffectStyle GUSTS_EFFECT = {.seconds = 1.6F, .draw[PASS_AIR] = draw_gusts};

static void draw_snow(Moment *moment)
{
    enum { FLAKES = 30 };
    Stage *stage = moment->stage;
    float radius = moment->effect->radius;
    float life = moment->life;
    BURST(moment, life * 1.4F, .count = 20, .from = 0.4F, .to = radius + 1.2F, .rise = 0.3F,
          .size = 0.7F, .colour = SPRAY, .soft = true);
    for (int i = 0; i < FLAKES; i++) {
        float across = random_between(&moment->random, -1.2F, 1.2F) * radius;
        float height = random_between(&moment->random, 1, 3.2F) * (1 - life) - 0.4F;
        vec2s at =
            stage_offset(stage, moment->at, across + 0.15F * sinf(8 * life + (float)i), -height);
        stage_speck(stage, at, i % 3 ? 0.05F : 0.08F,
                    colour_faded(COLOUR_WHITE, ramp(0, 0.1F, life) * ramp(1, 0.8F, life)));
    }
}

const EffectStyle SNOW_EFFECT = {.seconds = 1.8F, .draw[PASS_AIR] = draw_snow};

static void draw_dust(Moment *moment)
{
    BURST(moment, moment->life, .count = 14, .from = 0.3F, .to = 1.5F, .rise = 0.5F, .size = 0.6F,
          .colour = 0xD0E4D2A6, .soft = true);
    BURST(moment, moment->life * 1.4F, .count = 14, .from = 0.2F, .to = 1.3F, .rise = 1,
          .size = 0.06F, .colour = 0xFFC8955A);
}

const EffectStyle DUST_EFFECT = {.seconds = 1.1F, .draw[PASS_AIR] = draw_dust};
