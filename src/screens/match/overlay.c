#include "screens/match/overlay.h"

#include "base/language.h"
#include "gfx/shading.h"
#include "screens/match/cursor.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { MOST_POINTING_LINES = 12 };

typedef struct {
    Phrase text;
    Colour colour;
} PlanVerdict;

static PlanVerdict verdict(Colour colour, Phrase text)
{
    return (PlanVerdict){.text = text, .colour = colour};
}

static PlanVerdict verdict_on_sending(Forecast forecast)
{
    Phrase sent = short_amount(forecast.sent);
    Phrase amount = short_amount(forecast.amount);
    switch (forecast.prospect) {
    case PROSPECT_TAKES:
        return verdict(COLOUR_GOOD,
                       phrase(tr("Send %s: takes it with %s"), sent.text, amount.text));
    case PROSPECT_REINFORCES:
        return verdict(COLOUR_LINEN,
                       phrase(tr("Send %s: it will hold %s"), sent.text, amount.text));
    case PROSPECT_SHORT:
        return verdict(COLOUR_BAD, phrase(tr("Send %s: %s short"), sent.text, amount.text));
    case PROSPECT_STOPPED:
        return verdict(COLOUR_BAD, phrase(tr("Send %s: stopped on the way"), sent.text));
    case PROSPECT_HALTED:
        return verdict(COLOUR_BAD,
                       phrase(tr("Send %s: the way will close before them"), sent.text));
    case PROSPECT_UNKNOWN:
        break;
    }
    return verdict(COLOUR_LINEN, phrase(tr("Send %s: arrives in %s"), sent.text,
                                        words_for_time(forecast.ticks).text));
}

static PlanVerdict verdict_on_plan(const OrderInput *input, const OrderPreview *preview)
{
    Order first = input->plan.items[0];
    if (preview->refusal != ACCEPTED)
        return verdict(COLOUR_BAD, words_for_refusal(input->match->sim, first, preview->refusal));
    if (input->aim == AIM_SUPPLY)
        return verdict(COLOUR_GOLD, phrase("%s", tr("Send new warriors here from now on")));
    if (input->aim == AIM_SEND)
        return verdict_on_sending(preview->forecast);
    const SpellPresentation *spell = spell_presentation(first.spell);
    return verdict(spell->forecast_colour,
                   spell->forecast(tr(spell->title), short_amount(preview->kills).text));
}

void overlay_draw_verdict(Ui *ui, const Scene *scene, const OrderInput *input,
                          const OrderPreview *preview)
{
    Rect box = scene_vertex_box(scene, input->match->sim, input->pointed);
    PlanVerdict said = verdict_on_plan(input, preview);
    const char *text = said.text.text;
    Rect place = ui_caption_box(ui, VEC2(rect_centre(box).x, box.y - 16), text, CAPTION_SIZE);
    place = labels_dodge(&scene->labels, scene->stage.level, place);
    ui_caption(ui, rect_centre(place), text, CAPTION_SIZE, said.colour);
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
        shading_vignette(ui->canvas, 0xD07A36E0);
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
