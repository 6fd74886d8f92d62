#include "screens/saga/meeting_screen.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/saga/baggage_bar.h"
#include "screens/saga/meeting_art.h"
#include "screens/saga/meeting_tales.h"
#include "screens/saga/meeting_words.h"
#include "screens/saga/option_card.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { NO_OPTION = -1, MOST_WIDTH = 1400, MOST_HEIGHT = 760, MOST_PADDING = 22 };

/* Once the waves are in, nothing moves fast enough to need more frames. */
#define IDLE_FRAME_SECONDS (1.0F / 30)
#define WAKEFUL_SECONDS 12.0F

typedef struct {
    Screen screen;
    SagaRun run;
    Encounter encounter;
    Riverside riverside;
    int shown, taken; /* Each is an option, or NO_OPTION. */
    vec2s last_pointer;
    float idle_seconds;
} MeetingScreen;

typedef struct {
    Rect bar, picture, column;
    float gap;
} Layout;

static Layout layout_of(const Canvas *canvas)
{
    Rect window = canvas->bounds;
    float gap = canvas->compact ? 8 : 16;
    Rect box = rect_around(rect_centre(window), fminf(window.w - 3 * gap, MOST_WIDTH),
                           fminf(window.h - 2 * gap, MOST_HEIGHT));
    Layout layout = {.column = rect_cut_right(&box, roundf(0.54F * box.w)), .gap = gap};
    rect_cut_right(&box, 1.5F * gap);
    layout.bar = rect_cut_top(&box, BUTTON_HEIGHT + 8);
    layout.picture = box;
    return layout;
}

static const MeetingTale *tale_of(const MeetingScreen *self)
{
    return MEETING_TALES[self->encounter.meeting];
}

static OptionCard card_of(const MeetingScreen *self, const Ui *ui, int option)
{
    OptionCard card = {.label = tr_story(tale_of(self)->options[option].label),
                       .bargain = &self->encounter.bargains[option],
                       .settled = self->taken == option};
    if (card.settled) {
        if (card.bargain->rule->chance > 0)
            card.note = card.bargain->lucky ? tr("Luck was with you") : tr("Luck was against you");
        return card;
    }
    Lack lack = bargain_lack(card.bargain, &self->run.baggage);
    card.barred = lack != LACKS_NOTHING;
    card.lit = self->shown == option;
    if (card.barred)
        card.note = words_for_lack(lack);
    else if (card.lit && ui_device(ui) == DEVICE_TOUCH)
        card.note = tr("Tap again");
    return card;
}

static void take(MeetingScreen *self, Game *game, int option)
{
    const Bargain *bargain = &self->encounter.bargains[option];
    saga_meet(&self->run, option);
    sagas_keep(game->profile, &self->run);
    self->taken = option;
    self->idle_seconds = 0;
    ui_sound(&game->ui, bargain->rule->chance == 0 ? SOUND_OBJECTIVE
                        : bargain->lucky           ? SOUND_STAR
                                                   : SOUND_LOSS);
    ui_reset(&game->ui, 0);
    ui_wake_in(&game->ui, 0);
}

/* A finger cannot hover, so its first touch only shows an option. Returns whether it is taken. */
static bool option_frame(MeetingScreen *self, Ui *ui, Rect box, int option)
{
    OptionCard card = card_of(self, ui, option);
    Interaction touch =
        ui_button_interact(ui, box, (Button){.name = card.label, .disabled = card.barred});
    bool by_finger = ui_device(ui) == DEVICE_TOUCH;
    bool taken = touch.clicked && (!by_finger || self->shown == option);
    if (touch.clicked || (touch.focused && !by_finger))
        self->shown = option;
    option_card_draw(ui->canvas, box, card_of(self, ui, option));
    return taken;
}

/* The cloth takes its room off the top of the column, leaving at least `spared`. */
static void draw_tale(Ui *ui, Rect *column, float spared, Meeting meeting, const char *text)
{
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    TextStyle prose = PLAIN(compact ? 16 : 21, COLOUR_INK, ALIGN_CENTRE);
    float heading = compact ? 28 : 46;
    float most = column->h - spared;
    Rect cloth = rect_inset(rect_cut_top(column, fminf(most, compact ? 150 : 250)), 4, 4);
    ui_linen(ui, cloth);
    Rect box = rect_inset(cloth, compact ? LINEN_MARGIN : 2 * LINEN_MARGIN,
                          compact ? LINEN_MARGIN - 6 : LINEN_MARGIN + 4);
    text_draw_line(canvas, rect_cut_top(&box, heading), meeting_title(meeting),
                   BOLD(compact ? 22 : 34, COLOUR_MADDER, ALIGN_CENTRE));
    text_draw_centred(canvas, box, tr_story(text), prose);
}

/* Returns the option that the player has taken, or NO_OPTION. */
static int options_frame(MeetingScreen *self, Ui *ui, Layout layout)
{
    Rect column = layout.column;
    float heights[MEETING_OPTIONS];
    float needed = 0;
    for (int option = 0; option < MEETING_OPTIONS; option++) {
        heights[option] = option_card_height(ui->canvas, column.w, card_of(self, ui, option));
        needed += heights[option] + layout.gap;
    }
    draw_tale(ui, &column, needed, self->encounter.meeting, tale_of(self)->tale);
    float padding = floorf(fminf((column.h - needed) / MEETING_OPTIONS, 2 * MOST_PADDING));
    int taken = NO_OPTION;
    for (int option = 0; option < MEETING_OPTIONS; option++) {
        rect_cut_top(&column, layout.gap);
        if (option_frame(self, ui, rect_cut_top(&column, heights[option] + padding), option))
            taken = option;
    }
    return taken;
}

static void sequel_frame(const MeetingScreen *self, Game *game, Layout layout)
{
    Ui *ui = &game->ui;
    Rect column = layout.column;
    OptionCard card = card_of(self, ui, self->taken);
    const OptionTale *told = &tale_of(self)->options[self->taken];
    draw_tale(ui, &column, 0, self->encounter.meeting,
              told->mishap && !card.bargain->lucky ? told->mishap : told->sequel);
    rect_cut_top(&column, layout.gap);
    float height = option_card_height(ui->canvas, column.w, card) + MOST_PADDING;
    option_card_draw(ui->canvas, rect_cut_top(&column, height), card);
    rect_cut_top(&column, 2 * layout.gap);
    Rect onward =
        rect_inset(rect_cut_top(&column, BUTTON_HEIGHT + layout.gap / 2), column.w / 4, 0);
    if (ui_button(ui, onward, (Button){.label = tr("Sail on"), .primary = true}))
        game_pop(game);
}

static void bar_frame(Game *game, Rect bar, const SagaRun *run)
{
    Ui *ui = &game->ui;
    ui_panel(ui, bar);
    bar = rect_inset(bar, 4, 4);
    if (ui_button(ui, rect_cut_left(&bar, bar.h),
                  (Button){.icon = "map", .key = KEY_BACK, .tip = tr("See the river")}))
        game_pop(game);
    rect_cut_left(&bar, BUTTON_GAP);
    baggage_standing(ui, &bar, run);
}

static void backdrop(Screen *screen, Game *game)
{
    Canvas *canvas = game->ui.canvas;
    riverside_draw(&((MeetingScreen *)screen)->riverside, canvas, layout_of(canvas).picture);
}

/* The water comes to rest while the player is away, so that the screen then costs nothing. */
static void stir_water(MeetingScreen *self, Ui *ui)
{
    bool stirred = !glms_vec2_eqv(ui->pointer, self->last_pointer);
    self->last_pointer = ui->pointer;
    self->idle_seconds = stirred ? 0 : self->idle_seconds + ui->delta;
    bool flows = self->idle_seconds < WAKEFUL_SECONDS;
    bool entering = riverside_advance(&self->riverside, flows ? ui->delta : 0);
    if (flows && !ui->canvas->reduced_motion)
        ui_wake_in(ui, entering ? 0 : IDLE_FRAME_SECONDS);
}

static void frame(Screen *screen, Game *game)
{
    MeetingScreen *self = (MeetingScreen *)screen;
    Ui *ui = &game->ui;
    stir_water(self, ui);
    backdrop(screen, game);
    Layout layout = layout_of(ui->canvas);
    layout.column = ui_arriving(ui, layout.column);
    int taken = NO_OPTION;
    if (self->taken == NO_OPTION) {
        taken = options_frame(self, ui, layout);
        if (self->shown != NO_OPTION)
            bargain_draw_keepsakes(ui->canvas, layout.picture,
                                   &self->encounter.bargains[self->shown]);
    } else {
        sequel_frame(self, game, layout);
    }
    bar_frame(game, layout.bar, &self->run);
    if (taken != NO_OPTION)
        take(self, game, taken);
}

/* The scenery's pictures are large, and would otherwise stay in memory through the next battle. */
static void close_screen(Screen *screen, Game *game)
{
    riverside_close(&((MeetingScreen *)screen)->riverside);
    picture_cache_clear(&game->ui.canvas->cache);
}

Screen *meeting_screen(Game *game, SagaSlot slot)
{
    static const ScreenType TYPE = {.title = TR_LATER("A meeting"),
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .close = close_screen};
    const SagaRun *run = sagas_run(game->profile, slot);
    Encounter encounter = saga_encounter(run);
    MeetingScreen *self = NEW(MeetingScreen);
    *self = (MeetingScreen){.screen.type = &TYPE,
                            .run = *run,
                            .encounter = encounter,
                            .riverside = riverside_open(game->ui.canvas, encounter.meeting),
                            .shown = NO_OPTION,
                            .taken = NO_OPTION};
    ui_sound(&game->ui, SOUND_MESSAGE);
    return &self->screen;
}
