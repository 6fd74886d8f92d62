#include "base/language.h"
#include "gfx/shading.h"
#include "screens/hud/map_tooltips.h"
#include "screens/match/match_screen_state.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

/* What is drawn over the map to explain the order being given, and the dangers out of view. */

enum { MOST_POINTING_LINES = 12, VERDICT_SIZE = 17, HINT_SIZE = 15, PROMPT_RISE = 46 };

#define SPELL_COLOUR 0xFFDCC2FFU

typedef struct {
    Phrase text;
    Colour colour;
} Verdict;

static Verdict verdict_on_sending(Forecast forecast)
{
    Phrase sent = short_amount(forecast.sent);
    Phrase amount = short_amount(forecast.amount);
    switch (forecast.prospect) {
    case PROSPECT_TAKES:
        return (Verdict){phrase(tr("Send %s: takes it with %s"), sent.text, amount.text),
                         COLOUR_GOOD};
    case PROSPECT_REINFORCES:
        return (Verdict){phrase(tr("Send %s: it will hold %s"), sent.text, amount.text),
                         COLOUR_LINEN};
    case PROSPECT_SHORT:
        return (Verdict){phrase(tr("Send %s: %s short"), sent.text, amount.text), COLOUR_BAD};
    case PROSPECT_STOPPED:
        return (Verdict){phrase(tr("Send %s: stopped on the way"), sent.text), COLOUR_BAD};
    case PROSPECT_HALTED:
        return (Verdict){phrase(tr("Send %s: the way will close before them"), sent.text),
                         COLOUR_BAD};
    default:
        return (Verdict){
            phrase(tr("Send %s: arrives in %s"), sent.text, words_for_time(forecast.ticks).text),
            COLOUR_LINEN};
    }
}

static Verdict verdict_on_plan(MatchScreen *self)
{
    const OrderInput *order_input = &self->order_input;
    Outlook *outlook = &self->outlook;
    Order first = order_input->plan.items[0];
    if (outlook->refusal != ACCEPTED)
        return (Verdict){words_for_refusal(self->sim, first, outlook->refusal), COLOUR_BAD};
    if (order_input->aim == AIM_SUPPLY)
        return (Verdict){phrase("%s", tr("Send new warriors here from now on")), COLOUR_GOLD};
    if (order_input->aim == AIM_SEND)
        return verdict_on_sending(outlook->forecast);
    if (first.spell == SPELL_FROST)
        return (Verdict){phrase("%s", tr("Frost: stops this place and its neighbours")),
                         COLOUR_MANA};
    Phrase killed = short_amount(forecast_kills(&outlook->forecaster, self->sim, first));
    const char *title = tr(SPELL_WORDS[first.spell].title);
    return (Verdict){first.spell == SPELL_TAKEOVER
                         ? phrase(tr("%s: kills %s, and the rest are yours"), title, killed.text)
                         : phrase(tr("%s: kills %s"), title, killed.text),
                     SPELL_COLOUR};
}

static void explain_pointed(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    const OrderInput *order_input = &self->order_input;
    int vertex = order_input->pointed;
    Rect box = scene_vertex_box(self->scene, self->sim, vertex);
    if (order_input->by_keyboard)
        cursor_draw(ui->canvas, box);
    if (order_input->plan.count > 0) {
        Verdict verdict = verdict_on_plan(self);
        const char *text = verdict.text.text;
        Rect place = ui_caption_box(ui, VEC2(rect_centre(box).x, box.y - 16), text, VERDICT_SIZE);
        place = labels_dodge(&self->scene->labels, self->sim->level, place);
        ui_caption(ui, rect_centre(place), text, VERDICT_SIZE, verdict.colour);
    } else if (order_input->selection.count == 0 && !self->map.dragging) {
        vertex_tooltip(ui, self->scene, self->sim, vertex, self->player);
    }
}

static void draw_loose_drag(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    const OrderInput *order_input = &self->order_input;
    Stage *stage = &self->scene->stage;
    int64_t sent = 0;
    for (int i = 0; i < order_input->selection.count; i++) {
        int from = order_input->selection.items[i];
        sent += order_army_size(self->sim->vertices[from].garrison, order_input->percent);
        if (i < MOST_POINTING_LINES)
            marks_draw_pointing(stage, stage_vertex(stage, from), ui->pointer,
                                order_input->aim == AIM_SUPPLY ? COLOUR_GOLD : COLOUR_WHITE);
    }
    if (order_input->aim == AIM_SEND && order_input->selection.count > 0)
        badge_draw(ui->canvas, VEC2(ui->pointer.x, ui->pointer.y - 26),
                   arms_of(self->sim->level, self->player), sent, 0.9F);
}

static void point_at_unseen_danger(MatchScreen *self, int vertex)
{
    Ui *ui = &self->game->ui;
    vec2s at = stage_vertex(&self->scene->stage, vertex);
    if (rect_holds(ui->canvas->bounds, at))
        return;
    Rect marker = rect_kept_in(rect_around(at, 32, 32), rect_inset(ui->canvas->bounds, 26, 104));
    vec2s centre = rect_centre(marker);
    vec2s way = glms_vec2_normalize(glms_vec2_sub(at, centre));
    arrowhead_draw(ui->canvas, glms_vec2_muladds(way, 24, centre), way, 22, COLOUR_ALARM);
    alarm_draw(ui->canvas, centre, 1.35F);
    if (ui_button_interact(ui, marker, (Button){.tip = tr("A place is about to fall")}).clicked)
        viewport_look_at(&self->scene->viewport,
                         xy_of(self->sim->level->vertices.items[vertex].at));
}

static void caption_near(MatchScreen *self, vec2s centre, const char *text, float size,
                         Colour colour)
{
    Ui *ui = &self->game->ui;
    Rect box = room_while_still(self, ui_caption_box(ui, centre, text, size));
    ui_caption(ui, rect_centre(box), text, size, colour);
}

static void prompt_for_target(MatchScreen *self)
{
    const OrderInput *order_input = &self->order_input;
    Rect window = self->game->ui.canvas->bounds;
    vec2s centre = VEC2(window.w / 2, window.h - TOOLBAR_HEIGHT - PROMPT_RISE);
    if (order_input->aim == AIM_SPELL && order_input->pointed == NO_VERTEX)
        caption_near(
            self, centre,
            phrase(tr("Choose where %s strikes"), tr(SPELL_WORDS[order_input->spell].god)).text,
            VERDICT_SIZE, SPELL_COLOUR);
    if (order_input->aim == AIM_SUPPLY && order_input->plan.count == 0)
        caption_near(self, centre, tr("Choose where the new warriors should go"), VERDICT_SIZE,
                     COLOUR_GOLD);
}

static void say_time_is_stopped(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    Phrase hint = phrase(self->player != NO_TRIBE ? tr("Time is stopped: give orders, then %s")
                                                  : tr("Time is stopped until you press %s"),
                         ui_key_name(ui, KEY_HALT).text);
    caption_near(self, VEC2(ui->canvas->bounds.w, TOP_BAR_HEIGHT + HINT_SIZE), hint.text, HINT_SIZE,
                 COLOUR_MANA);
}

void overlay_captions(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    Toast *toast = &self->game->toast;
    if (ui_device(ui) == DEVICE_PAD && !ui->steering.on && self->player != NO_TRIBE && !self->over)
        cursor_draw_prompts(self);
    if (toast->news_seconds <= 0)
        prompt_for_target(self);
    else if (!toast->news_placed)
        toast_place_news(toast, room_near(self, toast_news_box(toast, ui)).box);
    if (self->halted && !self->over)
        say_time_is_stopped(self);
}

void overlay_frame(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    const OrderInput *order_input = &self->order_input;
    if (order_input->aim == AIM_SPELL)
        shading_vignette(ui->canvas, 0xD07A36E0);

    if (self->gesture.kind == GESTURE_BOX)
        selection_box_draw(
            ui->canvas,
            rect_between(stage_point(&self->scene->stage, self->gesture.start), ui->pointer));
    else if (order_input->pointed != NO_VERTEX)
        explain_pointed(self);
    else if (self->gesture.kind == GESTURE_DRAG)
        draw_loose_drag(self);
    else if (!self->map.dragging)
        sight_tooltip(ui, self->scene, self->sim);

    for (int v = 0; v < self->sim->level->vertices.count; v++)
        if (self->scene->marks.vertices[v] & MARK_DOOMED)
            point_at_unseen_danger(self, v);
}
