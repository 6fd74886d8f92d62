#include "screens/editor/fairness_dialog.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level_edit/fairness.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { WIDTH = 820, SEAT_HEIGHT = 40, LINE_HEIGHT = 30, LINES = 3, GAP = 14, BAR = 18 };
enum { EMBLEM_WIDTH = 40, NAME_WIDTH = 190, SHARE_WIDTH = 170 };
enum { BUTTON_WIDTH = 170, SKILL_WIDTH = 290 };

#define PROGRESS_FRAME_SECONDS 0.1F

/* CONTROL_HUMAN stands for the level's own. */
static const Control SKILLS[] = {CONTROL_NORMAL, CONTROL_HARD, CONTROL_MASTER, CONTROL_HUMAN};
static const char *const SKILL_TITLES[COUNT_OF(SKILLS)] = {
    TR_LATER("Fair opponents"), TR_LATER("Fierce opponents"), TR_LATER("Master opponents"),
    TR_LATER("As set, with Fierce for you")};

typedef struct {
    Screen screen;
    Document *document;
    Level *level;
    int skill;
    Arena *arena;
} FairnessDialog;

static void draw_bar(Canvas *canvas, Rect track, float share, Colour colour)
{
    vector_box(canvas, track, 4, COLOUR_INK);
    if (share > 0)
        vector_box(canvas, rect_cut_left(&track, fmaxf(track.w * share, 4)), 4, colour);
}

static void draw_progress(Ui *ui, Rect box, int played)
{
    box = rect_around(rect_centre(box), box.w, LINE_HEIGHT + GAP + BAR);
    text_draw_line(ui->canvas, rect_cut_top(&box, LINE_HEIGHT),
                   phrase(tr("Matches played: %d of %d"), played, FAIRNESS_MATCHES).text,
                   PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE));
    draw_bar(ui->canvas, rect_cut_bottom(&box, BAR), (float)played / FAIRNESS_MATCHES,
             COLOUR_THREAD);
    ui_wake_in(ui, PROGRESS_FRAME_SECONDS);
}

static void draw_seat(Canvas *canvas, Rect row, const Level *level, int tribe,
                      const SeriesResult *result)
{
    const Arms *arms = arms_of(level, tribe);
    int wins = result->seat_wins[tribe];
    Interval likely = arena_interval(wins, result->matches);
    emblem_draw(canvas, rect_centre(rect_cut_left(&row, EMBLEM_WIDTH)), arms, 0.7F);
    text_draw_line(canvas, rect_cut_left(&row, NAME_WIDTH), owner_name(level, tribe).text,
                   BOLD(18, COLOUR_LINEN, ALIGN_LEFT));
    Rect figures = rect_cut_right(&row, SHARE_WIDTH);
    text_draw_line(canvas, rect_column(figures, 0, 2, GAP),
                   phrase("%d%%", 100 * wins / result->matches).text,
                   BOLD(20, COLOUR_LINEN, ALIGN_RIGHT));
    text_draw_line(canvas, rect_column(figures, 1, 2, GAP),
                   phrase("%.0f–%.0f%%", 100 * likely.low, 100 * likely.high).text,
                   PLAIN(15, COLOUR_MUTED, ALIGN_RIGHT));
    draw_bar(canvas, rect_around(rect_centre(row), row.w, BAR),
             (float)wins / (float)result->matches, arms_on_panel(arms));
}

static void draw_verdict(Canvas *canvas, Rect row, const Level *level, const SeriesResult *result)
{
    int favourite = fairness_favourite(level, result);
    bool stalls = fairness_is_standoff(result);
    bool fair = !stalls && favourite == NO_TRIBE;
    Phrase verdict = phrase(
        "%s", fair ? tr("Fair: no side wins more often than chance would explain.")
                   : tr("Many matches had no winner. The storm, under Rules, ends a stalemate."));
    if (!fair && !stalls)
        verdict = phrase(tr("Uneven: the tribe “%s” wins more than its share."),
                         owner_name(level, favourite).text);
    text_draw_line(canvas, row, verdict.text,
                   BOLD(19, fair ? COLOUR_GOOD : COLOUR_GOLD, ALIGN_CENTRE));
}

static void draw_result(Canvas *canvas, Rect box, const Level *level, const SeriesResult *result)
{
    TextStyle note = PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE);
    draw_verdict(canvas, rect_cut_top(&box, LINE_HEIGHT), level, result);
    rect_cut_top(&box, GAP);
    for (int t = 0; t < level->tribe_count; t++)
        draw_seat(canvas, rect_cut_top(&box, SEAT_HEIGHT), level, t, result);
    rect_cut_top(&box, GAP);
    Phrase length = phrase(tr("A usual match lasts %s. The shortest took %s, and the longest %s."),
                           words_for_time(result->median_ticks).text,
                           words_for_time(result->shortest_ticks).text,
                           words_for_time(result->longest_ticks).text);
    text_draw_line(canvas, rect_cut_top(&box, LINE_HEIGHT), length.text,
                   PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE));
    Phrase draws =
        phrase(tr("With no winner: %d of %d. The range is where the true rate very likely lies."),
               result->draws, result->matches);
    text_draw_line(canvas, rect_cut_top(&box, LINE_HEIGHT), draws.text, note);
}

static void frame(Screen *screen, Game *game)
{
    FairnessDialog *fairness = (FairnessDialog *)screen;
    Ui *ui = &game->ui;
    bool done = arena_is_done(fairness->arena);
    int height = DIALOG_TRIM + fairness->level->tribe_count * SEAT_HEIGHT + LINES * LINE_HEIGHT +
                 3 * GAP + BUTTON_HEIGHT;
    Rect box = ui_dialog(ui, WIDTH, (float)height, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (done) {
        SeriesResult result = arena_result(fairness->arena);
        document_note_standoff(fairness->document, fairness_is_standoff(&result));
        draw_result(ui->canvas, box, fairness->level, &result);
    } else {
        draw_progress(ui, box, arena_matches_played(fairness->arena));
    }
    if (ui_button(
            ui, rect_cut_right(&footer, BUTTON_WIDTH),
            (Button){.label = done ? tr("Close") : tr("Cancel"), .primary = done, .key = KEY_BACK}))
        game_pop(game);
    Dial dial = {.value = fairness->skill,
                 .most = COUNT_OF(SKILLS) - 1,
                 .text = tr(SKILL_TITLES[fairness->skill])};
    int skill = ui_stepper(ui, rect_cut_left(&footer, SKILL_WIDTH), dial);
    if (skill == fairness->skill)
        return;
    arena_free(fairness->arena);
    fairness->skill = skill;
    fairness->arena = fairness_start(fairness->level, SKILLS[skill], ui->canvas->jobs);
}

static void close_fairness(Screen *screen, Game *game)
{
    (void)game;
    FairnessDialog *fairness = (FairnessDialog *)screen;
    arena_free(fairness->arena);
    level_free(fairness->level);
}

Screen *fairness_screen(Document *document, Level *level, JobQueue *jobs)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Is it fair?"), .frame = frame, .close = close_fairness};
    FairnessDialog *fairness = NEW(FairnessDialog);
    *fairness = (FairnessDialog){.screen.type = &TYPE, .document = document, .level = level};
    fairness->arena = fairness_start(level, SKILLS[0], jobs);
    return &fairness->screen;
}
