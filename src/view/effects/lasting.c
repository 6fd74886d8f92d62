#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/assaults.h"
#include "view/columns.h"
#include "view/effects/lasting_art.h"
#include "view/faces.h"
#include "view/features/whereabouts.h"
#include "view/heraldry.h"
#include "view/highlights.h"
#include "view/presentation/spells.h"

enum { RISING_TICKS = 8, FADING_TICKS = 12, WARNING_SIGN = 52, WORKING_SIGN = 36 };
enum { FAR_UNIT = 30, FAR_WORKING_SIGN = 28 }; /* On a map seen from afar, signs are smaller. */

#define VIEW_MARGIN 5.0F

void draw_bead_ring(Stage *stage, vec2s centre, float radius, float bead, Colour colour)
{
    int beads = (int)(2.6F * radius / bead);
    for (int i = 0; i < beads; i++)
        stage_speck(stage, stage_round(stage, centre, radius, (float)i / (float)beads), bead,
                    colour);
}

vec2s point_on_road(const Stage *stage, int from, int to, float share, float aside)
{
    int edge = level_link(stage->level, from, to)->edge;
    RoadSpot spot = stage_road_spot(stage, edge, from, share * stage_road_length(stage, edge));
    return stage_road_point(stage, spot, aside);
}

vec2s point_in_column(const SeenArmy *seen, float behind, float aside)
{
    const Army *army = seen->army;
    float length = march_length(seen->stage, seen->sim, army->edge, army->from);
    float share = glm_clamp_zo(seen->head - behind / length);
    return stage_road_point(
        seen->stage, march_spot(seen->stage, seen->sim, army->edge, army->from, share), aside);
}

float column_length(const SeenArmy *seen)
{
    return fminf(0.6F + 0.17F * sqrtf((float)seen->army->size), 3);
}

static void draw_armies(Stage *stage, const Sim *sim, float fraction, EffectPass pass)
{
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        if ((army->courage == 0 && !sim_is_held(sim, army)) || !edge_shows(stage, army->edge))
            continue;
        SeenArmy seen = {
            .stage = stage,
            .sim = sim,
            .army = army,
            .head = share_seen_walked(army, assault_ticks(sim, army), sim->tick, fraction)};
        if (army->courage > 0)
            draw_courage(&seen, pass);
        if (sim_is_held(sim, army))
            draw_icebound(&seen, pass,
                          ramp(0, -FADING_TICKS, ticks_since(sim, army->held_until, fraction)));
    }
}

/* A ring in the caster's colour closes on the target, and reaches it as the spell lands. */
static void draw_closing_ring(const Working *working)
{
    const float widest = 2.6F;
    Stage *stage = working->stage;
    int target = working->casting->to;
    vec2s at = stage_vertex(stage, target);
    float to_go = stage->canvas->reduced_motion ? 0.3F : 1 - working->gathered;
    float radius = vertex_radius(working->sim, target) + 0.3F + widest * to_go;
    draw_bead_ring(stage, at, radius, 0.15F, colour_faded(COLOUR_INK, 0.7F));
    draw_bead_ring(stage, at, radius, 0.11F,
                   arms_of(stage->level, working->casting->tribe)->bright);
}

/* The sign is the spell's emblem with its caster's arms, and the seconds to what it does next. */
static void draw_sign(const Working *working)
{
    const Casting *casting = working->casting;
    const Sim *sim = working->sim;
    const SpellRule *rule = &SPELL_RULES[casting->spell];
    Stage *stage = working->stage;
    bool warns = sim_is_announced(sim, casting) || rule->action == ACTION_BURN;
    float side = (float)(warns                    ? WARNING_SIGN
                         : stage->unit < FAR_UNIT ? FAR_WORKING_SIGN
                                                  : WORKING_SIGN);
    vec2s at =
        rule->target == TARGET_ROAD
            ? stage_offset(stage, point_on_road(stage, casting->from, casting->to, 0.5F, 0), 0, -1)
            : stage_offset(stage, stage_vertex(stage, casting->to), 0,
                           -vertex_height(sim, casting->to) - 0.2F);
    at.y -= side / 2;
    /* Numbers rise from the middle of a place. */
    at.x -= warns || rule->target == TARGET_ROAD ? 0 : 1.2F * side;
    roundel_draw(stage->canvas, rect_around(at, side, side),
                 (Cutout){.name = SPELL_NAMES[casting->spell]});
    emblem_draw(stage->canvas, VEC2(at.x - 0.42F * side, at.y + 0.3F * side),
                arms_of(sim->level, casting->tribe), side / 110);
    vec2s clock = VEC2(at.x + 0.52F * side, at.y + 0.22F * side);
    float radius = roundf(0.3F * side) + 1;
    int32_t due = warns ? MIN(casting->next_strike, casting->ends) : casting->ends;
    vector_disc(stage->canvas, clock, radius + 1.5F, COLOUR_INK);
    vector_disc(stage->canvas, clock, radius, warns ? COLOUR_ALARM : COLOUR_PANEL);
    text_draw_at(stage->canvas, clock, phrase("%d", seconds_until(sim, due)).text,
                 BOLD(warns ? 24 : 14, COLOUR_WHITE, ALIGN_CENTRE));
}

static void draw_places(const Working *working, const LastingStyle *style, EffectPass pass)
{
    const Sim *sim = working->sim;
    const Casting *casting = working->casting;
    bool threatens = pass == PASS_GROUND && sim_is_announced(sim, casting);
    for (int v = 0; v < sim->level->vertices.count; v++) {
        if (!sim_casting_reaches(sim, casting, v) ||
            !stage_shows(working->stage, stage_vertex(working->stage, v), VIEW_MARGIN))
            continue;
        if (threatens && !sim_friends(sim, casting->tribe, sim->vertices[v].owner))
            highlights_draw_threat(working->stage, v, sim->vertices[v].level);
        if (style && style->draw_at_each_place[pass])
            style->draw_at_each_place[pass](working, v);
    }
}

static Working working_of(Stage *stage, const Sim *sim, const Casting *casting, float fraction)
{
    int32_t cast = casting->lands - sim_spell_delay(sim, casting->tribe, casting->spell);
    /* It starts part of the way up, so that a spell cast while time is stopped is seen at once. */
    float risen = ramp(-RISING_TICKS, RISING_TICKS, ticks_since(sim, casting->lands, fraction));
    float staying = ramp(0, -FADING_TICKS, ticks_since(sim, casting->ends, fraction));
    bool announced = sim_is_announced(sim, casting);
    return (Working){.stage = stage,
                     .sim = sim,
                     .casting = casting,
                     .fraction = fraction,
                     .gathered = announced ? share_between(sim, cast, casting->lands, fraction) : 1,
                     .presence = announced ? 0 : risen * staying};
}

void lasting_draw(Stage *stage, const Sim *sim, float fraction, EffectPass pass)
{
    draw_armies(stage, sim, fraction, pass);
    for (int i = 0; i < sim->castings.count && !sim->finished; i++) {
        Working working = working_of(stage, sim, &sim->castings.items[i], fraction);
        const LastingStyle *style = spell_presentation(working.casting->spell)->lasting;
        if (working.casting->to == NO_VERTEX)
            continue;
        draw_places(&working, style, pass);
        if (style && style->draw[pass])
            style->draw[pass](&working);
        if (pass == PASS_GROUND && sim_is_announced(sim, working.casting))
            draw_closing_ring(&working);
        if (pass == PASS_TEXT)
            draw_sign(&working);
    }
}
