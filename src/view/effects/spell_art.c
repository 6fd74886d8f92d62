/* Lightning in all its forms, and the threads of a takeover. */

#include "gfx/vector.h"
#include "view/effects/effect_art.h"

/* Jagged lines come in a few shapes, so that they are baked once and not for every strike. */
enum { SHAPES = 3 };

#define BOLT_HEIGHT 8.0F
#define LIGHTNING 0xFFD8ECFFU

/* Returns an SVG path from (0, 0) to `end`, knocked aside at every bend. */
static Phrase jagged_path(Random *random, vec2s end, int bends, float wander)
{
    vec2s aside = glms_vec2_normalize(VEC2(-end.y, end.x));
    Phrase path = {"M0 0"};
    for (int i = 1; i <= bends; i++) {
        float along = ((float)i + random_between(random, -0.3F, 0)) / (float)bends;
        float knock = random_between(random, 0.2F, 1) * (i % 2 ? wander : -wander);
        vec2s bend = glms_vec2_muladds(aside, knock, glms_vec2_scale(end, along));
        path = phrase("%sL%.2f %.2f", path.text, bend.x, bend.y);
    }
    return path;
}

static void draw_bolt(Moment *moment, float height, float life)
{
    Stage *stage = moment->stage;
    vec2s roof = stage_offset(stage, moment->at, 0, -0.5F);
    bool flickers = !stage->canvas->reduced_motion;
    Random shape =
        random_stream((moment->effect->seed + (flickers && life > 0.3F)) % SHAPES, SHAPES);
    Phrase path = jagged_path(&shape, VEC2(0.5F, -height), (int)(1.6F * height), 0.42F);
    float shine =
        life < 0 ? 0 : ramp(1, 0.55F, life) * (flickers && life > 0.22F && life < 0.3F ? 0.3F : 1);
    if (shine > 0) {
        Picture bolt = vector_picture(
            stage->canvas, (Rect){-1, -height - 0.5F, 2.5F, height + 1}, stage->unit,
            "<g fill='none'><path d='%s' stroke='#3a6cff' stroke-width='.7' opacity='.35'/>"
            "<path d='%s' stroke='#8cc0ff' stroke-width='.36' opacity='.85'/>"
            "<path d='%s' stroke='#ffffff' stroke-width='.17'/></g>",
            path.text, path.text, path.text);
        canvas_put(stage->canvas, bolt, roof, shine);
    }
    if (flickers)
        stage_glow(stage, roof, 2.1F, colour_faded(LIGHTNING, 0.85F * shine));
}

static void draw_aftermath(Moment *moment, float life)
{
    float radius = moment->effect->radius;
    BURST(moment, life, .count = 9, .from = 0.2F, .to = radius, .rise = 1.3F, .size = 0.6F,
          .colour = 0xD0403C40, .soft = true);
    BURST(moment, life * 1.4F, .count = 24, .from = 0.1F, .to = radius + 1, .rise = 1.5F,
          .size = 0.06F, .colour = 0xFFFFD67A);
}

static void draw_scorch(Moment *moment)
{
    BURST(moment, moment->life * 2.2F, .count = 20, .from = 0.5F,
          .to = moment->effect->radius + 1.4F, .size = 0.36F, .colour = LIGHTNING, .soft = true);
}

static void draw_lightning(Moment *moment)
{
    draw_aftermath(moment, moment->life);
    draw_bolt(moment, BOLT_HEIGHT, moment->life / 0.6F);
}

const EffectStyle LIGHTNING_EFFECT = {
    .seconds = 1.3F,
    .draw = {[PASS_GROUND] = draw_scorch, [PASS_AIR] = draw_lightning},
    .shakes = true};

static void draw_stroke(Moment *moment)
{
    draw_aftermath(moment, moment->life);
    draw_bolt(moment, CLOUD_HEIGHT - 0.7F, moment->life / 0.6F);
}

const EffectStyle STROKE_EFFECT = {.seconds = 0.9F, .draw[PASS_AIR] = draw_stroke, .shakes = true};

/* Lightning leaps from the roof of a place that has been taken to that of its neighbour. */
static void draw_fork(Moment *moment)
{
    enum { BENDS = 9, BEADS = 9 };
    Stage *stage = moment->stage;
    vec2s from = stage_vertex(stage, moment->effect->from);
    float shine = ramp(0.7F, 0.3F, moment->life);
    vec2s last = stage_offset(stage, from, 0, -1);
    for (int bend = 1; bend <= BENDS; bend++) {
        float along = (float)bend / BENDS;
        float knock = bend == BENDS
                          ? 0
                          : random_between(&moment->random, 0.1F, 0.4F) * (bend % 2 ? 1.0F : -1.0F);
        vec2s next = stage_offset(stage, glms_vec2_lerp(from, moment->at, along), knock / 2,
                                  knock - 1 - sinf(GLM_PIf * along));
        for (int bead = 0; bead < BEADS; bead++) {
            vec2s at = glms_vec2_lerp(last, next, (float)bead / BEADS);
            stage_glow(stage, at, 0.25F, colour_faded(0xA03A6CFF, shine));
            stage_speck(stage, at, 0.08F, colour_faded(COLOUR_WHITE, shine));
        }
        last = next;
    }
    draw_aftermath(moment, moment->life);
}

const EffectStyle FORK_EFFECT = {.seconds = 1.1F, .draw[PASS_AIR] = draw_fork, .shakes = true};

static void draw_storm(Moment *moment)
{
    enum { BILLOWS = 7 };
    const float cloud_height = 3.2F;
    draw_aftermath(moment, moment->life);
    draw_bolt(moment, cloud_height - 0.5F, moment->life / 0.4F);
    /* The cloud is three layers of billows, each lighter and higher than the last. */
    static const Colour LAYERS[] = {0xFF343A4E, 0xFF515A74, 0xFF7C86A0};
    for (int i = 0; i < COUNT_OF(LAYERS) * BILLOWS; i++) {
        int layer = i / BILLOWS;
        float along =
            ((float)(i % BILLOWS) + random_between(&moment->random, 0, 1)) / BILLOWS - 0.5F;
        float across = along * (2.6F - 0.7F * (float)layer) * (1 + 0.3F * moment->life);
        float up =
            cloud_height + 0.22F * (float)layer + random_between(&moment->random, -0.1F, 0.1F);
        stage_speck(moment->stage, stage_offset(moment->stage, moment->at, 0.45F + across, -up),
                    0.62F - 0.5F * fabsf(along) - 0.05F * (float)layer,
                    colour_faded(LAYERS[layer], ramp(1, 0.6F, moment->life)));
    }
}

const EffectStyle STORM_EFFECT = {.seconds = 1.8F,
                                  .draw = {[PASS_GROUND] = draw_scorch, [PASS_AIR] = draw_storm},
                                  .shakes = true};

/* Mokosh wraps the vertex in thread, as on a spindle. */
static void draw_threads(Moment *moment)
{
    enum { THREADS = 3, BEADS = 44 };
    const float turns = 1.6F;
    const float height = 2.8F;
    Stage *stage = moment->stage;
    float life = moment->life;
    float presence = ramp(0, 0.1F, life) * ramp(1, 0.7F, life);
    stage_glow(stage, stage_offset(stage, moment->at, 0, -0.6F), 2,
               colour_faded(COLOUR_MAGIC, 0.6F * presence));
    for (int thread = 0; thread < THREADS; thread++) {
        for (int bead = 0; bead < BEADS && (float)bead < 2.2F * life * BEADS; bead++) {
            float along = (float)bead / BEADS;
            float angle = 2 * GLM_PIf * (turns * along + (float)thread / THREADS + 1.3F * life);
            float radius =
                1.15F * moment->effect->radius * (1 - along * along) * (1.1F - 0.5F * life);
            vec2s at = stage_offset(stage, moment->at, radius * cosf(angle),
                                    radius * sinf(angle) * GROUND_SQUASH - height * along);
            float shine = presence * (0.7F + 0.3F * sinf(angle));
            stage_glow(stage, at, 0.18F, colour_faded(COLOUR_MAGIC, 0.7F * shine));
            stage_speck(stage, at, 0.055F, colour_faded(thread ? 0xFFFBEEFF : COLOUR_GOLD, shine));
        }
    }
}

const EffectStyle THREADS_EFFECT = {.seconds = 1.7F, .draw[PASS_AIR] = draw_threads};
