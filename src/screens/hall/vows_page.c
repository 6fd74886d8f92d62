/* Each patron's best score, and the vows that are kept, open and still closed. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "saga/vows.h"
#include "screens/hall/chronicle_pages.h"
#include "screens/hall/wall.h"
#include "screens/saga/saga_words.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { COLUMNS = 3, BEADS_HEIGHT = 24 };

typedef enum { VOW_IS_CLOSED, VOW_IS_OPEN, VOW_IS_KEPT } VowState;

/* To keep a vow opens the next. */
static VowState state_of(const PatronTally *tally, int vow)
{
    if (vow < tally->open_vow || tally->kept_every_vow)
        return VOW_IS_KEPT;
    return vow == tally->open_vow ? VOW_IS_OPEN : VOW_IS_CLOSED;
}

static Phrase count_kept(const ChroniclePage *page, const Chronicle *chronicle)
{
    (void)page;
    int kept = 0;
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        for (int vow = 1; vow <= SAGA_VOWS; vow++)
            kept += state_of(&chronicle->patrons[patron], vow) == VOW_IS_KEPT;
    return phrase(tr("%d of %d"), kept, GOD_COUNT * SAGA_VOWS);
}

/* A cord has a bead for each vow: gold if it is kept, and hollow if it is open. */
static void draw_beads(Canvas *canvas, Rect row, const PatronTally *tally)
{
    canvas_fill(canvas, rect_around(rect_centre(row), row.w, 2), COLOUR_THREAD);
    for (int vow = 1; vow <= SAGA_VOWS; vow++) {
        Rect box = rect_column(row, vow - 1, SAGA_VOWS, 0);
        float radius = floorf(0.4F * box.w);
        VowState state = state_of(tally, vow);
        vector_disc(canvas, rect_centre(box), radius,
                    state == VOW_IS_CLOSED ? COLOUR_BARK : COLOUR_GOLD);
        if (state != VOW_IS_KEPT)
            vector_disc(canvas, rect_centre(box), radius - 2, COLOUR_INK);
    }
}

static void draw_patron(Canvas *canvas, Rect cell, Patron patron, const PatronTally *tally,
                        bool lit)
{
    rect_cut_bottom(&cell, WALL_GAP / 2.0F);
    draw_beads(canvas, rect_inset(rect_cut_bottom(&cell, BEADS_HEIGHT), 0.08F * cell.w, 0), tally);
    rect_cut_bottom(&cell, WALL_GAP / 2.0F);
    bool sailed = tally->runs > 0;
    Rect box = hanging_draw(canvas, rect_inset(cell, 0.14F * cell.w, 0),
                            (Hanging){.found = sailed, .lit = lit});
    face_draw_medallion(
        canvas, rect_inset(box, 3, 3),
        (Face){.character = patron_presentation(patron)->character, .look = hanging_look(sailed)});
    if (sailed)
        hanging_draw_tag(canvas, box, phrase(tr("Best score: %d"), tally->best_score).text);
}

static void draw_vow(Canvas *canvas, Rect row, int vow, VowState state)
{
    static const char *const ICONS[] = {
        [VOW_IS_CLOSED] = "lock", [VOW_IS_OPEN] = "play", [VOW_IS_KEPT] = "check"};
    Colour ink = state == VOW_IS_OPEN   ? COLOUR_MADDER
                 : state == VOW_IS_KEPT ? COLOUR_INK
                                        : COLOUR_BARK;
    float size = canvas->compact ? 14 : 17;
    vector_icon(canvas, ICONS[state], rect_centre(rect_cut_left(&row, 2 * size)), size, ink);
    text_draw_line(canvas, row, words_for_vow(vow).text,
                   state == VOW_IS_CLOSED ? PLAIN(size, ink, ALIGN_LEFT)
                                          : BOLD(size, ink, ALIGN_LEFT));
}

static Phrase words_for_next_step(const PatronTally *tally)
{
    if (tally->kept_every_vow)
        return phrase("%s", tr("You have kept every vow."));
    if (tally->open_vow == 0)
        return phrase("%s", tr("Reach the sea to open the first vow."));
    return phrase(tr("Next: %s"), vow_about(tally->open_vow));
}

static void draw_cloth(Ui *ui, Rect cloth, Patron patron, const PatronTally *tally)
{
    Canvas *canvas = ui->canvas;
    Rect box = cloth_begin(ui, cloth, words_for_next_step(tally).text);
    rect_cut_top(&box, canvas->compact ? 0 : WALL_GAP);
    cloth_draw_title(canvas, &box, patron_title(patron));
    text_draw_line(canvas, rect_cut_top(&box, canvas->compact ? 24 : 34),
                   phrase(tr("Sagas: %d. To the sea: %d"), tally->runs, tally->wins).text,
                   BOLD(canvas->compact ? 15 : 18, COLOUR_INK, ALIGN_CENTRE));
    ornament_stitches(canvas, rect_cut_top(&box, WALL_GAP / 2.0F));
    box = rect_inset(box, WALL_GAP, WALL_GAP / 4.0F);
    float height = box.h / SAGA_VOWS;
    for (int vow = 1; vow <= SAGA_VOWS; vow++)
        draw_vow(canvas, rect_cut_top(&box, height), vow, state_of(tally, vow));
}

static void frame(const ChroniclePage *page, Game *game, Spread spread)
{
    (void)page;
    Ui *ui = &game->ui;
    const PatronTally *tallies = sagas_chronicle(game->profile)->patrons;
    int *shown = &spread.bookmark->shown;
    Shelves shelves = {.box = spread.wall, .count = GOD_COUNT, .columns = COLUMNS};
    for (int place = 0; place < GOD_COUNT; place++) {
        Patron patron = (Patron)(FIRST_PATRON + place);
        Rect cell = shelves_cell(ui->canvas, shelves, place);
        wall_look_at(ui, cell, patron_title(patron), place, shown);
        draw_patron(ui->canvas, cell, patron, &tallies[patron], *shown == place);
    }
    draw_cloth(ui, spread.cloth, (Patron)(FIRST_PATRON + *shown), &tallies[FIRST_PATRON + *shown]);
}

const ChroniclePage VOWS_PAGE = {.title = TR_LATER("Vows"), .tally = count_kept, .frame = frame};
