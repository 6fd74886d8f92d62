/* A keepsake rises from where it has worked, with what it did beside it. */

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/effects/effect_art.h"
#include "view/numerals.h"
#include "view/presentation/keepsakes.h"

enum { PICTURE = 40, TAG_HEIGHT = 24, TAG_MARGIN = 8, ICON = 18 };

#define LEAVES_AT 0.8F

/* An effect with no amount has raised a place. */
static void draw_tag(Canvas *canvas, vec2s at, const Effect *effect, float opacity)
{
    static const char *const ICONS[YIELD_COUNT] = {
        [YIELD_WARRIORS] = "warriors", [YIELD_MANA] = "mana", [YIELD_HONEY] = "honey"};
    const char *icon = effect->amount == 0 ? "upgrade" : ICONS[effect->yield];
    Phrase text = phrase("%s%s", effect->amount > 0 ? "\xE2\x88\x92" : "+",
                         short_amount(MAX(abs(effect->amount), 1)).text);
    TextStyle style = BOLD(17, colour_faded(COLOUR_LINEN, opacity), ALIGN_RIGHT);
    float width = PICTURE / 2.0F + text_width(canvas, text.text, style) + ICON + TAG_MARGIN;
    Rect tag = {at.x, at.y - TAG_HEIGHT / 2.0F, width, TAG_HEIGHT};
    vector_box(canvas, tag, TAG_HEIGHT / 2.0F, colour_faded(COLOUR_PANEL, opacity));
    rect_cut_right(&tag, TAG_MARGIN / 2.0F);
    vector_icon(canvas, icon, rect_centre(rect_cut_right(&tag, ICON + 2)), ICON - 2,
                colour_faded(COLOUR_WHITE, opacity));
    text_draw_line(canvas, tag, text.text, style);
}

static void draw_keepsake(Moment *moment)
{
    Stage *stage = moment->stage;
    vec2s at = stage_offset(stage, moment->at, 0, -1.2F - glm_ease_quad_out(moment->life));
    float opacity = ramp(1, LEAVES_AT, moment->life);
    at.x -= PICTURE / 2.0F;
    at.y -= (float)(moment->effect->tier * PICTURE);
    if (moment->effect->yield != YIELD_NOTHING)
        draw_tag(stage->canvas, at, moment->effect, opacity);
    keepsake_draw(stage->canvas, rect_around(at, PICTURE, PICTURE), moment->effect->keepsake,
                  (Cutout){.faded = 1 - opacity});
}

const EffectStyle KEEPSAKE_EFFECT = {.seconds = 1.8F, .draw[PASS_TEXT] = draw_keepsake};
