#include "screens/match/overlay.h"

#include "base/language.h"
#include "gfx/shading.h"
#include "screens/match/cursor.h"
#include "screens/words/prospects.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/features/whereabouts.h"
#include "view/heraldry.h"
#include "view/presentation/spell_words.h"

enum { MOST_POINTING_LINES = 12, ASIDE_SIZE = 14 };

typedef struct {
    Phrase text;
    Colour colour;
} PlanVerdict;

static PlanVerdict verdict(Colour colour, Phrase text)
{
    return (PlanVerdict){.text = text, .colour = colour};
}

static Colour colour_of_prospect(Prospect prospect)
{
    if (prospect == PROSPECT_UNKNOWN || prospect == PROSPECT_REINFORCES)
        return COLOUR_LINEN;
    return prospect == PROSPECT_TAKES ? COLOUR_GOOD : COLOUR_BAD;
}

static PlanVerdict verdict_on_plan(const OrderInput *input, const OrderPreview *preview)
{
    Order first = input->plan.items[0];
    if (preview->refusal != ACCEPTED)
        return verdict(COLOUR_BAD, words_for_refusal(input->match->sim, first, preview->refusal));
    if (input->aim == AIM_SUPPLY)
        return verdict(COLOUR_GOLD, phrase("%s", tr("Send new warriors here from now on")));
    if (input->aim == AIM_SEND)
        return verdict(colour_of_prospect(preview->forecast.prospect),
                       words_for_forecast(preview->forecast));
    return verdict(COLOUR_SPELL_CAPTION, words_for_cast(first.spell, &preview->cast));
}

static void draw_march_battles(Ui *ui, const Scene *scene, const Sim *sim,
                               const Forecaster *forecaster)
{
    for (int i = 0; i < forecaster->battles.count; i++) {
        MarchBattle battle = forecaster->battles.items[i];
        Rect box = scene_vertex_box(scene, sim, battle.vertex);
        if (rect_holds(ui->canvas->bounds, rect_centre(box)))
            ui_caption(ui, rect_centre(box), words_for_march_battle(battle).text, ASIDE_SIZE,
                       battle.go_on > 0 ? COLOUR_GOOD : COLOUR_BAD);
    }
}

static void draw_detour(Ui *ui, const Scene *scene, const Sim *sim, int source)
{
    if (source == NO_VERTEX)
        return;
    vec2s at = rect_centre(scene_vertex_box(scene, sim, source));
    if (rect_holds(ui->canvas->bounds, at))
        ui_caption(ui, at, tr("These go the long way round"), ASIDE_SIZE, COLOUR_GOLD);
}

/* The caption has the sum, so a lone place needs no figure of its own. */
static void draw_changes(Ui *ui, const Scene *scene, const Sim *sim, const OrderPreview *preview)
{
    for (int v = 0; preview->cast.places > 1 && v < sim->level->vertices.count; v++) {
        int32_t change = preview->under_spell[v].change;
        vec2s at = rect_centre(scene_vertex_box(scene, sim, v));
        if (change != 0 && rect_holds(ui->canvas->bounds, at))
            ui_caption(ui, at, signed_amount(change).text, ASIDE_SIZE, COLOUR_SPELL_CAPTION);
    }
}

/* Returns the second line of the caption, which may be empty. */
static PlanVerdict aside_on_plan(const OrderInput *input, const OrderPreview *preview)
{
    const Sim *sim = input->match->sim;
    int player = input->seat->tribe;
    if (preview->refusal != ACCEPTED || input->aim == AIM_SUPPLY)
        return (PlanVerdict){0};
    if (input->aim == AIM_SEND)
        return verdict(COLOUR_GOLD, words_for_reward(sim, input->pointed, player));
    return verdict(sim_friends(sim, player, preview->cast.target.owner) ? COLOUR_GOOD : COLOUR_BAD,
                   words_for_cast_outcome(sim, input->plan.items[0], &preview->cast));
}

static vec2s above_pointed(const Scene *scene, const OrderInput *input)
{
    enum { OVER_PLACE = 16, OVER_ROAD = 84 };
    const Stage *stage = &scene->stage;
    if (input->pointed == NO_VERTEX) {
        vec2s at = stage_point(stage, edge_heart(stage, input->pointed_road).map);
        return VEC2(at.x, at.y - OVER_ROAD);
    }
    Rect box = scene_vertex_box(scene, input->match->sim, input->pointed);
    return VEC2(rect_centre(box).x, box.y - OVER_PLACE);
}

void overlay_draw_verdict(Ui *ui, const Scene *scene, const OrderInput *input,
                          const OrderPreview *preview)
{
    const Sim *sim = input->match->sim;
    if (input->aim == AIM_SEND && preview->refusal == ACCEPTED) {
        draw_march_battles(ui, scene, sim, &preview->forecaster);
        draw_detour(ui, scene, sim, preview->detour);
    }
    if (input->aim == AIM_SPELL && preview->refusal == ACCEPTED)
        draw_changes(ui, scene, sim, preview);
    PlanVerdict said = verdict_on_plan(input, preview);
    const char *text = said.text.text;
    Rect place = ui_caption_box(ui, above_pointed(scene, input), text, CAPTION_SIZE);
    place = labels_dodge(&scene->labels, scene->stage.level, place);
    PlanVerdict aside = aside_on_plan(input, preview);
    vec2s first = rect_centre(place);
    vec2s second = VEC2(first.x, place.y - ASIDE_SIZE);
    /* What follows from a spell is read after it. */
    if (input->aim == AIM_SPELL && aside.text.text[0]) {
        second.y = first.y + 2;
        first.y = place.y - ASIDE_SIZE;
    }
    ui_caption(ui, first, text, CAPTION_SIZE, said.colour);
    if (aside.text.text[0])
        ui_caption(ui, second, aside.text.text, ASIDE_SIZE, aside.colour);
}

static void draw_spell_aim(Ui *ui, Stage *stage, const OrderInput *input)
{
    shading_vignette(ui->canvas, 0xD07A36E0);
    if (input->cast.source == NO_VERTEX || SPELL_RULES[input->cast.spell].target == TARGET_ROAD)
        return;
    vec2s to = input->pointed == NO_VERTEX ? ui->pointer : stage_vertex(stage, input->pointed);
    highlights_draw_pointing(stage, stage_vertex(stage, input->cast.source), to,
                             COLOUR_SPELL_CAPTION);
}

static void draw_loose_drag(Ui *ui, Stage *stage, const OrderInput *input)
{
    int64_t sent = 0;
    for (int i = 0; i < input->selection.count; i++) {
        int from = input->selection.items[i];
        sent += order_army_size(input->match->sim->vertices[from].garrison, input->percent);
        if (i < MOST_POINTING_LINES)
            highlights_draw_pointing(stage, stage_vertex(stage, from), ui->pointer,
                                     input->aim == AIM_SUPPLY ? COLOUR_GOLD : COLOUR_WHITE);
    }
    if (input->aim == AIM_SEND && input->selection.count > 0)
        badge_draw(ui->canvas, VEC2(ui->pointer.x, ui->pointer.y - 26),
                   arms_of(stage->level, input->seat->tribe), sent, 0.9F);
}

void overlay_draw_gesture(Ui *ui, Scene *scene, const OrderInput *input,
                          const OrderGesture *gesture)
{
    if (input->aim == AIM_SPELL)
        draw_spell_aim(ui, &scene->stage, input);
    if (gesture->drag == DRAG_BOX)
        selection_box_draw(ui->canvas, order_gesture_box(gesture, ui, &scene->stage));
    else if (input->pointed != NO_VERTEX && input->by_cursor)
        cursor_draw(ui->canvas, scene_vertex_box(scene, input->match->sim, input->pointed));
    else if (input->pointed == NO_VERTEX && gesture->drag == DRAG_ORDER)
        draw_loose_drag(ui, &scene->stage, input);
}

static void point_at_unseen_danger(Ui *ui, Scene *scene, int vertex)
{
    vec2s at = stage_vertex(&scene->stage, vertex);
    if (rect_holds(ui->canvas->bounds, at))
        return;
    Rect marker = rect_kept_in(rect_around(at, 32, 32), rect_inset(ui->canvas->bounds, 26, 104));
    vec2s centre = rect_centre(marker);
    vec2s way = glms_vec2_normalize(glms_vec2_sub(at, centre));
    arrowhead_draw(ui->canvas, glms_vec2_muladds(way, 24, centre), way, 22, COLOUR_ALARM);
    alarm_draw(ui->canvas, centre, 1.35F);
    if (ui_button_interact(ui, marker, (Button){.tip = tr("A place is about to fall")}).clicked)
        viewport_look_at(&scene->viewport, xy_of(scene->stage.level->vertices.items[vertex].at));
}

void overlay_point_at_dangers(Ui *ui, Scene *scene, const bool *doomed)
{
    for (int v = 0; v < scene->stage.level->vertices.count; v++)
        if (doomed[v])
            point_at_unseen_danger(ui, scene, v);
}
