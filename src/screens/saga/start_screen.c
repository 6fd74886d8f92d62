/* This screen explains the Saga, and starts or continues the player's own run and the day's. */

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "saga/vows.h"
#include "screens/match/give_up.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/saga/embarking.h"
#include "screens/saga/river_map.h"
#include "screens/saga/saga_screens.h"
#include "screens/saga/seals.h"
#include "screens/screens.h"
#include "screens/skirmish/map_choices.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { WIDTH = 1160, HEIGHT = 660, GAP = 24, COMPACT_GAP = 14, FOOTER_BUTTON = 220 };

typedef struct {
    Screen screen;
    Patron patron;
    int vow;
    SagaRun daily; /* Today's, as it starts. Its river lies behind the screen. */
    RiverMap map;
    bool asked_to_give_up[SAGA_SLOT_COUNT];
} StartScreen;

static void draw_explanation(Ui *ui, Rect cloth)
{
    static const struct {
        SagaSign sign;
        const char *text;
    } POINTS[] = {
        {{"river", COLOUR_MANA},
         TR_LATER("Sail from the springs to the sea in about 40 minutes, on a river that is never "
                  "the same twice.")},
        {{"dragon", COLOUR_WHITE},
         TR_LATER("Choose your way among battles and meetings, and past three great foes.")},
        {{"star", COLOUR_GOLD},
         TR_LATER("Each win offers a keepsake. They work together, and last to the end.")},
        {{"heart", COLOUR_ALARM},
         TR_LATER("A lost battle costs one of your few lives. Stop when you like: every step is "
                  "saved.")},
    };
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    Rect box = rect_inset(ui_linen(ui, cloth), compact ? 0 : -6, -4);
    text_draw_line(canvas, rect_cut_top(&box, compact ? 26 : 44), tr("Down the Vistula"),
                   BOLD(compact ? 20 : 28, COLOUR_MADDER, ALIGN_CENTRE));
    float height = box.h / (float)COUNT_OF(POINTS);
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        Rect row = rect_cut_top(&box, height);
        Rect sign = rect_cut_left(&row, compact ? 40 : 56);
        rect_cut_left(&row, BUTTON_GAP);
        sign_draw(canvas, rect_centre(sign), sign.w / 2 - 2, POINTS[i].sign);
        text_draw_centred(canvas, row, tr(POINTS[i].text),
                          PLAIN(compact ? 14 : 17, COLOUR_INK, ALIGN_LEFT));
    }
}

/* Returns the room under the heading. */
static Rect column_begin(Ui *ui, Rect panel, const char *heading)
{
    bool compact = ui->canvas->compact;
    ui_panel(ui, panel);
    Rect box = rect_inset(panel, compact ? 10 : 18, compact ? 8 : 16);
    text_draw_line(ui->canvas, rect_cut_top(&box, compact ? 30 : 42), heading,
                   BOLD(compact ? 20 : 26, COLOUR_GOLD, ALIGN_CENTRE));
    return box;
}

static Rect take_row(Rect *box, float height)
{
    Rect row = rect_cut_bottom(box, height);
    rect_cut_bottom(box, BUTTON_GAP - 2);
    return row;
}

static void write_row(Canvas *canvas, Rect *box, float height, const char *text)
{
    text_draw_centred(canvas, take_row(box, height), text,
                      PLAIN(canvas->compact ? 14 : 16, COLOUR_LINEN, ALIGN_CENTRE));
}

static void draw_patron(Canvas *canvas, Rect box, Patron patron)
{
    enum { LEAST_PORTRAIT = 140 };
    Face face = {.character = patron_presentation(patron)->character};
    (box.h < LEAST_PORTRAIT ? face_draw_medallion : face_draw_portrait)(canvas, box, face);
}

static void run_frame(StartScreen *self, Game *game, Rect box, const SagaRun *run)
{
    Ui *ui = &game->ui;
    SagaSlot slot = saga_slot_of(run);
    if (ui_button(ui, take_row(&box, BUTTON_HEIGHT),
                  (Button){.label = tr("Continue"), .icon = "play", .primary = true}))
        saga_resume(game, slot);
    bool gives_up = give_up_twice(ui, take_row(&box, BUTTON_HEIGHT), &self->asked_to_give_up[slot]);
    write_row(ui->canvas, &box, 66,
              phrase("%s\n%s", words_for_progress(run).text, words_for_vow(run->vow).text).text);
    draw_patron(ui->canvas, box, run->patron);
    if (gives_up) {
        SagaRun abandoned = *run;
        saga_abandon(&abandoned);
        sagas_keep(game->profile, &abandoned);
        saga_resume(game, slot);
    }
}

static void take_patron(Game *game, void *owner, int tribe, Patron patron)
{
    (void)tribe;
    StartScreen *self = owner;
    self->patron = patron;
    self->vow = MIN(self->vow, sagas_chronicle(game->profile)->patrons[patron].open_vow);
}

static Phrase words_for_hardship(int vow, int open_vow)
{
    if (vow == 0)
        return phrase(
            "%s", open_vow > 0
                      ? tr("Swear a vow for a harder saga and a higher score.")
                      : tr("Reach the sea with this patron to open the first of ten harder vows."));
    return phrase("%s %s", vow_about(vow), vow > 1 ? tr("Every earlier vow holds too.") : "");
}

static void own_frame(StartScreen *self, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    int open_vow = sagas_chronicle(game->profile)->patrons[self->patron].open_vow;
    if (ui_button(ui, take_row(&box, BUTTON_HEIGHT),
                  (Button){.label = tr("Set out"), .icon = "play", .primary = true}))
        saga_set_out(game, saga_start(rolled_seed(), self->patron, self->vow));
    write_row(ui->canvas, &box, 66, words_for_hardship(self->vow, open_vow).text);
    if (open_vow > 0) {
        Phrase vow = words_for_vow(self->vow);
        ui_name_next(ui, tr("Vows"));
        self->vow = ui_stepper(ui, take_row(&box, ui_target(ui, FORM_ROW_HEIGHT)),
                               (Dial){.value = self->vow, .most = open_vow, .text = vow.text});
    }
    Phrase label = phrase(tr("Patron: %s"), patron_title(self->patron));
    if (ui_button(ui, take_row(&box, BUTTON_HEIGHT),
                  (Button){.label = label.text,
                           .name = tr("Patron"),
                           .tip = tr("Choose your patron"),
                           .tip_body = tr(patron_presentation(self->patron)->way)}))
        game_push(game, patron_chooser(&(PatronQuestion){
                            .current = self->patron, .chosen = take_patron, .owner = self}));
    draw_patron(ui->canvas, box, self->patron);
}

static void daily_frame(StartScreen *self, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    const Chronicle *chronicle = sagas_chronicle(game->profile);
    const DailyResult *result = chronicle_day(chronicle, self->daily.day);
    if (ui_button(ui, take_row(&box, BUTTON_HEIGHT),
                  (Button){.label = result ? tr("Sail it for practice") : tr("Sail today's river"),
                           .icon = "calendar"}))
        saga_set_out(game, self->daily);
    const SagaSummary *first_try = NULL;
    for (int i = 0; i < chronicle->runs.count; i++)
        if (chronicle->runs.items[i].day == self->daily.day)
            first_try = &chronicle->runs.items[i];
    if (first_try)
        share_button(game, take_row(&box, BUTTON_HEIGHT), first_try);
    write_row(ui->canvas, &box, result ? 30 : 66,
              result ? phrase(tr("Today's score: %d"), result->score).text
                     : tr("Everyone has the same river and patron today. Your first try counts."));
    int streak = chronicle_streak(chronicle, self->daily.day);
    text_draw_line(ui->canvas, take_row(&box, BUTTON_HEIGHT),
                   streak > 0 ? words_for_streak(streak).text : patron_title(self->daily.patron),
                   BOLD(21, COLOUR_LINEN, ALIGN_CENTRE));
    draw_patron(ui->canvas, box, self->daily.patron);
}

static void backdrop(Screen *screen, Game *game)
{
    river_map_draw_land(&((StartScreen *)screen)->map, &game->ui);
    ui_dim(&game->ui);
}

static void frame(Screen *screen, Game *game)
{
    StartScreen *self = (StartScreen *)screen;
    Ui *ui = &game->ui;
    Rect window = ui->canvas->bounds;
    bool compact = ui->canvas->compact;
    float gap = compact ? COMPACT_GAP : GAP;
    backdrop(screen, game);
    Rect box = rect_around(rect_centre(window), fminf(window.w - gap, WIDTH),
                           fminf(window.h - gap, HEIGHT));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    ui_sash(ui, compact ? rect_inset(footer, FOOTER_BUTTON, 2) : rect_cut_top(&box, 68),
            tr(screen->type->title));
    box = ui_arriving(ui, rect_inset(box, 4, compact ? BUTTON_GAP : gap));
    draw_explanation(ui, rect_cut_left(&box, 0.37F * box.w));
    rect_cut_left(&box, gap);
    for (SagaSlot slot = 0; slot < SAGA_SLOT_COUNT; slot++) {
        Rect column = column_begin(ui, rect_column(box, (int)slot, SAGA_SLOT_COUNT, gap),
                                   slot == SAGA_OWN ? tr("Your saga") : tr("Saga of the day"));
        const SagaRun *run = saga_going_on(game, slot);
        if (run)
            run_frame(self, game, column, run);
        else
            (slot == SAGA_OWN ? own_frame : daily_frame)(self, game, column);
    }
    if (ui_button(ui, rect_cut_left(&footer, FOOTER_BUTTON),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    if (ui_button(ui, rect_cut_right(&footer, FOOTER_BUTTON),
                  (Button){.label = tr("The hall"), .icon = "house"}))
        game_go(game, (Destination){.to = SCREEN_CHRONICLE});
}

static void close_screen(Screen *screen, Game *game)
{
    (void)game;
    river_map_free(&((StartScreen *)screen)->map);
}

Screen *saga_screen(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Saga"), .frame = frame, .backdrop = backdrop, .close = close_screen};
    const SagaRun *last = sagas_run(game->profile, SAGA_OWN);
    StartScreen *self = NEW(StartScreen);
    self->screen.type = &TYPE;
    self->vow = last ? last->vow : 0;
    take_patron(game, self, 0, last ? last->patron : (Patron)FIRST_PATRON);
    self->daily = saga_start_daily(saga_day_before_today(0));
    self->map = river_map_create(&self->daily);
    return &self->screen;
}
