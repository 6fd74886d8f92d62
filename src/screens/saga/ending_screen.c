/* A run's end: its score, what it has opened, the line to share, and the next run. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "saga/vows.h"
#include "screens/match/result_scenery.h"
#include "screens/saga/baggage_bar.h"
#include "screens/saga/embarking.h"
#include "screens/saga/saga_screens.h"
#include "screens/saga/saga_words.h"
#include "screens/saga/seals.h"
#include "screens/saga/share_line.h"
#include "screens/skirmish/map_choices.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { GAP = 14, BUTTONS = 4 };

#define COUNTING_SECONDS 1.5F

typedef struct {
    Screen screen;
    SagaRun run;
    float seconds;
} Ending;

void share_button(Game *game, Rect box, const SagaSummary *summary)
{
    Phrase line = saga_share_line(summary);
    Button button = {
        .label = tr("Share"), .icon = "copy", .tip = tr("Copy this line"), .tip_body = line.text};
    if (!ui_button(&game->ui, box, button))
        return;
    SDL_SetClipboardText(line.text);
    toast_news(&game->toast, tr("Copied. Paste it to a friend."), COLOUR_GOOD);
    toast_place_news(&game->toast, box);
}

/* A win leads on to the next vow, if there is one. */
static int next_vow(const Chronicle *chronicle, const SagaRun *run)
{
    bool rises =
        run->phase == SAGA_WON && !run->day && chronicle->patrons[run->patron].open_vow > run->vow;
    return run->vow + rises;
}

static Phrase words_for_news(const Chronicle *chronicle, const SagaRun *run)
{
    if (run->practice)
        return phrase("%s", tr("Only the first try at a Saga of the day counts."));
    if (run->day)
        return words_for_streak(chronicle_streak(chronicle, run->day));
    int vow = next_vow(chronicle, run);
    if (vow > run->vow)
        return phrase(tr("You may now swear vow %d:\n%s"), vow, vow_title(vow));
    if (run->phase == SAGA_WON)
        return phrase("%s", tr("You have kept every vow."));
    return phrase("%s", run->vow < chronicle->patrons[run->patron].open_vow || run->vow == SAGA_VOWS
                            ? tr("The river will be different next time.")
                            : tr("Reach the sea to open the next vow."));
}

static void draw_parts(Canvas *canvas, Rect box, const SagaScore *score)
{
    float size = canvas->compact ? 15 : 18;
    float height = box.h / SCORE_PART_COUNT;
    for (ScorePart part = 0; part < SCORE_PART_COUNT; part++) {
        Rect row = rect_cut_top(&box, height);
        Colour ink = score->parts[part] ? COLOUR_INK : COLOUR_BARK;
        text_draw_line(canvas, rect_cut_right(&row, 3.4F * size),
                       phrase("%d", score->parts[part]).text, BOLD(size, ink, ALIGN_RIGHT));
        text_draw_line(canvas, row, score_part_title(part), PLAIN(size, ink, ALIGN_LEFT));
    }
}

static void draw_card(const Ending *self, Game *game, Rect cloth)
{
    Canvas *canvas = game->ui.canvas;
    bool compact = canvas->compact;
    const SagaRun *run = &self->run;
    const Chronicle *chronicle = sagas_chronicle(game->profile);
    SagaScore score = saga_score(run);
    SagaSummary summary = saga_summary(run);
    Rect box = rect_inset(ui_linen(&game->ui, cloth), GAP / 2.0F, compact ? -2 : -8);
    text_draw_centred(canvas, rect_cut_bottom(&box, compact ? 38 : 48),
                      saga_share_line(&summary).text,
                      PLAIN(compact ? 14 : 16, COLOUR_BARK, ALIGN_CENTRE));
    ornament_stitches(canvas, rect_cut_bottom(&box, compact ? GAP / 2 : GAP));
    draw_parts(canvas, rect_cut_right(&box, 0.48F * box.w), &score);
    rect_cut_right(&box, 2 * GAP);

    float counted = canvas->reduced_motion ? 1 : fminf(self->seconds / COUNTING_SECONDS, 1);
    if (counted < 1)
        ui_wake_in(&game->ui, 0);
    int best = chronicle->patrons[run->patron].best_score;
    text_draw_line(canvas, rect_cut_top(&box, compact ? 20 : 34), tr("Score"),
                   BOLD(compact ? 16 : 22, COLOUR_BARK, ALIGN_CENTRE));
    text_draw_line(canvas, rect_cut_top(&box, compact ? 52 : 84),
                   phrase("%ld", lroundf((float)score.total * glm_ease_cubic_out(counted))).text,
                   BOLD(compact ? 48 : 76, COLOUR_MADDER, ALIGN_CENTRE));
    Phrase record = score.total >= best && best > 0 ? phrase("%s", tr("Your best with this patron"))
                                                    : phrase(tr("Best with this patron: %d"), best);
    if (best > 0)
        text_draw_line(canvas, rect_cut_top(&box, 24), record.text,
                       PLAIN(16, COLOUR_BARK, ALIGN_CENTRE));
    text_draw_centred(canvas, box, words_for_news(chronicle, run).text,
                      BOLD(compact ? 16 : 21, COLOUR_INK, ALIGN_CENTRE));
}

/* After the Saga of the day, the player's own run may be waiting. */
static void next_button(Game *game, Rect box, const SagaRun *run)
{
    const SagaRun *own = saga_going_on(game, SAGA_OWN);
    int vow = next_vow(sagas_chronicle(game->profile), run);
    Phrase detail = own       ? words_for_progress(own)
                    : vow > 0 ? phrase(tr("%s, vow %d"), patron_title(run->patron), vow)
                              : phrase("%s", patron_title(run->patron));
    Button button = {.label = own ? tr("Continue") : tr("New saga"),
                     .detail = detail.text,
                     .text_size = 18,
                     .primary = true};
    if (!ui_button(&game->ui, box, button))
        return;
    if (own)
        saga_resume(game, SAGA_OWN);
    else
        saga_set_out(game, saga_start(rolled_seed(), run->patron, vow));
}

/* They are declared from the right, where the way onward is, so that it has the focus first. */
static void buttons_frame(Game *game, Rect row, const SagaRun *run)
{
    Ui *ui = &game->ui;
    SagaSummary summary = saga_summary(run);
    next_button(game, rect_column(row, 3, BUTTONS, BUTTON_GAP), run);
    share_button(game, rect_column(row, 2, BUTTONS, BUTTON_GAP), &summary);
    if (ui_button(ui, rect_column(row, 1, BUTTONS, BUTTON_GAP),
                  (Button){.label = tr("See the river")}))
        game_pop(game);
    if (ui_button(ui, rect_column(row, 0, BUTTONS, BUTTON_GAP),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        saga_leave(game);
}

static void frame(Screen *screen, Game *game)
{
    Ending *self = (Ending *)screen;
    Ui *ui = &game->ui;
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    self->seconds += ui->delta;
    Scenery scenery = {.glad = self->run.phase == SAGA_WON, .seconds = self->seconds};
    Rect box = scenery_stage(canvas);
    Rect buttons = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, GAP);
    Rect left = rect_cut_left(&box, compact ? 240 : 430);
    rect_cut_left(&box, compact ? GAP : 2 * GAP);
    Rect crest = rect_cut_top(&box, compact ? 44 : 104);
    Rect sash = rect_cut_top(&box, compact ? 40 : 68);
    scenery_draw_sky(ui, scenery, VEC2(rect_centre(sash).x, sash.y));
    buttons_frame(game, buttons, &self->run);
    Rect carried = rect_cut_bottom(&box, compact ? BAGGAGE_HEIGHT : 58);
    baggage_keepsakes(ui, rect_inset(carried, 4, 0), &self->run);
    face_draw_portrait(canvas, ui_arriving(ui, left),
                       (Face){.character = patron_presentation(self->run.patron)->character,
                              .mood = scenery.glad ? MOOD_GLAD : MOOD_WORRIED});
    sign_draw(canvas, rect_centre(crest), 0.42F * crest.h,
              (SagaSign){"river", scenery.glad ? COLOUR_GOLD : COLOUR_MUTED});
    scenery_draw_sash(canvas, scenery, sash, crest.h, words_for_end(scenery.glad));
    draw_card(self, game, ui_arriving(ui, rect_inset(box, 6, compact ? GAP - 3 : GAP + 2)));
}

Screen *ending_screen(Game *game, const SagaRun *run)
{
    static const ScreenType TYPE = {.title = TR_LATER("The saga's end"), .frame = frame};
    Ending *self = NEW(Ending);
    *self = (Ending){.screen.type = &TYPE, .run = *run};
    ui_sound(&game->ui, run->phase == SAGA_WON ? SOUND_VICTORY : SOUND_TRIBE_OUT);
    return &self->screen;
}
