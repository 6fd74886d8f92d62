/* The Saga of the day over the last four weeks. Today hangs last. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hall/chronicle_pages.h"
#include "screens/hall/wall.h"
#include "screens/saga/saga_words.h"
#include "screens/saga/share_line.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { WEEK = 7, DAYS = 4 * WEEK };

static Phrase streak_now(const ChroniclePage *page, const Chronicle *chronicle)
{
    (void)page;
    return phrase(tr("Streak: %d"), chronicle_streak(chronicle, saga_day_before_today(0)));
}

static void draw_day(Canvas *canvas, Rect box, int day, const DailyResult *result)
{
    Colour face = !result       ? colour_faded(COLOUR_INK, 0.6F)
                  : result->won ? COLOUR_PRIMARY
                                : COLOUR_RAISED;
    ornament_medallion(canvas, rect_centre(box), box.w / 2 - 3, result ? COLOUR_GOLD : COLOUR_BARK,
                       face);
    text_draw_at(canvas, rect_centre(box), phrase("%d", day % 100).text,
                 BOLD(roundf(0.36F * box.w), result ? COLOUR_LINEN : COLOUR_FLAX, ALIGN_CENTRE));
    if (result)
        hanging_draw_tag(canvas, box, phrase("%d", result->score).text);
}

static void draw_cloth(Ui *ui, Rect cloth, const Chronicle *chronicle, int days_ago)
{
    int day = saga_day_before_today(days_ago);
    const DailyResult *result = chronicle_day(chronicle, day);
    Phrase date = words_for_day(day);
    Legend legend = {
        .title = days_ago == 0 ? tr("Today") : date.text,
        .rule = phrase("%s", days_ago == 0 ? tr("Still to sail") : tr("Not sailed")),
        .story = tr("Sail the Saga of the day to its end, won or lost, to keep up your streak."),
        .status = phrase(tr("Longest streak: %s"),
                         words_for_streak(chronicle_longest_streak(chronicle)).text)};
    if (result)
        legend.rule =
            phrase("%s\n%s", words_for_end(result->won), words_for_score(result->score).text);
    Patron patron = saga_start_daily(day).patron;
    face_draw_portrait(ui->canvas, legend_draw(ui, cloth, &legend),
                       (Face){.character = patron_presentation(patron)->character,
                              .look.greyed = !result && days_ago > 0});
}

static void frame(const ChroniclePage *page, Game *game, Spread spread)
{
    (void)page;
    Ui *ui = &game->ui;
    const Chronicle *chronicle = sagas_chronicle(game->profile);
    int *shown = &spread.bookmark->shown;
    Shelves shelves = {.box = spread.wall, .count = DAYS, .columns = WEEK};
    for (int place = 0; place < DAYS; place++) {
        int days_ago = DAYS - 1 - place;
        int day = saga_day_before_today(days_ago);
        const DailyResult *result = chronicle_day(chronicle, day);
        Rect cell = shelves_cell(ui->canvas, shelves, place);
        wall_look_at(ui, cell, words_for_day(day).text, days_ago, shown);
        Rect box =
            hanging_draw(ui->canvas, cell, (Hanging){.found = result, .lit = *shown == days_ago});
        draw_day(ui->canvas, box, day, result);
    }
    draw_cloth(ui, spread.cloth, chronicle, *shown);
}

const ChroniclePage DAYS_PAGE = {.title = TR_LATER("Days"), .tally = streak_now, .frame = frame};
