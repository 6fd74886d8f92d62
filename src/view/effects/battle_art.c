/* Fights, captures and upgrades, and the numbers that rise from them. */

#include "gfx/text_layout.h"
#include "view/assaults.h"
#include "view/effects/effect_art.h"
#include "view/numerals.h"

#define SPARK 0xFFFFF2B8U

void draw_burst(Moment *moment, Burst burst, float life)
{
    Stage *stage = moment->stage;
    Random random = {random_next(&moment->random)};
    for (int i = 0; i < burst.count && life > 0 && life < 1; i++) {
        float angle = 2 * GLM_PIf * ((float)i + random_between(&random, 0, 1)) / (float)burst.count;
        float vigour = random_between(&random, 0.55F, 1);
        float radius = glm_lerp(burst.from, burst.to, vigour * glm_ease_quad_out(life));
        float arc = burst.soft ? life : 4 * life * (1 - life);
        float height = burst.rise * random_between(&random, 0.4F, 1) * arc;
        vec2s at = stage_offset(stage, moment->at, radius * cosf(angle),
                                radius * sinf(angle) * GROUND_SQUASH - height);
        if (burst.soft)
            stage_glow(stage, at, burst.size * (0.5F + life) * vigour,
                       colour_faded(burst.colour, ramp(0, 0.1F, life) * (1 - life)));
        else
            stage_speck(stage, at, burst.size * vigour,
                        colour_faded(burst.colour, ramp(1, 0.65F, life)));
    }
}

static void draw_melee_fighters(Moment *moment)
{
    melee_add_bodies(moment->stage, &moment->effect->melee, moment->effect->age);
}

void draw_blow(Moment *moment, float life)
{
    if (life > 0 && life < 1)
        stage_glow(moment->stage, moment->at, 0.24F, colour_faded(SPARK, 1 - life));
    BURST(moment, life, .count = 6, .to = 0.45F, .rise = 0.15F, .size = 0.035F, .colour = SPARK);
}

static void draw_melee_sparks(Moment *moment)
{
    float weight = fight_weight(moment->effect->melee.losses);
    float age = moment->effect->age;
    int blows = 3 + (int)(9 * weight);
    BURST(moment, age / 1.1F, .count = 2 * blows, .from = 0.2F, .to = 0.6F + 1.4F * weight,
          .rise = 0.3F, .size = 0.25F + 0.3F * weight, .colour = BATTLE_DUST, .soft = true);
    vec2s ground = moment->at;
    for (int blow = 0; blow < blows; blow++) {
        float across = random_between(&moment->random, -1, 1) * (0.2F + 0.5F * weight);
        float down = random_between(&moment->random, -1, 1) * (0.1F + 0.5F * weight);
        moment->at = stage_offset(moment->stage, ground, across, down - 0.3F);
        draw_blow(moment, (age - 0.64F * (float)blow / (float)blows) / 0.3F);
    }
}

const EffectStyle MELEE_EFFECT = {
    .seconds = MELEE_SECONDS,
    .draw = {[PASS_GROUND] = draw_melee_fighters, [PASS_AIR] = draw_melee_sparks}};

/* The last blow of an assault throws dust and splinters, and a great one leaves smoke. */
static void draw_breach(Moment *moment)
{
    float weight = fight_weight(moment->effect->amount);
    float radius = moment->effect->radius;
    BURST(moment, moment->life * 2.2F, .count = (int)(24 * weight), .from = radius,
          .to = radius + 2.2F * weight, .rise = 0.3F, .size = 0.25F + 0.45F * weight,
          .colour = BATTLE_DUST, .soft = true);
    BURST(moment, moment->life * 2, .count = (int)(20 * weight), .from = 0.6F * radius,
          .to = radius + 1.6F * weight, .rise = 1.8F * weight, .size = 0.07F, .colour = 0xFF6E4A2A);
    BURST(moment, moment->life, .count = (int)(9 * ramp(0.45F, 1, weight)), .from = 0.3F * radius,
          .to = 0.8F * radius, .rise = 3, .size = 0.75F, .colour = 0xC0403C40, .soft = true);
}

const EffectStyle BREACH_EFFECT = {.seconds = 1.7F, .draw[PASS_AIR] = draw_breach};

static void draw_capture(Moment *moment)
{
    const Effect *effect = moment->effect;
    float radius = effect->radius;
    stage_glow(moment->stage, stage_offset(moment->stage, moment->at, 0, -0.35F), 1.3F * radius,
               colour_faded(effect->colour, 0.75F * ramp(0.4F, 0, moment->life)));
    BURST(moment, moment->life * 1.3F, .count = 26, .from = radius, .to = radius + 1, .size = 0.3F,
          .colour = effect->colour, .soft = true);
    BURST(moment, moment->life, .count = 22, .from = 0.2F, .to = radius + 0.7F, .rise = 2.1F,
          .size = 0.075F, .colour = effect->colour);
    BURST(moment, moment->life, .count = 14, .from = 0.2F, .to = radius + 0.4F, .rise = 2.4F,
          .size = 0.055F, .colour = SPARK);
}

const EffectStyle CAPTURE_EFFECT = {.seconds = 1.1F, .draw[PASS_AIR] = draw_capture};

static void draw_building_work(Moment *moment)
{
    float radius = moment->effect->radius;
    float built = moment->effect->age / BUILDING_SECONDS;
    BURST(moment, built / 0.6F, .count = 14, .from = 0.6F * radius, .to = radius, .rise = 0.5F,
          .size = 0.42F, .colour = BATTLE_DUST, .soft = true);
    BURST(moment, (built - 0.3F) / 0.7F, .count = 12, .from = 0.1F, .to = radius, .rise = 1.2F,
          .size = 0.75F, .colour = BATTLE_DUST, .soft = true);
    BURST(moment, built / 0.8F, .count = 12, .from = 0.3F, .to = radius, .rise = 1.3F,
          .size = 0.05F, .colour = 0xFFC8955A);
    BURST(moment, (built - 0.75F) / 0.75F, .count = 22, .from = 0.3F, .to = radius + 0.5F,
          .rise = 1.9F, .size = 0.06F, .colour = COLOUR_GOLD);
}

const EffectStyle BUILDING_EFFECT = {.seconds = BUILDING_SECONDS + 0.6F,
                                     .draw[PASS_AIR] = draw_building_work};

static void draw_number_of_size(Moment *moment, float size)
{
    Stage *stage = moment->stage;
    vec2s at = stage_offset(stage, moment->at, 0, -1 - glm_ease_quad_out(moment->life));
    float opacity = ramp(1, 0.7F, moment->life);
    Phrase loss = signed_amount(-moment->effect->amount);
    for (int corner = 0; corner < 4; corner++) {
        vec2s behind = VEC2(at.x + (corner & 1 ? 1.5F : -1.5F), at.y + (corner & 2 ? 2 : -1));
        text_draw_at(stage->canvas, behind, loss.text,
                     BOLD(size, colour_faded(COLOUR_INK, opacity * opacity), ALIGN_CENTRE));
    }
    text_draw_at(stage->canvas, at, loss.text,
                 BOLD(size, colour_faded(COLOUR_WHITE, opacity), ALIGN_CENTRE));
}

static void draw_number(Moment *moment)
{
    draw_number_of_size(moment, 26);
}

static void draw_trickle(Moment *moment)
{
    draw_number_of_size(moment, 18);
}

const EffectStyle TRICKLE_EFFECT = {.seconds = 0.95F, .draw[PASS_TEXT] = draw_trickle};
const EffectStyle NUMBER_EFFECT = {.seconds = 1.4F, .draw[PASS_TEXT] = draw_number};
