/* The spells of the thunderer and of the god of the air. */

#include "gfx/vector.h"
#include "view/effects/lasting_art.h"
#include "view/features/auras.h"
#include "view/features/whereabouts.h"

#define VALOUR 0xFFFFD23CU
#define RAIN 0xFFB8D4F8U

void draw_courage(const SeenArmy *seen, EffectPass pass)
{
    enum { SPARKS = 9 };
    Stage *stage = seen->stage;
    float length = column_length(seen);
    for (int i = 0; i < SPARKS; i++) {
        vec2s at = point_in_column(seen, length * (float)i / SPARKS,
                                   pass == PASS_AIR ? 0.3F * (float)(i % 3 - 1) : 0);
        float life = stage_loop_share(stage, 1.3F, 0.37F * (float)i);
        if (pass == PASS_GROUND) {
            stage_glow(stage, at, 1, 0xB0FFB020);
        } else if (pass == PASS_AIR) {
            Picture spark = vector_picture(
                stage->canvas, rect_around(VEC2(0, 0), 0.5F, 0.6F), stage->unit,
                "<path d='M0-.24L.05-.05L.18 0L.05 .05L0 .24L-.05 .05L-.18 0L-.05-.05z' "
                "fill='#fff2a0' stroke='#c8641c' stroke-width='.025'/>");
            canvas_put(stage->canvas, spark, stage_offset(stage, at, 0, -0.4F - 0.8F * life),
                       ramp(1, 0.6F, life));
        }
    }
}

static void draw_shout(Moment *moment)
{
    enum { WAVES = 3 };
    for (int wave = 0; wave < WAVES; wave++) {
        float life = 1.6F * moment->life - 0.3F * (float)wave;
        if (life > 0 && life < 1)
            draw_bead_ring(moment->stage, moment->at, 0.5F + 2.3F * glm_ease_quad_out(life), 0.11F,
                           colour_faded(VALOUR, ramp(1, 0.5F, life)));
    }
}

const EffectStyle SHOUT_EFFECT = {.seconds = 1.2F, .draw[PASS_AIR] = draw_shout};

/* Every road that the storm strikes crackles, so that no one marches into it unwarned. */
static void draw_storm_shadow(const Working *working)
{
    enum { SPARKS = 14 };
    Stage *stage = working->stage;
    int place = working->casting->to;
    stage_glow(stage, stage_vertex(stage, place), 3,
               colour_faded(0xA0101430,
                            working->gathered * (working->gathered < 1 ? 1 : working->presence)));
    FOR_EACH_LINK (link, stage->level, place) {
        for (int i = 2; i < SPARKS - 1; i++) {
            float shine = 0.5F + 0.5F * stage_loop_share(stage, 1.2F, 1 - 0.15F * (float)(i % 6));
            vec2s at =
                point_on_road(stage, place, link->to, (float)i / SPARKS, i % 2 ? 0.12F : -0.12F);
            stage_glow(stage, at, 0.75F, colour_faded(0x901C2458, working->presence));
            stage_speck(stage, at, 0.08F, colour_faded(RAIN, shine * working->presence));
        }
    }
}

static void draw_cloud(Stage *stage, vec2s at, float opacity)
{
    static const char BILLOWS[] =
        "M-1.3 .3A.45 .45 0 1 1-1.1-.5A.6 .6 0 0 1-.1-.7A.6 .6 0 0 1 .9-.5"
        "A.47 .47 0 1 1 1.3 .3A.4 .25 0 0 1 .6 .35A.4 .25 0 0 1 0 .35"
        "A.4 .25 0 0 1-.6 .35A.4 .25 0 0 1-1.3 .3z";
    Picture cloud =
        vector_picture(stage->canvas, (Rect){-2.1F, -1.3F, 4.2F, 2}, stage->unit,
                       "<path d='%s' fill='#262c44' stroke='#c8d4f0' stroke-width='.06'/>"
                       "<path d='%s' fill='#454e6c' transform='translate(0 -.14) scale(.74)'/>"
                       "<path d='%s' fill='#717c9c' transform='translate(0 -.26) scale(.44)'/>",
                       BILLOWS, BILLOWS, BILLOWS);
    /* A place that lies behind it must still show. */
    canvas_put(stage->canvas, cloud, at, 0.75F * opacity);
}

static void draw_storm_clouds(const Working *working)
{
    enum { DROPS = 36 };
    Stage *stage = working->stage;
    vec2s foot = stage_vertex(stage, working->casting->to);
    Random random = random_stream(0, DROPS);
    for (int i = 0; i < DROPS && working->presence > 0; i++) {
        float fallen = stage_loop_share(stage, 1.8F, random_between(&random, 0, 1));
        float across = random_between(&random, -2.2F, 2.6F) - 0.5F * fallen;
        Picture drop = vector_picture(
            stage->canvas, rect_around(VEC2(0, 0), 0.2F, 0.5F), stage->unit,
            "<path d='M.04-.2L-.04 .2' stroke='#%06x' stroke-width='.045'/>", colour_rgb(RAIN));
        canvas_put(
            stage->canvas, drop,
            stage_offset(stage, foot, across, (CLOUD_HEIGHT + 0.4F) * fallen - CLOUD_HEIGHT + 0.3F),
            working->presence);
    }
    bool gathering = working->gathered < 1;
    float apart = 1.3F + (stage->canvas->reduced_motion ? 0 : 2.5F * (1 - working->gathered));
    float opacity = gathering ? working->gathered : ramp(0, 0.5F, working->presence);
    for (int side = -1; side <= 1; side += 2)
        draw_cloud(
            stage,
            stage_offset(stage, foot, (float)side * apart, -CLOUD_HEIGHT + 0.15F * (float)side),
            opacity);
}

const LastingStyle STANDING_STORM = {
    .draw = {[PASS_GROUND] = draw_storm_shadow, [PASS_AIR] = draw_storm_clouds}};

static void draw_blast(Moment *moment)
{
    enum { GUSTS = 22 };
    Stage *stage = moment->stage;
    const Effect *effect = moment->effect;
    vec2s way = glms_vec2_normalize(glms_vec2_sub(stage_vertex(stage, effect->to), moment->at));
    for (int i = 0; i < GUSTS; i++) {
        float flown = 2 * moment->life - (float)i / GUSTS;
        float aside = random_between(&moment->random, -0.9F, 0.9F);
        float height = random_between(&moment->random, 0.1F, 1.1F);
        if (flown <= 0 || flown >= 1)
            continue;
        vec2s at = stage_offset(
            stage, point_on_road(stage, effect->from, effect->to, 0.85F * flown, aside), 0,
            -height);
        float opacity = ramp(0, 0.1F, flown) * ramp(1, 0.7F, flown);
        stage_glow(stage, at, 0.6F, colour_faded(0x80D8FFF4, opacity));
        gust_draw(stage, at, way, opacity);
        stage_speck(stage, stage_offset(stage, at, 0.2F * sinf(14 * flown), height / 2), 0.08F,
                    colour_faded(i % 2 ? 0xFFB4D45C : 0xFFE0A232, opacity));
    }
}

const EffectStyle BLAST_EFFECT = {.seconds = 1.8F, .draw[PASS_AIR] = draw_blast};

/* A funnel is a stack of coils, each wider than the one below. `coils` gives its height. */
static void draw_funnel(Stage *stage, vec2s foot, int coils, float turned, float opacity)
{
    const float rise = 0.34F;
    for (int coil = 0; coil < coils; coil++) {
        float half = 0.22F + 0.14F * (float)coil;
        float angle = 2 * GLM_PIf * turned + 0.8F * (float)coil;
        Picture picture = vector_picture(
            stage->canvas, rect_around(VEC2(0, 0), 2 * half + 0.3F, half + 0.3F), stage->unit,
            "<ellipse rx='%.2f' ry='%.2f' fill='#7cc4bc' fill-opacity='.55' stroke='#1f6166' "
            "stroke-width='.14'/>"
            "<ellipse rx='%.2f' ry='%.2f' fill='none' stroke='#f0fff8' stroke-width='.08'/>",
            half, 0.3F * half, half, 0.3F * half);
        vec2s at =
            stage_offset(stage, foot, 0.035F * (float)coil * sinf(angle), -rise * (float)coil);
        canvas_put(stage->canvas, picture, at, opacity);
        stage_speck(
            stage,
            stage_offset(stage, at, 1.2F * half * cosf(3 * angle), 0.4F * half * sinf(3 * angle)),
            0.08F, colour_faded(coil % 2 ? 0xFFB4D45C : 0xFF8A5A30, opacity));
    }
}

enum { SMALL_FUNNEL = 6, GREAT_FUNNEL = 11 };

static void draw_waiting_funnel(const Working *working, int vertex)
{
    Stage *stage = working->stage;
    draw_funnel(stage, stage_vertex(stage, vertex),
                2 + (int)(working->gathered * (SMALL_FUNNEL - 1)),
                stage_loop_share(stage, 1.5F, 0.3F * (float)vertex), 0.85F);
}

/* The great funnel reaches down from the sky as the others rise. */
static void draw_descending_funnel(const Working *working)
{
    Stage *stage = working->stage;
    float height = stage->canvas->reduced_motion ? 1 : 3.5F * (1 - working->gathered);
    draw_funnel(stage, stage_offset(stage, stage_vertex(stage, working->casting->to), 0, -height),
                GREAT_FUNNEL, stage_loop_share(stage, 1.5F, 0), 0.85F * working->gathered);
}

const LastingStyle GATHERING_FUNNELS = {.draw[PASS_AIR] = draw_descending_funnel,
                                        .draw_at_each_place[PASS_AIR] = draw_waiting_funnel};

static float spin_of(const Moment *moment)
{
    return moment->stage->canvas->reduced_motion ? 0 : 1.5F * moment->effect->age;
}

static void draw_lifting(Moment *moment)
{
    draw_funnel(moment->stage,
                stage_offset(moment->stage, moment->at, 0, -4 * glm_ease_quad_in(moment->life)),
                SMALL_FUNNEL, spin_of(moment), ramp(1, 0.4F, moment->life));
}

const EffectStyle LIFTING_EFFECT = {.seconds = 0.9F, .draw[PASS_AIR] = draw_lifting};

static void draw_touchdown(Moment *moment)
{
    float radius = moment->effect->radius;
    BURST(moment, moment->life * 1.2F, .count = 20, .from = 0.5F, .to = radius + 1.8F, .rise = 0.6F,
          .size = 0.8F, .colour = BATTLE_DUST, .soft = true);
    draw_funnel(moment->stage, moment->at, GREAT_FUNNEL, spin_of(moment),
                ramp(1, 0.4F, moment->life));
    BURST(moment, moment->life * 1.3F, .count = 30, .from = 0.3F, .to = radius + 1, .rise = 2.6F,
          .size = 0.11F, .colour = moment->effect->colour);
}

const EffectStyle TOUCHDOWN_EFFECT = {
    .seconds = 1.6F, .draw[PASS_AIR] = draw_touchdown, .shakes = true};
