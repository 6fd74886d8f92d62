/* The runs that are over, the latest or the best first. */

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hall/chronicle_pages.h"
#include "screens/hall/wall.h"
#include "screens/saga/saga_screens.h"
#include "screens/saga/saga_words.h"
#include "screens/saga/share_line.h"
#include "ui/button.h"
#include "ui/pager.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/numerals.h"
#include "view/presentation/keepsakes.h"
#include "view/presentation/patrons.h"

enum { ROW_HEIGHT = 64, COMPACT_ROW_HEIGHT = 48, SCORE_WIDTH = 72, ORDER_WIDTH = 290 };

static Phrase count_wins(const ChroniclePage *page, const Chronicle *chronicle)
{
    (void)page;
    int wins = 0;
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        wins += chronicle->patrons[patron].wins;
    return phrase(tr_count("%d win", "%d wins", wins), wins);
}

typedef struct {
    const SagaSummary *items[CHRONICLE_MOST_RUNS];
    int count;
} Listing;

/* Of equal scores, the later stays first. */
static Listing list_runs(const Chronicle *chronicle, bool best_first)
{
    Listing listing = {0};
    for (; listing.count < chronicle->runs.count; listing.count++) {
        const SagaSummary *run = &chronicle->runs.items[listing.count];
        int place = listing.count;
        for (; best_first && place > 0 && listing.items[place - 1]->score < run->score; place--)
            listing.items[place] = listing.items[place - 1];
        listing.items[place] = run;
    }
    return listing;
}

/* The river has a bead for each row, and is blue as far as the run came. */
static void draw_course(Canvas *canvas, Rect box, const SagaSummary *run)
{
    for (int row = 0; row < SAGA_ROWS; row++) {
        Rect stretch = rect_column(box, row, SAGA_ROWS, 0);
        vec2s at = rect_centre(stretch);
        RowFate fate = run->rows[row];
        float radius = floorf(0.38F * stretch.w);
        canvas_fill(canvas, rect_around(at, stretch.w + 1, 2),
                    fate == ROW_UNREACHED ? COLOUR_RAISED : COLOUR_MANA);
        if (fate == ROW_WON)
            vector_disc(canvas, at, radius, COLOUR_GOLD);
        else if (fate == ROW_LOST)
            vector_icon(canvas, "close", at, 2 * radius + 4, COLOUR_BAD);
        else
            vector_disc(canvas, at, radius / 2, fate == ROW_MET ? COLOUR_LINEN : COLOUR_RULE);
    }
}

static Phrase words_for_sailor(const SagaSummary *run)
{
    if (run->day)
        return phrase("%s", tr("Saga of the day"));
    return run->vow > 0 ? phrase(tr("%s, vow %d"), patron_title(run->patron), run->vow)
                        : phrase("%s", patron_title(run->patron));
}

static int day_of(const SagaSummary *run)
{
    time_t started = (time_t)(run->started / MICROSECONDS_PER_SECOND);
    const struct tm *date = localtime(&started);
    return run->day || !date ? run->day : saga_day_of(date);
}

static void draw_row(Canvas *canvas, Rect box, const SagaSummary *run, bool lit)
{
    vector_box(canvas, box, 6, COLOUR_PANEL);
    vector_outline(canvas, box, 6, lit ? 3 : 1, lit ? COLOUR_GOLD : COLOUR_RULE);
    box = rect_inset(box, WALL_GAP / 2.0F, 3);
    patron_draw_medallion(canvas, rect_cut_left(&box, box.h), run->patron);
    box = rect_inset(box, WALL_GAP / 2.0F, 0);
    text_draw_line(canvas, rect_cut_right(&box, SCORE_WIDTH), phrase("%d", run->score).text,
                   BOLD(23, run->won ? COLOUR_GOLD : COLOUR_LINEN, ALIGN_RIGHT));
    draw_course(canvas, rect_cut_right(&box, 0.54F * box.w), run);
    box = rect_around(rect_centre(box), box.w, 38);
    text_draw_line(canvas, rect_cut_top(&box, 21), words_for_sailor(run).text,
                   BOLD(18, COLOUR_LINEN, ALIGN_LEFT));
    text_draw_line(canvas, box, words_for_day(day_of(run)).text,
                   PLAIN(14, COLOUR_MUTED, ALIGN_LEFT));
}

static void draw_keepsakes(Canvas *canvas, Rect box, const KeepsakeList *carried)
{
    int columns = carried->count > 8 ? MOST_KEEPSAKES / 2 : 4;
    int rows = (carried->count + columns - 1) / columns;
    float side = floorf(fminf(box.w / (float)columns, box.h / 2));
    box = rect_around(rect_centre(box), box.w, side * (float)rows);
    for (int first = 0; first < carried->count; first += columns) {
        int count = MIN(columns, carried->count - first);
        Rect row = rect_around(rect_centre(rect_cut_top(&box, side)), side * (float)count, side);
        for (int i = 0; i < count; i++)
            keepsake_draw(canvas, rect_column(row, i, count, 0), carried->items[first + i],
                          (Cutout){0});
    }
}

static void cloth_frame(Game *game, Rect cloth, const SagaSummary *run)
{
    Canvas *canvas = game->ui.canvas;
    bool compact = canvas->compact;
    Rect box = ui_linen(&game->ui, cloth);
    share_button(game, rect_inset(rect_cut_bottom(&box, BUTTON_HEIGHT), box.w / 6, 0), run);
    rect_cut_bottom(&box, WALL_GAP / 2.0F);
    Rect top = rect_cut_top(&box, compact ? 96 : 150);
    face_draw_portrait(canvas, rect_cut_left(&top, top.h / PORTRAIT_TALLNESS),
                       (Face){.character = patron_presentation(run->patron)->character,
                              .mood = run->won ? MOOD_GLAD : MOOD_WORRIED});
    top = rect_inset(top, WALL_GAP / 2.0F, compact ? 4 : 24);
    cloth_draw_title(canvas, &top, words_for_end(run->won));
    text_draw_line(canvas, top, words_for_score(run->score).text,
                   BOLD(compact ? 28 : 34, COLOUR_INK, ALIGN_CENTRE));
    Phrase deeds = phrase(tr("Battles won: %d. Lost: %d. Time: %s"), run->battles_won,
                          run->battles_lost, words_for_time(run->ticks).text);
    text_draw_centred(canvas, rect_cut_top(&box, compact ? 48 : 80),
                      phrase("%s\n%s", words_for_vow(run->vow).text, deeds.text).text,
                      PLAIN(compact ? 14 : 17, COLOUR_INK, ALIGN_CENTRE));
    draw_keepsakes(canvas, box, &run->keepsakes);
}

static void draw_nothing_yet(Ui *ui, Spread spread)
{
    Legend legend = {.title = tr("No sagas yet"),
                     .rule =
                         phrase("%s", tr("Every saga that you finish is told here, won or lost.")),
                     .story = tr("I have left room. I may have left too much."),
                     .status = phrase("%s", tr("Still to sail"))};
    face_draw_portrait(ui->canvas, legend_draw(ui, spread.cloth, &legend),
                       (Face){.character = CHARACTER_BEEKEEPER, .mood = MOOD_SLY});
    Shelves shelves = {.box = spread.wall, .count = 4 * GOD_COUNT, .columns = GOD_COUNT};
    for (int place = 0; place < shelves.count; place++)
        hanging_draw(ui->canvas, shelves_cell(ui->canvas, shelves, place), (Hanging){0});
}

static void order_frame(Ui *ui, Rect row, Bookmark *bookmark)
{
    for (int best = 0; best <= 1; best++) {
        Button button = {.label = best ? tr("Best first") : tr("Latest first"),
                         .text_size = 18,
                         .chosen = bookmark->best_first == best};
        if (ui_button(ui, rect_column(row, best, 2, BUTTON_GAP), button))
            *bookmark = (Bookmark){.best_first = best};
    }
}

static void frame(const ChroniclePage *page, Game *game, Spread spread)
{
    (void)page;
    Ui *ui = &game->ui;
    const Chronicle *chronicle = sagas_chronicle(game->profile);
    Bookmark *bookmark = spread.bookmark;
    if (chronicle->runs.count == 0) {
        draw_nothing_yet(ui, spread);
        return;
    }
    Rect header = rect_cut_top(&spread.wall, BUTTON_HEIGHT);
    int rows = (int)spread.wall.h / ((ui->canvas->compact ? COMPACT_ROW_HEIGHT : ROW_HEIGHT) + 4);
    int leaves = ui_page_count(chronicle->runs.count, rows);
    order_frame(ui, rect_cut_left(&header, ORDER_WIDTH), bookmark);
    bookmark->leaf = MIN(bookmark->leaf, leaves - 1);
    if (ui_pager(ui, header, &bookmark->leaf, leaves))
        bookmark->shown = bookmark->leaf * rows;

    Listing listing = list_runs(chronicle, bookmark->best_first);
    float step = floorf(spread.wall.h / (float)rows);
    int first = bookmark->leaf * rows;
    for (int place = first; place < MIN(first + rows, listing.count); place++) {
        const SagaSummary *run = listing.items[place];
        Rect row = rect_cut_top(&spread.wall, step);
        rect_cut_top(&row, WALL_GAP / 2.0F);
        wall_look_at(ui, row, saga_share_line(run).text, place, &bookmark->shown);
        draw_row(ui->canvas, row, run, bookmark->shown == place);
    }
    cloth_frame(game, spread.cloth, listing.items[bookmark->shown]);
}

const ChroniclePage RUNS_PAGE = {.title = TR_LATER("Sagas"), .tally = count_wins, .frame = frame};
