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

enum { ICON = 24, COUNTER_WIDTH = 56, SCORE_WIDTH = 84, EXTRA_WIDTH = 88, MOST_EXTRAS = 6 };

static void explain(Ui *ui, Rect box, const char *title, const char *body)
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

static void counter_frame(Ui *ui, Rect box, const Counter *counter)
{
    explain(ui, box, counter->title.text, counter->body.text);
    ui_note_value(ui, counter->figure.text);
    vector_icon(ui->canvas, counter->sign.icon, rect_centre(rect_cut_left(&box, ICON + 10)), ICON,
                counter->sign.tint);
    text_draw_line(ui->canvas, box, counter->figure.text, BOLD(20, COLOUR_LINEN, ALIGN_LEFT));
}

static Counter counter_of(SagaSign sign, int figure, const char *title, const char *body)
{
    return (Counter){.sign = sign,
                     .figure = phrase("%d", figure),
                     .title = phrase("%s", title),
                     .body = phrase("%s", body)};
}

void baggage_standing(Ui *ui, Rect *row, const SagaRun *run)
{
    Rect patron = rect_cut_left(row, row->h);
    patron_draw_medallion(ui->canvas, patron, run->patron);
    explain(ui, patron, patron_title(run->patron), words_for_gift(run->patron).text);
    const Counter counters[] = {
        counter_of(prize_sign(PRIZE_LIFE), run->baggage.lives, tr("Lives"),
                   tr("A lost battle costs one. With none left, the saga ends.")),
        counter_of(prize_sign(PRIZE_REWIND), run->baggage.rewinds, tr("Rewinds"),
                   tr("Spend one to take command again at an earlier moment of a battle.")),
        counter_of(prize_sign(PRIZE_NONE), saga_score(run).total, tr("Score"),
                   tr("Graver threats, swifter wins and harder vows all score more."))};
    for (int i = 0; i < COUNT_OF(counters); i++)
        counter_frame(ui,
                      rect_cut_left(row, i + 1 < COUNT_OF(counters) ? COUNTER_WIDTH : SCORE_WIDTH),
                      &counters[i]);
}

static Counter vow_counter(int vow)
{
    Counter counter =
        counter_of((SagaSign){"book", COLOUR_GOLD}, vow, words_for_vow(vow).text, vow_about(vow));
    if (vow > 1)
        counter.body = phrase("%s\n%s", vow_about(vow), tr("Every earlier vow holds too."));
    return counter;
}

static Counter boost_counter(Colour tint, int percent, const char *body)
{
    Counter counter = counter_of((SagaSign){"swords", tint}, percent, tr("The next battle"), body);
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
    if (run->baggage.own_boost)
        extras[count++] = boost_counter(COLOUR_GOOD, run->baggage.own_boost,
                                        tr("Your first warriors change by this much."));
    if (run->baggage.foe_boost)
        extras[count++] = boost_counter(COLOUR_BAD, run->baggage.foe_boost,
                                        tr("The enemy's first warriors change by this much."));
    if (count == 0)
        return;
    Rect row = {corner.x, corner.y, (float)(count * EXTRA_WIDTH), ui_target(ui, 36)};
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
        explain(ui, box, keepsake_title(keepsake), words_for_keepsake(keepsake).text);
    }
}
