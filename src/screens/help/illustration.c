#include "screens/help/illustration.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "match/forecast.h"
#include "match/pacer.h"
#include "screens/hud/hand.h"
#include "screens/hud/objective_panel.h"
#include "screens/hud/top_bar.h"
#include "ui/prompt.h"
#include "view/presentation/spells.h"
#include "view/scene.h"

enum { CAPTION_HEIGHT = 40, PANEL_GAP = 10, RIPPLE_TICKS = 7, FADE_TICKS = 5 };

#define FRAME_SECONDS (1.0F / 30)

struct Illustration {
    Demo demo;
    Scene *scene;
    Forecaster forecaster;
    Pacer pacer;
    int loop_ticks;
    bool is_close_up;
};

static bool shows_stores(const DemoScript *script)
{
    return script->honey > 0 || script->mana > 0;
}

Illustration *illustration_create(Canvas *canvas, const DemoScript *script)
{
    Illustration *illustration = NEW(Illustration);
    illustration->demo = demo_create(script);
    illustration->scene = scene_create(canvas, illustration->demo.level);
    bool needs_sky = shows_stores(script) || script->clauses[0].kind == CREATURE_DRAGON;
    illustration->scene->viewport.margins.top = needs_sky ? TOP_BAR_HEIGHT / 2 : 0;
    illustration->scene->waits_for_land = false;
    illustration->forecaster = forecaster_create(illustration->demo.level);
    illustration->pacer.speed = NORMAL_SPEED;
    return illustration;
}

Illustration *illustration_create_close_up(Canvas *canvas, const DemoScript *script, int place)
{
    Illustration *illustration = illustration_create(canvas, script);
    Viewport *viewport = &illustration->scene->viewport;
    vec2s at = xy_of(script->places[place].at);
    float between = (at.x + rect_centre(viewport->vertices).x) / 2;
    viewport->vertices = (Rect){.x = between, .y = at.y};
    viewport->margins = (Margins){.bottom = -BADGE_ROOM};
    illustration->scene->hides_labels = illustration->is_close_up = true;
    return illustration;
}

void illustration_free(Illustration *illustration)
{
    if (!illustration)
        return;
    forecaster_free(&illustration->forecaster);
    scene_free(illustration->scene);
    demo_free(&illustration->demo);
    free(illustration);
}

static void lay_trail(Illustration *illustration, int from, int to, unsigned trail)
{
    if (to != NO_VERTEX)
        highlights_lay_trail(&illustration->scene->highlights, illustration->demo.sim, from, to,
                             trail);
}

static void set_highlights(Illustration *illustration)
{
    const Demo *demo = &illustration->demo;
    Highlights *highlights = &illustration->scene->highlights;
    bool doomed[DEMO_MOST_PLACES];
    Order cast = demo->cue->order;
    bool aiming = demo->cue->kind == CUE_POINT && cast.kind == ORDER_CAST;
    forecast_losses(&illustration->forecaster, demo->sim, DEMO_YOU, doomed);
    memset(highlights->links, 0, 2 * (size_t)demo->level->edges.count);
    for (int v = 0; v < demo->level->vertices.count; v++) {
        const Vertex *vertex = &demo->sim->vertices[v];
        cast.to = (int16_t)v;
        bool is_target = aiming && sim_check_aim(demo->sim, cast) == ACCEPTED;
        highlights->vertices[v] =
            (uint8_t)((demo->selected[v] ? HIGHLIGHT_SELECTED | HIGHLIGHT_SUNLIT : 0) |
                      (v == demo_pointed(demo) ? HIGHLIGHT_POINTED : 0) |
                      (is_target ? HIGHLIGHT_SPELL_TARGET : 0) |
                      (vertex->owner == DEMO_ALLY ? HIGHLIGHT_ALLIED : 0) |
                      (doomed[v] ? HIGHLIGHT_DOOMED : 0));
        lay_trail(illustration, v, demo->selected[v] ? demo_pointed(demo) : NO_VERTEX, TRAIL_ORDER);
        lay_trail(illustration, v, vertex->supply_to, TRAIL_SUPPLY);
    }
}

static void play(Illustration *illustration, float seconds)
{
    Demo *demo = &illustration->demo;
    for (int due = pacer_advance(&illustration->pacer, seconds); due > 0; due--) {
        demo_step(demo);
        scene_observe(illustration->scene, demo->sim, &demo->events);
        illustration->loop_ticks++;
        if (demo_has_ended(demo)) {
            demo_rewind(demo);
            illustration->loop_ticks = 0;
        }
        if (!illustration->is_close_up)
            set_highlights(illustration);
    }
    scene_advance(illustration->scene, seconds, !demo->cue->halts);
}

static Key key_shown(const Demo *demo)
{
    if (demo->cue->order.kind == ORDER_CAST)
        return spell_key(sim_spells(demo->sim, DEMO_YOU), demo->cue->order.spell);
    return demo->cue->order.kind == ORDER_UPGRADE ? KEY_UPGRADE : demo->cue->key;
}

static void draw_hand(Ui *ui, const Demo *demo, vec2s tip, float ticks)
{
    const Cue *cue = demo->cue;
    if (cue->kind == CUE_SELECT || cue->kind == CUE_COMMAND)
        hand_draw_click(ui->canvas, tip, ticks / RIPPLE_TICKS);
    hand_draw(ui->canvas, tip, cue->button);
    if (key_shown(demo))
        ui_prompt(ui, VEC2(tip.x + 46, tip.y - 12), key_shown(demo));
}

static void draw_gesture(Illustration *illustration, Ui *ui)
{
    const Demo *demo = &illustration->demo;
    Stage *stage = &illustration->scene->stage;
    float ticks = (float)demo->cue_ticks + illustration->pacer.fraction;
    vec2s from = stage_point(stage, demo->hand_from);
    vec2s tip = glms_vec2_lerp(from, stage_point(stage, demo->hand_to),
                               glm_smoothstep(0, DEMO_GLIDE_TICKS, ticks));
    if (demo->cue->kind == CUE_BOX)
        selection_box_draw(ui->canvas, rect_between(from, tip));
    if (demo->cue->kind == CUE_DRAG && demo_pointed(demo) == NO_VERTEX)
        highlights_draw_pointing(stage, from, tip,
                                 demo->cue->button == MOUSE_RIGHT ? COLOUR_GOLD : COLOUR_WHITE);
    if (demo->cue->kind != CUE_WATCH && demo->cue->kind != CUE_ORDER)
        draw_hand(ui, demo, tip, ticks);
}

/* The panels have an interface of their own, which the player's pointer does not reach. */
static void draw_panels(Canvas *canvas, const Demo *demo)
{
    const Input none = {.pointer_present = false};
    Ui untouched = {.canvas = canvas, .input = &none};
    bool stores = shows_stores(demo->script);
    if (stores)
        top_bar_both_stores(&untouched, demo->sim, DEMO_YOU);
    if (demo->level->objectives.count + demo->level->race.count > 0)
        objective_panel_frame(&untouched, demo->sim, DEMO_YOU, stores ? TOP_BAR_HEIGHT : PANEL_GAP);
    ui_free(&untouched);
}

/* The picture fades out and in, to hide the jump from the script's end to its start. */
static float darkness(const Illustration *illustration)
{
    const Demo *demo = &illustration->demo;
    float fraction = illustration->pacer.fraction;
    float ticks = demo->cue[1].kind == CUE_END
                      ? (float)(demo->cue->ticks - demo->cue_ticks) - fraction
                      : (float)illustration->loop_ticks + fraction;
    return 1 - ticks / FADE_TICKS;
}

void illustration_frame(Illustration *illustration, Ui *ui, Rect box)
{
    Canvas *canvas = ui->canvas;
    const Demo *demo = &illustration->demo;
    Rect caption = rect_cut_bottom(&box, illustration->is_close_up ? 0 : CAPTION_HEIGHT);
    bool watched = !ui->input->unfocused && !(illustration->is_close_up && canvas->reduced_motion);
    canvas_enter_inset(canvas, box);
    play(illustration, watched ? ui->delta : 0);
    scene_draw(illustration->scene, demo->sim, demo->cue->halts ? 0 : illustration->pacer.fraction);
    if (!illustration->is_close_up) {
        draw_gesture(illustration, ui);
        draw_panels(canvas, demo);
    }
    canvas_leave_inset(canvas);
    if (watched) {
        canvas_fill(canvas, box, colour_faded(COLOUR_INK, darkness(illustration)));
        ui_wake_in(ui, FRAME_SECONDS);
    }
    if (illustration->is_close_up)
        return;
    canvas_fill(canvas, caption, COLOUR_INK);
    text_draw_centred(canvas, rect_inset(caption, PANEL_GAP, 0), tr(demo->caption),
                      BOLD(canvas->compact ? 14 : 17, COLOUR_LINEN, ALIGN_CENTRE));
}
