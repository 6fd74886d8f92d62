#include "screens/saga/stop_card.h"

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "saga/battle.h"
#include "screens/saga/baggage_bar.h"
#include "screens/saga/meeting_art.h"
#include "screens/saga/meeting_words.h"
#include "screens/saga/seals.h"
#include "screens/words/words.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/presentation/keepsakes.h"
#include "view/presentation/patrons.h"

enum { GAP = 10, SIGN_COLUMN = 54, HEADING = 21, TOKEN = THUMB_POINTS };

static void stop_painting(StopCard *card)
{
    portrait_maker_clear(&card->maker);
    level_free(card->level);
    card->level = NULL;
}

void stop_card_clear(StopCard *card)
{
    stop_painting(card);
    image_free(&card->picture);
    *card = (StopCard){0};
}

/* One draft's picture stays until another of the same stop is ready. */
void stop_card_paint(StopCard *card, Canvas *canvas, const SagaRun *run, const SagaStop *stop,
                     int draft)
{
    const Rect box = {0, 0, 368, 300};
    if (stop->kind == STOP_MEETING || canvas->unseen)
        return;
    if (stop != card->stop)
        stop_card_clear(card);
    if (stop != card->stop || draft != card->draft) {
        stop_painting(card);
        card->stop = stop;
        card->draft = draft;
        card->level = saga_draft_level(run, stop, draft);
    }
    Image picture =
        card->level ? portrait_maker_advance(&card->maker, canvas, box, card->level) : (Image){0};
    if (picture.width == 0)
        return;
    stop_painting(card);
    image_free(&card->picture);
    card->picture = picture;
    card->key = hash_mix(hash_text((uint64_t)run->seed, "stop"),
                         hash_mix((uint64_t)course_number(stop), (uint64_t)draft));
}

static void draw_heading(Canvas *canvas, Rect *box, const SagaStop *stop)
{
    Rect above = rect_cut_top(box, 20);
    Phrase land =
        phrase("%s, %s", tr(REGION_TITLES[stop->region]), tr(SEASON_TITLES[stop->season]));
    above.w -= GAP + text_draw_line(canvas, above, land.text, PLAIN(14, COLOUR_BARK, ALIGN_RIGHT));
    bool grave = stop->kind == STOP_GREAT_FOE || stop->threat == THREAT_GRAVE;
    text_draw_line(canvas, above, stop_threat(stop),
                   BOLD(15, grave ? COLOUR_MADDER : COLOUR_BARK, ALIGN_LEFT));
    text_draw_label(canvas, rect_cut_top(box, canvas->compact ? 32 : 42), stop_title(stop),
                    BOLD(canvas->compact ? 23 : 27, COLOUR_MADDER, ALIGN_LEFT));
}

/* Takes its row off the bottom of the box, and returns the room for its sign. */
static Rect draw_entry(Canvas *canvas, Rect *box, const char *heading, const char *text)
{
    TextStyle prose = PLAIN(canvas->compact ? 14 : 15, COLOUR_INK, ALIGN_LEFT);
    Rect room = {0, 0, box->w - SIGN_COLUMN, canvas->bounds.h};
    float height = HEADING + text_paragraph_height(canvas, room, text, prose);
    Rect row = rect_cut_bottom(box, fmaxf(height, SIGN_COLUMN - GAP));
    rect_cut_bottom(box, canvas->compact ? GAP / 2 : GAP);
    Rect sign = rect_cut_left(&row, SIGN_COLUMN);
    text_draw_line(canvas, rect_cut_top(&row, HEADING), heading, BOLD(17, COLOUR_INK, ALIGN_LEFT));
    row.h += GAP;
    text_draw_paragraph(canvas, row, text, prose);
    return (Rect){sign.x - 2, sign.y - 1, SIGN_COLUMN - 6, SIGN_COLUMN - 6};
}

static Phrase words_for_winnings(const SagaStop *stop)
{
    Phrase text = phrase("%s", stop->row == SAGA_ROWS - 1 ? tr("The open sea, and the saga is won.")
                               : stop->kind == STOP_GREAT_FOE || stop->threat == THREAT_GRAVE
                                   ? tr("A choice of rarer keepsakes.")
                                   : tr("A choice of keepsakes."));
    if (stop->prize != PRIZE_NONE)
        words_add_line(&text, words_for_prize(stop->prize, PRIZE_AMOUNTS[stop->prize]));
    return text;
}

/* The words of a gift or a keepsake say "you" to whoever has it. */
static void explain_token(Ui *ui, Rect box, const char *title, Phrase effect)
{
    baggage_explain(
        ui, box, title,
        phrase("%s\n%s", tr("This works for the enemy, not for you:"), effect.text).text);
}

/* The enemy's god and keepsakes are pinned to the picture's foot. */
static void tokens_frame(Ui *ui, Rect picture, const SagaEnemy *enemy)
{
    Rect row = rect_cut_bottom(&picture, TOKEN);
    if (enemy->patron != PATRON_NONE) {
        Rect box = rect_cut_right(&row, TOKEN);
        patron_draw_medallion(ui->canvas, box, enemy->patron);
        explain_token(ui, box, patron_title(enemy->patron), words_for_gift(enemy->patron));
    }
    for (int i = 0; i < enemy->keepsakes.count; i++) {
        Keepsake keepsake = enemy->keepsakes.items[i];
        Rect box = rect_cut_right(&row, TOKEN);
        keepsake_draw(ui->canvas, box, keepsake, (Cutout){0});
        explain_token(ui, box, keepsake_title(keepsake), words_for_keepsake(keepsake));
    }
}

static Phrase words_for_enemy(const SagaEnemy *enemy)
{
    const char *people = tr_story(enemy->people);
    return enemy->patron == PATRON_NONE
               ? phrase("%s", people)
               : phrase(tr("%s. Patron: %s"), people, patron_title(enemy->patron));
}

static void battle_frame(const StopCard *card, Ui *ui, Rect box, const SagaRun *run,
                         const SagaStop *stop)
{
    Canvas *canvas = ui->canvas;
    SagaEnemy enemy = saga_enemy(run, stop);
    Rect sign = draw_entry(canvas, &box, tr("The prize"), words_for_winnings(stop).text);
    sign_draw(canvas, rect_centre(sign), sign.w / 2 - 3, prize_sign(stop->prize));
    const char *twist = stop->kind == STOP_GREAT_FOE ? tr("How to win") : twist_title(stop->twist);
    sign = draw_entry(canvas, &box, twist, twist_about(stop->twist));
    sign_draw(canvas, rect_centre(sign), sign.w / 2 - 3, twist_sign(stop->twist));
    sign = draw_entry(canvas, &box, character_title(enemy.chief), words_for_enemy(&enemy).text);
    face_draw_medallion(canvas, sign, (Face){.character = enemy.chief});
    if (box.h < TOKEN)
        return;
    box.h = floorf(box.h);
    canvas_fill(canvas, box, COLOUR_PANEL);
    if (card->stop == stop && card->picture.width > 0)
        portrait_draw(canvas, box, &card->picture, card->key);
    else
        vector_icon(canvas, "map", rect_centre(box), fminf(box.h / 2, TOKEN), COLOUR_RULE);
    vector_outline(canvas, rect_inset(box, -1, -1), 3, 2, COLOUR_BARK);
    tokens_frame(ui, rect_inset(box, 3, box.h > 2 * TOKEN ? 3 : 0), &enemy);
}

static void draw_meeting(Canvas *canvas, Rect box, const SagaStop *stop)
{
    Rect sign = draw_entry(canvas, &box, tr("No battle here"), meeting_hint(stop->meeting).text);
    sign_draw(canvas, rect_centre(sign), sign.w / 2 - 3, (SagaSign){"speech", COLOUR_LINEN});
    meeting_draw(canvas, box, stop->meeting, (Cutout){0});
}

void stop_card_frame(const StopCard *card, Ui *ui, Rect box, const SagaRun *run,
                     const SagaStop *stop)
{
    ornament_sheet(ui->canvas, rect_inset(box, -GAP / 2.0F, 0), COLOUR_LINEN, HEM_SCALLOPS);
    box = rect_inset(box, GAP + 2, GAP + 4);
    draw_heading(ui->canvas, &box, stop);
    if (stop->kind == STOP_MEETING)
        draw_meeting(ui->canvas, box, stop);
    else
        battle_frame(card, ui, box, run, stop);
}
