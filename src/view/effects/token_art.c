/* The emblems that rise where a god has acted, and the souls of the fallen. */

#include "view/effects/effect_art.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { SPELL_TOKEN = 46, GIFT_TOKEN = 32 };

static Rect token_box(const Moment *moment, float height, float side)
{
    float risen =
        moment->stage->canvas->reduced_motion ? 0 : 0.6F * glm_ease_quad_out(moment->life);
    vec2s at = stage_offset(moment->stage, moment->at, 0, -height - risen);
    return rect_around(VEC2(at.x, at.y - side / 2), side, side);
}

static Cutout fading(const Moment *moment)
{
    return (Cutout){.faded = ramp(0.7F, 1, moment->life)};
}

static void draw_spell_token(Moment *moment)
{
    Cutout look = fading(moment);
    look.name = SPELL_NAMES[moment->effect->spell];
    roundel_draw(moment->stage->canvas, token_box(moment, 2.2F, SPELL_TOKEN), look);
}

const EffectStyle SPELL_TOKEN_EFFECT = {.seconds = 1.5F, .draw[PASS_TEXT] = draw_spell_token};

/* It stands to the left of the number that rises with it. */
static void draw_gift_token(Moment *moment)
{
    Rect box = token_box(moment, 1, GIFT_TOKEN);
    box.x -= 1.3F * GIFT_TOKEN;
    gift_draw_roundel(moment->stage->canvas, box, moment->effect->giver, fading(moment));
}

const EffectStyle GIFT_TOKEN_EFFECT = {.seconds = 1.4F, .draw[PASS_TEXT] = draw_gift_token};

static void draw_souls(Moment *moment)
{
    enum { MOST_SOULS = 9, MANA_FOR_EACH = 4 };
    Stage *stage = moment->stage;
    for (int i = 0; i < MIN(2 + moment->effect->amount / MANA_FOR_EACH, MOST_SOULS); i++) {
        float across = random_between(&moment->random, -1, 1) * moment->effect->radius;
        float height = 0.4F + random_between(&moment->random, 1.5F, 3) * moment->life;
        vec2s at = stage_offset(stage, moment->at,
                                across + 0.15F * sinf(6 * moment->life + (float)i), -height);
        float shine = sinf(GLM_PIf * moment->life);
        stage_glow(stage, at, 0.35F, colour_faded(COLOUR_MANA, shine));
        stage_speck(stage, at, 0.08F, colour_faded(COLOUR_WHITE, shine));
    }
}

const EffectStyle SOULS_EFFECT = {.seconds = 1.8F, .draw[PASS_AIR] = draw_souls};
