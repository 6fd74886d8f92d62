#include "gfx/text_layout.h"
#include "view/effects/effect_art.h"
#include "view/numerals.h"

#define DUST 0xB0E4D2A6U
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

void draw_melee_fighters(Moment *moment)
{
    melee_add_bodies(moment->stage, &moment->effect->melee, moment->effect->age);
}

void draw_melee_sparks(Moment *moment)
{
    enum { BLOWS = 4 };
    float age = moment->effect->age;
    draw_burst(moment, (Burst){7, 0.2F, 0.8F, 0.3F, 0.3F, DUST, true}, age / 1.1F);
    vec2s ground = moment->at;
    for (int blow = 0; blow < BLOWS; blow++) {
        float life = (age - 0.16F * (float)blow) / 0.3F;
        float across = random_between(&moment->random, -0.25F, 0.25F);
        moment->at = stage_offset(moment->stage, ground, across,
                                  random_between(&moment->random, -0.45F, -0.15F));
        if (life > 0 && life < 1)
            stage_glow(moment->stage, moment->at, 0.24F, colour_faded(SPARK, 1 - life));
        draw_burst(moment, (Burst){6, 0, 0.45F, 0.15F, 0.035F, SPARK, false}, life);
    }
}

void draw_capture(Moment *moment)
{
    const Effect *effect = moment->effect;
    float radius = effect->radius;
    stage_glow(moment->stage, stage_offset(moment->stage, moment->at, 0, -0.35F), 1.3F * radius,
               colour_faded(effect->colour, 0.75F * ramp(0.4F, 0, moment->life)));
    draw_burst(moment, (Burst){26, radius, radius + 1, 0, 0.3F, effect->colour, true},
               moment->life * 1.3F);
    draw_burst(moment, (Burst){22, 0.2F, radius + 0.7F, 2.1F, 0.075F, effect->colour, false},
               moment->life);
    draw_burst(moment, (Burst){14, 0.2F, radius + 0.4F, 2.4F, 0.055F, SPARK, false}, moment->life);
}

void draw_building_work(Moment *moment)
{
    float radius = moment->effect->radius;
    float built = moment->effect->age / BUILDING_SECONDS;
    draw_burst(moment, (Burst){14, 0.6F * radius, radius, 0.5F, 0.42F, DUST, true}, built / 0.6F);
    draw_burst(moment, (Burst){12, 0.1F, radius, 1.2F, 0.75F, DUST, true}, (built - 0.3F) / 0.7F);
    draw_burst(moment, (Burst){12, 0.3F, radius, 1.3F, 0.05F, 0xFFC8955A, false}, built / 0.8F);
    draw_burst(moment, (Burst){22, 0.3F, radius + 0.5F, 1.9F, 0.06F, COLOUR_GOLD, false},
               (built - 0.75F) / 0.75F);
}

void draw_number(Moment *moment)
{
    Stage *stage = moment->stage;
    vec2s at = stage_offset(stage, moment->at, 0, -1 - glm_ease_quad_out(moment->life));
    float opacity = ramp(1, 0.7F, moment->life);
    int32_t lost = moment->effect->amount;
    Phrase loss = phrase("%s%s", lost < 0 ? "+" : "\xE2\x88\x92", short_amount(abs(lost)).text);
    for (int corner = 0; corner < 4; corner++) {
        vec2s behind = VEC2(at.x + (corner & 1 ? 1.5F : -1.5F), at.y + (corner & 2 ? 2 : -1));
        text_draw_at(stage->canvas, behind, loss.text,
                     BOLD(26, colour_faded(COLOUR_INK, opacity * opacity), ALIGN_CENTRE));
    }
    text_draw_at(stage->canvas, at, loss.text,
                 BOLD(26, colour_faded(COLOUR_WHITE, opacity), ALIGN_CENTRE));
}
