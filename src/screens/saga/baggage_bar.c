#include "screens/saga/baggage_bar.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "saga/vows.h"
#include "screens/saga/saga_words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/tooltip.h"
#include "view/presentation/keepsakes.h"
#include "view/presentation/patrons.h"

enum { ICON = 24, COUNTER_WIDTH = 56, SCORE_WIDTH = 84, EXTRA_WIDTH = 74, BOOST_WIDTH = 92 };
enum { MOST_EXTRAS = 6 };

void baggage_explain(Ui *ui, Rect box, const char *title, const char *body)
{
    if (!ui_interact_named(ui, box, title).focused)
        return;
    vector_outline(ui->canvas, box, BUTTON_CORNER, 2, COLOUR_GOLD);
    tooltip_show(ui, box, title, body, KEY_NONE);
}

typedef struct {
    SagaSign sign;
    Phrase figure;
    Phrase title, body;
} Counter;

/* A box with no room for the figure has only the sign. */
static void counter_draw(Canvas *canvas, Rect box, const Counter *counter)
{
    bool bare = box.w < COUNTER_WIDTH;
    vector_icon(canvas, counter->sign.icon,
                rect_centre(bare ? box : rect_cut_left(&box, ICON + 10)), ICON, counter->sign.tint);
    if (!bare)
        text_draw_line(canvas, box, counter->figure.text, BOLD(20, COLOUR_LINEN, ALIGN_LEFT));
}

static void counter_frame(Ui *ui, Rect box, const Counter *counter)
{
    baggage_explain(ui, box, counter->title.text, counter->body.text);
    ui_note_value(ui, counter->figure.text);
    counter_draw(ui->canvas, box, counter);
}

static Counter counter_of(SagaSign sign, int figure, const char *title, const char *body)
{
    return (Counter){.sign = sign,
                     .figure = phrase("%d", figure),
                     .title = phrase("%s", title),
                     .body = phrase("%s", body)};
}

static Counter lives_counter(const SagaRun *run)
{
    return counter_of(prize_sign(PRIZE_LIFE), run->baggage.lives, tr("Lives"),
                      tr("A lost battle costs one. With none left, the saga ends."));
}

static Counter rewinds_counter(const SagaRun *run)
{
    return counter_of(prize_sign(PRIZE_REWIND), run->baggage.rewinds, tr("Rewinds"),
                      tr("Spend one to take command again at an earlier moment of a battle."));
}

void baggage_standing(Ui *ui, Rect *row, const SagaRun *run)
{
    Rect patron = rect_cut_left(row, row->h);
    patron_draw_medallion(ui->canvas, patron, run->patron);
    baggage_explain(ui, patron, patron_title(run->patron), words_for_gift(run->patron).text);
    const Counter counters[] = {
        lives_counter(run), rewinds_counter(run),
        counter_of(prize_sign(PRIZE_NONE), saga_score(run).total, tr("Score"),
                   tr("Graver threats, swifter wins and harder vows all score more."))};
    for (int i = 0; i < COUNT_OF(counters); i++)
        counter_frame(ui,
                      rect_cut_left(row, i + 1 < COUNT_OF(counters) ? COUNTER_WIDTH : SCORE_WIDTH),
                      &counters[i]);
}

void baggage_chances(Ui *ui, Rect room, Align align, const SagaRun *run)
{
    enum { PADDING = 4, HEIGHT = 34, COMPACT_HEIGHT = 28 };
    const Counter counters[] = {lives_counter(run), rewinds_counter(run)};
    Rect row = rect_cut_bottom(&room, ui->canvas->compact ? COMPACT_HEIGHT : HEIGHT);
    row.w = COUNT_OF(counters) * COUNTER_WIDTH + 2 * PADDING;
    row.x += (room.w - row.w) * (float)align / ALIGN_RIGHT;
    panel_draw(ui->canvas, row);
    rect_cut_left(&row, PADDING);
    for (int i = 0; i < COUNT_OF(counters); i++) {
        Rect box = rect_cut_left(&row, COUNTER_WIDTH);
        counter_draw(ui->canvas, box, &counters[i]);
        if (ui_points_at(ui, box))
            tooltip_show(ui, box, counters[i].title.text, counters[i].body.text, KEY_NONE);
    }
}

static Counter vow_counter(int vow)
{
    Counter counter =
        counter_of((SagaSign){"book", COLOUR_GOLD}, vow, words_for_vow(vow).text, vow_about(vow));
    if (vow > 1)
        counter.body = phrase("%s\n%s", vow_about(vow), tr("Every earlier vow holds too."));
    return counter;
}

static Counter boost_counter(Colour tint, int percent, Phrase body)
{
    Counter counter =
        counter_of((SagaSign){"swords", tint}, percent, tr("The next battle"), body.text);
    counter.figure = phrase("%+d%%", percent);
    return counter;
}

void baggage_extras(Ui *ui, vec2s corner, const SagaRun *run)
{
    const int stores[PRIZE_COUNT] = {[PRIZE_WARRIORS] = run->stores.warriors,
                                     [PRIZE_HONEY] = run->stores.honey,
                                     [PRIZE_MANA] = run->stores.mana};
    Counter extras[MOST_EXTRAS];
    int count = 0;
    if (run->vow > 0)
        extras[count++] = vow_counter(run->vow);
    for (Prize prize = 0; prize < PRIZE_COUNT; prize++)
        if (stores[prize] > 0)
            extras[count++] = counter_of(prize_sign(prize), stores[prize], tr("Stores"),
                                         words_for_prize(prize, stores[prize]).text);
    int own = run->baggage.own_boost;
    int foe = run->baggage.foe_boost;
    if (own)
        extras[count++] =
            boost_counter(COLOUR_GOOD, own, phrase(tr("Your first warriors: %+d%%"), own));
    if (foe)
        extras[count++] =
            boost_counter(COLOUR_BAD, foe, phrase(tr("The enemy's first warriors: %+d%%"), foe));
    if (count == 0)
        return;
    int width = ui->canvas->compact ? THUMB_POINTS : own || foe ? BOOST_WIDTH : EXTRA_WIDTH;
    Rect row = {corner.x, corner.y, (float)(count * width), ui_target(ui, 36)};
    ui_panel(ui, row);
    for (int i = 0; i < count; i++)
        counter_frame(ui, rect_column(row, i, count, 0), &extras[i]);
}

void baggage_keepsakes(Ui *ui, Rect row, const SagaRun *run)
{
    int count = run->baggage.keepsakes.count;
    if (count == 0)
        return;
    row = rect_around(rect_centre(row), fminf(row.w, (float)count * row.h), row.h);
    ui_panel(ui, rect_inset(row, -4, -2));
    for (int i = 0; i < count; i++) {
        Keepsake keepsake = run->baggage.keepsakes.items[i];
        Rect box = rect_column(row, i, count, 0);
        keepsake_draw(ui->canvas, box, keepsake, (Cutout){0});
        baggage_explain(ui, box, keepsake_title(keepsake), words_for_keepsake(keepsake).text);
    }
}
