#include "screens/match/notification_card.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hud/top_bar.h"
#include "screens/match/card_placement.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { GAP = 8, PADDING = 18, ICON = 22, CLOSE = 26, NOTE_HEIGHT = 24, BAR_HEIGHT = 3 };
enum { MOST_TEXT_HEIGHT = 280, FACE = 96, COMPACT_FACE = 76 };
enum { FIRST_LOOK_TICKS = 5 * TICKS_PER_SECOND }; /* No introduction covers the opening view. */

#define LEAST_SECONDS 3.0F
#define LETTERS_A_SECOND 16.0F

typedef struct {
    Phrase text;
    Voice voice;
    const char *heading, *icon;
} CardWords;

static CardWords words_of(const Notifications *notifications)
{
    Notification first = notifications->waiting.items[0];
    if (first.trigger == NO_TRIGGER && first.feature.kind == FEATURE_PATRON)
        return (CardWords){.text = feature_rule(first.feature),
                           .voice.speaker = patron_presentation(first.feature.patron)->character,
                           .heading = patron_title(first.feature.patron)};
    if (first.trigger == NO_TRIGGER)
        return (CardWords){.text = feature_rule(first.feature),
                           .heading = tr(feature_page(first.feature).title),
                           .icon = feature_page(first.feature).icon};
    const Clause *trigger = &notifications->sim->level->triggers.items[first.trigger];
    CardWords words = {.text = phrase("%s", tr_story(trigger->text)), .voice = trigger->voice};
    if (trigger->voice.speaker != CHARACTER_NONE)
        words.heading = character_title(trigger->voice.speaker);
    else
        words.heading = notifications_pace(notifications) < 1 ? tr("Time slows while you read")
                                                              : tr("A message");
    return words;
}

static TextStyle prose(const Canvas *canvas)
{
    return PLAIN(canvas->compact ? 15 : 17, COLOUR_INK, ALIGN_LEFT);
}

static float face_size(const Canvas *canvas, const CardWords *words)
{
    if (words->voice.speaker == CHARACTER_NONE)
        return 0;
    return canvas->compact ? COMPACT_FACE : FACE;
}

static Rect text_room(const Canvas *canvas, Rect card, float face)
{
    float right = canvas->compact ? THUMB_POINTS + 2 * GAP : PADDING;
    float left = fmaxf(PADDING, face + GAP);
    return (Rect){card.x + left, card.y + GAP + 4 + NOTE_HEIGHT, card.w - left - right,
                  MOST_TEXT_HEIGHT};
}

static Rect roomiest_card(const Ui *ui, const Scene *scene, const Sim *sim, const CardWords *words)
{
    static const float WIDTHS[] = {440, 600, 360, 740, 960, 290};
    Canvas *canvas = ui->canvas;
    float face = face_size(canvas, words);
    CardPlace best = {.cost = INFINITY};
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        Rect card = {(canvas->bounds.w - WIDTHS[i]) / 2, TOP_BAR_HEIGHT + GAP, WIDTHS[i], 0};
        Rect room = text_room(canvas, card, face);
        float text = text_paragraph_height(canvas, room, words->text.text, prose(canvas));
        card.h = fmaxf(room.y - card.y + text + PADDING + BAR_HEIGHT, face - GAP);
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
static void draw_card(Ui *ui, Notifications *notifications, const Stage *stage,
                      const CardWords *words, float share_left)
{
    Canvas *canvas = ui->canvas;
    Rect card = notifications->card;
    float face = face_size(canvas, words);
    Rect text = text_room(canvas, card, face);
    Rect cloth = card;
    rect_cut_left(&cloth, face / 3);
    linen_draw(canvas, cloth);
    face_draw_medallion(canvas,
                        rect_around(VEC2(card.x + face / 2, rect_centre(card).y), face, face),
                        face_of(words->voice));
    float side = ui_target(ui, CLOSE);
    Rect heading = {text.x, text.y - NOTE_HEIGHT, text.w - CLOSE, NOTE_HEIGHT};
    if (words->icon) {
        vec2s sign = rect_centre(rect_cut_left(&heading, ICON + GAP));
        vector_disc(canvas, sign, ICON / 2.0F + 1, COLOUR_PANEL);
        vector_icon(canvas, words->icon, sign, ICON - 6, COLOUR_WHITE);
    }
    text_draw_line(canvas, heading, words->heading, BOLD(16, COLOUR_MADDER, ALIGN_LEFT));
    text_draw_paragraph(canvas, text, words->text.text, prose(canvas));
    float bar_y = card.y + card.h - PADDING + BAR_HEIGHT;
    canvas_fill(canvas, (Rect){text.x, bar_y, text.w * share_left, BAR_HEIGHT}, COLOUR_BRASS);
    Rect close = {card.x + card.w - GAP - side, card.y + GAP, side, side};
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
    CardWords words = words_of(notifications);
    Rect window = ui->canvas->bounds;
    if (notifications->seconds == 0)
        notifications->acted = false;
    /* The search is slow, so a card that has come to hide a place moves only once a second. */
    bool new_second = (int)(notifications->seconds + seconds) != (int)notifications->seconds;
    if (notifications->seconds == 0 || !rect_equals(window, notifications->window) ||
        (new_second && card_hides_own_place(scene, sim, notifications->card)))
        notifications->card = roomiest_card(ui, scene, sim, &words);
    notifications->window = window;
    notifications->seconds += seconds;
    float share = notifications->seconds /
                  (LEAST_SECONDS + (float)strlen(words.text.text) / LETTERS_A_SECOND);
    if (share >= 1)
        notifications_dismiss(notifications);
    else if (!aiming || !ui_points_at(ui, notifications->card))
        draw_card(ui, notifications, &scene->stage, &words, 1 - share);
}
