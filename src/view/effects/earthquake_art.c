/* Veles turns over: the ground splits, slabs of rock heave up round the place, and they sink back
 * in a cloud of dust. */

#include "gfx/vector.h"
#include "view/effects/effect_art.h"

/* There are few shapes and stages, so that each is baked once however many places are struck. */
enum { SHAPES = 3, OPENING_STAGES = 3, FISSURES = 6, BENDS = 6, SLABS = 9 };

#define REACH 3.9F
#define EARTH_DUST 0xE0C9A873U

typedef struct {
    uint64_t shape;
    float open; /* The fissures have run this share of their length. */
} Fissures;

/* Returns the outline of a fissure, which is widest by the walls and ends in a point. */
static Phrase fissure_path(Random *random, float angle, float open)
{
    vec2s way = VEC2(cosf(angle), sinf(angle));
    vec2s aside = VEC2(-way.y, way.x);
    float length = open * REACH * random_between(random, 0.7F, 0.92F);
    Phrase out = {"M0 0"};
    Phrase back = {"z"};
    for (int i = 1; i <= BENDS; i++) {
        float along = (float)i / BENDS;
        float knock = random_between(random, 0.05F, 0.24F) * (i % 2 ? 1.0F : -1.0F);
        float gape = open * (1 - along) * random_between(random, 0.2F, 0.42F);
        vec2s bend = glms_vec2_muladds(aside, knock, glms_vec2_scale(way, along * length));
        vec2s left = glms_vec2_muladds(aside, gape, bend);
        vec2s right = glms_vec2_muladds(aside, -gape, bend);
        out = phrase("%sL%.2f %.2f", out.text, left.x, left.y * GROUND_SQUASH);
        back = phrase("L%.2f %.2f%s", right.x, right.y * GROUND_SQUASH, back.text);
    }
    return phrase("%s%s", out.text, back.text);
}

/* The far wall of a fissure is lit from below, and its near lip by the sun. */
static Sprite bake_fissures(Bake bake)
{
    const Fissures *fissures = bake.recipe;
    Random random = random_stream(fissures->shape, FISSURES);
    char *elements = text_copy("");
    for (int i = 0; i < FISSURES; i++) {
        float angle = 2 * GLM_PIf * ((float)i + random_between(&random, 0, 0.6F)) / FISSURES;
        Phrase path = fissure_path(&random, angle, fissures->open);
        text_append(&elements,
                    "<path d='%s' fill='#c4622a' stroke='#6b4a2a' stroke-width='.1'/>"
                    "<path d='%s' fill='#e6cd94' transform='translate(0 .14)'/>"
                    "<path d='%s' fill='#1c100c' transform='translate(0 .07)'/>",
                    path.text, path.text, path.text);
    }
    Sprite sprite = vector_bake(ground_circle(2 * REACH + 0.6F), bake.scale, elements);
    free(elements);
    return sprite;
}

static void draw_fissures(Moment *moment)
{
    Stage *stage = moment->stage;
    int opened = MIN(1 + (int)(moment->life * 22), OPENING_STAGES);
    Fissures fissures = {.shape = moment->effect->seed % SHAPES,
                         .open = (float)opened / OPENING_STAGES};
    uint64_t key = hash_text(fissures.shape * OPENING_STAGES + (uint64_t)opened, "fissures");
    canvas_put(stage->canvas,
               canvas_picture(stage->canvas, key, stage->unit, bake_fissures, &fissures),
               moment->at, ramp(1, 0.75F, moment->life));
}

/* A slab has a lit face, a shaded one and a chip at its foot, and leans away from the place. */
static Picture slab_picture(const Stage *stage, int shape, int risen, bool leans_left)
{
    float height = (0.5F + 0.25F * (float)shape) * (float)risen / OPENING_STAGES;
    return vector_picture(
        stage->canvas, (Rect){-0.7F, -1.3F, 1.4F, 1.6F}, stage->unit,
        "<ellipse rx='.5' ry='.2' cy='.04' fill='#2a1a12' opacity='.75'/>"
        "<g transform='scale(%d %.2f)'>"
        "<path d='M-.38 .04L-.26-.5L.0-.72L.%d-1.2L.44-.55L.36 .04L0 .16z' fill='#5c4a48'/>"
        "<path d='M-.38 .04L-.26-.5L.0-.72L.%d-1.2L.16-.48L0 .16z' fill='#b89870'/>"
        "<path d='M-.26-.5L.0-.72L.%d-1.2L.16-.48L-.08-.34z' fill='#e6d2a6'/>"
        "<path d='M-.5 .14L-.36-.24L-.16-.1L-.14 .2z' fill='#93765a'/></g>",
        leans_left ? -1 : 1, height, 2 + shape, 2 + shape, 2 + shape);
}

/* The slabs are bodies, so that those behind the building are hidden by it. */
static void add_slabs(Moment *moment)
{
    Stage *stage = moment->stage;
    for (int i = 0; i < SLABS; i++) {
        float angle = 2 * GLM_PIf * ((float)i + random_between(&moment->random, 0, 0.7F)) / SLABS;
        float away = moment->effect->radius + random_between(&moment->random, 0.15F, 0.7F);
        float life = moment->life - random_between(&moment->random, 0, 0.1F);
        int shape = random_below(&moment->random, SHAPES);
        int risen = (int)ceilf(OPENING_STAGES * ramp(0, 0.08F, life) * ramp(0.75F, 0.55F, life));
        vec2s at =
            stage_offset(stage, moment->at, away * cosf(angle), away * sinf(angle) * GROUND_SQUASH);
        if (risen > 0)
            stage_add_picture(stage, slab_picture(stage, shape, risen, cosf(angle) < 0), at, at.y,
                              1);
    }
}

static void draw_ground(Moment *moment)
{
    draw_fissures(moment);
    add_slabs(moment);
    for (int wave = 0; wave < 2; wave++)
        BURST(moment, moment->life * 3 - 0.6F * (float)wave, .count = 26,
              .from = moment->effect->radius, .to = REACH + 1, .size = 0.5F, .colour = EARTH_DUST,
              .soft = true);
}

static void draw_air(Moment *moment)
{
    float radius = moment->effect->radius;
    for (int jolt = 0; jolt < 2; jolt++)
        BURST(moment, moment->life * 2.8F - 0.55F * (float)jolt, .count = 14, .from = 0.7F * radius,
              .to = radius + 1.4F, .rise = 1.9F, .size = 0.12F,
              .colour = jolt ? 0xFF9A7A54 : 0xFF4A3424);
    BURST(moment, (moment->life - 0.45F) / 0.55F, .count = 14, .from = radius, .to = radius + 0.9F,
          .rise = 0.9F, .size = 0.8F, .colour = EARTH_DUST, .soft = true);
}

const EffectStyle TREMOR_EFFECT = {
    .seconds = 2.3F, .draw = {[PASS_GROUND] = draw_ground, [PASS_AIR] = draw_air}, .shakes = true};
