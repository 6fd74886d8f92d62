#include "screens/match/notification_card.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hud/top_bar.h"
#include "screens/match/card_placement.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { GAP = 8, PADDING = 12, ICON = 20, CLOSE = 24, NOTE_HEIGHT = 22, BAR_HEIGHT = 3 };
enum { MOST_TEXT_HEIGHT = 280 };
enum { FIRST_LOOK_TICKS = 5 * TICKS_PER_SECOND }; /* No introduction covers the opening view. */

#define LEAST_SECONDS 3.0F
#define LETTERS_A_SECOND 16.0F
#define PROSE PLAIN(16, COLOUR_LINEN, ALIGN_LEFT)

static Phrase text_of(const Level *level, Notification notification)
{
    if (notification.trigger == NO_TRIGGER)
        return feature_rule(notification.feature);
    return phrase("%s", tr_story(level->triggers.items[notification.trigger].text));
}

static Rect text_room(Rect card)
{
    return (Rect){card.x + PADDING, card.y + GAP + NOTE_HEIGHT, card.w - 2 * PADDING,
                  MOST_TEXT_HEIGHT};
}

static Rect roomiest_card(const Ui *ui, const Scene *scene, const Sim *sim, const char *text)
{
    static const float WIDTHS[] = {440, 600, 340, 740, 960, 270};
    Canvas *canvas = ui->canvas;
    CardPlace best = {.cost = INFINITY};
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        Rect card = {(canvas->bounds.w - WIDTHS[i]) / 2, TOP_BAR_HEIGHT + GAP, WIDTHS[i], 0};
        card.h = text_paragraph_height(canvas, text_room(card), text, PROSE) + NOTE_HEIGHT + GAP +
                 PADDING + BAR_HEIGHT;
        CardPlace place = place_card(ui, scene, sim, card);
        best = place.cost < best.cost ? place : best;
    }
    return best.box;
}

static bool hides_a_place(const Stage *stage, Rect card)
{
    for (int v = 0; v < stage->level->vertices.count; v++)
        if (rect_holds(card, stage_vertex(stage, v)))
            return true;
    return false;
}

/* A place under the card can still be pressed. */
static void draw_card(Ui *ui, Notifications *notifications, const Stage *stage, const char *text,
                      float share_left)
{
    Rect card = notifications->card;
    Notification notification = notifications->waiting.items[0];
    bool is_story = notification.trigger != NO_TRIGGER;
    Rect words = text_room(card);
    panel_draw(ui->canvas, card);
    Rect heading = {words.x, words.y - NOTE_HEIGHT, words.w - CLOSE, NOTE_HEIGHT};
    vector_icon(ui->canvas, is_story ? "book" : feature_page(notification.feature).icon,
                rect_centre(rect_cut_left(&heading, ICON)), ICON, COLOUR_WHITE);
    rect_cut_left(&heading, GAP);
    const char *note = !is_story ? tr(feature_page(notification.feature).title)
                       : notifications_pace(notifications) < 1 ? tr("Time slows while you read")
                                                               : tr("A message");
    text_draw_line(ui->canvas, heading, note, BOLD(15, COLOUR_GOLD, ALIGN_LEFT));
    text_draw_paragraph(ui->canvas, words, text, PROSE);
    canvas_fill(
        ui->canvas,
        (Rect){words.x, card.y + card.h - GAP - BAR_HEIGHT, words.w * share_left, BAR_HEIGHT},
        COLOUR_THREAD);
    float side = ui_target(ui, CLOSE);
    Rect close = {card.x + card.w - GAP - side, words.y - side, side, side};
    ui_cover(ui, hides_a_place(stage, card) ? close : card);
    if (ui_button(ui, close, (Button){.icon = "close", .tip = tr("Close")}))
        notifications_dismiss(notifications);
}

void notification_card_frame(Ui *ui, Notifications *notifications, const Scene *scene,
                             float seconds, bool aiming)
{
    const Sim *sim = notifications->sim;
    if (notifications->waiting.count == 0)
        return;
    if (notifications->waiting.items[0].trigger == NO_TRIGGER && sim->tick < FIRST_LOOK_TICKS)
        return;
    Phrase text = text_of(sim->level, notifications->waiting.items[0]);
    Rect window = ui->canvas->bounds;
    if (notifications->seconds == 0)
        notifications->acted = false;
    if (notifications->seconds == 0 || !rect_equals(window, notifications->window))
        notifications->card = roomiest_card(ui, scene, sim, text.text);
    notifications->window = window;
    notifications->seconds += seconds;
    float share =
        notifications->seconds / (LEAST_SECONDS + (float)strlen(text.text) / LETTERS_A_SECOND);
    if (share >= 1)
        notifications_dismiss(notifications);
    else if (!aiming || !ui_points_at(ui, notifications->card))
        draw_card(ui, notifications, &scene->stage, text.text, 1 - share);
}
