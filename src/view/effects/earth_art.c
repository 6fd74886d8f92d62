/* The spells of the lord of the underworld and of the spinner. */

#include "gfx/vector.h"
#include "view/effects/lasting_art.h"
#include "view/features/whereabouts.h"

#define SOIL 0xFF5E4630U
#define YARN 0xFFE0382CU
#define GRAIN 0xFFFFD65CU

static void draw_bramble(Stage *stage, vec2s at, int shape, float opacity)
{
    static const char STEMS[] =
        "M-.6 .1C-.7-.7 .2-.9 .25-.35C.3 0-.25-.05-.15-.4C-.05-.85 .7-.7 .6 .1"
        "M-.3 .15C-.3-.2-.55-.4-.75-.35M.3 .15C.35-.1 .6-.25 .78-.2";
    static const char THORNS[] =
        "M-.62-.2L-.82-.14L-.6-.08zM-.48-.52L-.62-.7L-.38-.6zM-.1-.7L-.12-.92L.02-.7z"
        "M.3-.66L.44-.85L.42-.6zM.58-.36L.8-.46L.62-.24zM.1-.16L.16 .04L.22-.2z";
    Picture bramble = vector_picture(
        stage->canvas, (Rect){-1, -1.1F, 2, 1.45F}, stage->unit,
        "<g transform='scale(%d 1)'><ellipse cy='.08' rx='.75' ry='.22' fill='#14200e' "
        "opacity='.5'/>"
        "<path d='%s' fill='none' stroke='#14200e' stroke-width='.16'/>"
        "<path d='%s' fill='#f3e8cf' stroke='#14200e' stroke-width='.03'/>"
        "<path d='%s' fill='none' stroke='#5c8f34' stroke-width='.085'/>"
        "<circle cx='%.1f' cy='-.5' r='.15' fill='#cf3a2c' stroke='#14200e' stroke-width='.03'/>"
        "<circle cx='%.1f' cy='-.5' r='.05' fill='#eebb55'/></g>",
        shape % 2 ? -1 : 1, STEMS, THORNS, STEMS, 0.4 * (shape % 3 - 1), 0.4 * (shape % 3 - 1));
    canvas_put(stage->canvas, bramble, at, opacity);
}

/* The hedge is drawn from its far end to its near one, and grows outwards from the middle. */
static void draw_hedge(const Working *working)
{
    const float gap = 0.62F;
    const float ring_clearance = 1.7F;
    Stage *stage = working->stage;
    int from = working->casting->from;
    int to = working->casting->to;
    float length = stage_road_length(stage, level_link(stage->level, from, to)->edge);
    int count = CLAMP((int)((length - 2 * ring_clearance) / gap), 1, 24);
    float margin = fminf(ring_clearance / length, 0.4F);
    bool upwards = stage_vertex(stage, from).y > stage_vertex(stage, to).y;
    for (int i = 0; i <= count; i++) {
        float share = glm_lerp(margin, 1 - margin, (float)(upwards ? count - i : i) / (float)count);
        draw_bramble(stage, point_on_road(stage, from, to, share, i % 2 ? 0.2F : -0.2F), i,
                     ramp(0, 0.3F, working->presence - 1.4F * fabsf(share - 0.5F)));
    }
}

const LastingStyle THORN_HEDGE = {.draw[PASS_GROUND] = draw_hedge};

static void draw_molehill(Stage *stage, vec2s at, float opacity)
{
    Picture hill = vector_picture(
        stage->canvas, (Rect){-0.6F, -0.5F, 1.2F, 0.8F}, stage->unit,
        "<path d='M-.48 .1Q-.3-.38 0-.38Q.3-.38 .48 .1Q0 .3-.48 .1z' fill='#5e4026' "
        "stroke='#24160c' stroke-width='.05'/>"
        "<path d='M-.26-.06Q-.14-.28 .06-.27' fill='none' stroke='#b08a54' stroke-width='.08'/>");
    canvas_put(stage->canvas, hill, at, opacity);
}

/* The ground heaves in a curving line, as if a great snake were passing under it. */
static void draw_burrow(const Working *working)
{
    const float gap = 0.6F;
    Stage *stage = working->stage;
    vec2s from = stage_vertex(stage, working->casting->from);
    vec2s to = stage_vertex(stage, working->casting->to);
    vec2s way = glms_vec2_normalize(glms_vec2_sub(to, from));
    int count = 1 + (int)(glms_vec2_distance(from, to) / stage->unit / gap);
    float dug = fmaxf(working->gathered, 0.2F) * (float)count;
    for (int i = 1; (float)i <= dug; i++) {
        float sway = 0.4F * sinf(0.8F * (float)i);
        vec2s at = stage_offset(stage, glms_vec2_lerp(from, to, (float)i / (float)count),
                                -way.y * sway, way.x * sway);
        stage_glow(stage, at, 0.8F, colour_faded(0xC08CFF70, ramp(4, 0, dug - (float)i)));
        draw_molehill(stage, at, 1);
    }
}

const LastingStyle BURROW = {.draw[PASS_GROUND] = draw_burrow};

static void draw_rim_of_pit(Moment *moment)
{
    enum { HILLS = 14 };
    float opacity = ramp(1, 0.6F, moment->life);
    for (int i = 0; i < HILLS; i++)
        draw_molehill(moment->stage,
                      stage_round(moment->stage, moment->at, moment->effect->radius + 0.45F,
                                  (float)i / HILLS),
                      opacity);
}

static void draw_clods(Moment *moment)
{
    float radius = moment->effect->radius;
    stage_glow(moment->stage, moment->at, radius + 0.8F,
               colour_faded(0xB08CFF70, ramp(0.5F, 0, moment->life)));
    BURST(moment, moment->life * 1.2F, .count = 14, .from = 0.6F * radius, .to = radius + 0.8F,
          .rise = 1, .size = 0.7F, .colour = 0xE0A8865A, .soft = true);
    BURST(moment, moment->life * 1.6F, .count = 34, .from = 0.4F * radius, .to = radius + 1.1F,
          .rise = 2.4F, .size = 0.14F, .colour = SOIL);
}

const EffectStyle PIT_EFFECT = {.seconds = 1.7F,
                                .draw = {[PASS_GROUND] = draw_rim_of_pit, [PASS_AIR] = draw_clods},
                                .shakes = true};

static void draw_yarn(Stage *stage, vec2s at, float opacity)
{
    stage_speck(stage, VEC2(at.x, at.y + 1), 0.1F, colour_faded(COLOUR_WINE, opacity));
    stage_speck(stage, at, 0.075F, colour_faded(YARN, opacity));
}

/* A noose closes round the army, and its thread is drawn tight from where the army now goes. */
static void draw_tug(Moment *moment)
{
    enum { BEADS = 70 };
    Stage *stage = moment->stage;
    float slack = ramp(0.45F, 0, moment->life);
    float opacity = ramp(1, 0.7F, moment->life);
    vec2s waist = stage_offset(stage, moment->at, 0, -0.3F);
    vec2s spindle = stage_offset(stage, stage_vertex(stage, moment->effect->to), 0, -2);
    for (int i = 0; i < BEADS; i++) {
        float along = (float)i / BEADS;
        float sag = sinf(GLM_PIf * along) * (0.2F + slack * sinf(14 * along));
        draw_yarn(stage, stage_offset(stage, glms_vec2_lerp(waist, spindle, along), 0, sag),
                  opacity);
        draw_yarn(stage, stage_round(stage, waist, 0.8F + slack, along), opacity);
    }
    Picture ball =
        vector_picture(stage->canvas, rect_around(VEC2(0, 0), 1.1F, 1.1F), stage->unit,
                       "<circle r='.45' fill='#%06x' stroke='#6e1e1e' stroke-width='.06'/>"
                       "<path d='M-.4-.15Q0-.1 .25 .35M-.28-.33Q.15-.25 .39 .18M-.05-.43Q.3-.35 "
                       ".43-.05M-.4 .12L-.12-.02M-.28 .32L.06 .12' "
                       "fill='none' stroke='#ffb8a0' stroke-width='.045'/>",
                       colour_rgb(YARN));
    canvas_put(stage->canvas, ball, spindle, opacity);
}

const EffectStyle TUG_EFFECT = {.seconds = 1.6F, .draw[PASS_AIR] = draw_tug};

static void draw_sheaves(const Working *working, int vertex)
{
    enum { SHEAVES = 12 };
    static const char EARS[] = "M0-.45L0-.85M-.12-.42L-.3-.76M.12-.42L.3-.76";
    Stage *stage = working->stage;
    vec2s centre = stage_vertex(stage, vertex);
    float radius = vertex_radius(working->sim, vertex) + 0.45F;
    stage_glow(stage, centre, radius + 0.9F, colour_faded(0xA0FFD65C, working->presence));
    Picture sheaf = vector_picture(stage->canvas, (Rect){-0.5F, -1.05F, 1, 1.2F}, stage->unit,
                                   "<path d='M-.18 .04L-.06-.25L-.16-.48L.16-.48L.06-.25L.18 .04z' "
                                   "fill='#e0a232' stroke='#6d4126' stroke-width='.04'/>"
                                   "<path d='%s' stroke='#6d4126' stroke-width='.22'/><path d='%s' "
                                   "stroke='#ffe07a' stroke-width='.15'/>"
                                   "<path d='M-.09-.24H.09' stroke='#cf3a2c' stroke-width='.08'/>",
                                   EARS, EARS);
    for (int i = 0; i < SHEAVES; i++)
        canvas_put(stage->canvas, sheaf, stage_round(stage, centre, radius, (float)i / SHEAVES),
                   working->presence);
}

const LastingStyle RIPE_GRAIN = {.draw_at_each_place[PASS_GROUND] = draw_sheaves};

static void draw_grain(Moment *moment)
{
    BURST(moment, moment->life, .count = 16, .from = moment->effect->radius + 0.4F, .to = 0.1F,
          .rise = 1.5F, .size = 0.075F, .colour = GRAIN);
}

const EffectStyle GRAIN_EFFECT = {.seconds = 0.95F, .draw[PASS_AIR] = draw_grain};

static void draw_stitches(Moment *moment)
{
    enum { STITCHES = 14 };
    Stage *stage = moment->stage;
    Picture cross = vector_picture(
        stage->canvas, rect_around(VEC2(0, 0), 0.5F, 0.5F), stage->unit,
        "<path d='M-.14-.12L.14 .12M.14-.12L-.14 .12' stroke='#f3e8cf' stroke-width='.15'/>"
        "<path d='M-.14-.12L.14 .12M.14-.12L-.14 .12' stroke='#%06x' stroke-width='.08'/>",
        colour_rgb(YARN));
    for (int i = 0; i < STITCHES && (float)i < 2.5F * moment->life * STITCHES; i++)
        canvas_put(
            stage->canvas, cross,
            stage_round(stage, moment->at, moment->effect->radius + 0.4F, (float)i / STITCHES),
            ramp(1, 0.7F, moment->life));
}

const EffectStyle STITCHES_EFFECT = {.seconds = 1.6F, .draw[PASS_GROUND] = draw_stitches};
