/* This screen shows a run's river, with a card beside it for the chosen stop. It opens whatever the
 * run has come to: a battle, a meeting, the prize or the end. As on the campaign's map, a pointer
 * picks a seal, and Left and Right step along them while the main button has the focus. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "saga/scout.h"
#include "screens/saga/baggage_bar.h"
#include "screens/saga/embarking.h"
#include "screens/saga/meeting_screen.h"
#include "screens/saga/river_map.h"
#include "screens/saga/saga_screens.h"
#include "screens/saga/seals.h"
#include "screens/saga/stop_card.h"
#include "screens/screens.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/faces.h"

enum { PANEL_WIDTH = 400, COMPACT_PANEL_WIDTH = 376, TALLEST_PANEL = 700 };
enum { MARGIN = 12, COMPACT_MARGIN = 5, PADDING = 18 };

/* A wait for the scout is explained once it has lasted this long. */
#define NOTICED_SECONDS 0.5F

typedef struct {
    Screen screen;
    SagaSlot slot;
    SagaRun run;
    RiverMap map;
    StopCard card;
    SagaScout *scout;       /* It is NULL unless the player is choosing a stop. */
    const SagaStop *chosen; /* It is one of `run`'s. */
    bool sailing;           /* The boat is on its way to the chosen stop. */
    bool calls;             /* The run's phase is to be opened once the boat has come to rest. */
    float seconds_moored;
} RiverScreen;

/* Returns the next stop ahead in either direction, or NULL. With no `from` it is the first. */
static const SagaStop *stop_beside(const SagaRun *run, const SagaStop *from, int step)
{
    for (int i = from ? course_number(from) + step : 0; i >= 0 && i < SAGA_ROWS * SAGA_LANES;
         i += step) {
        const SagaRow *row = &run->river.rows[i / SAGA_LANES];
        if (i % SAGA_LANES < row->count && course_leads_to(run, &row->stops[i % SAGA_LANES]))
            return &row->stops[i % SAGA_LANES];
    }
    return NULL;
}

static bool may_sail(const RiverScreen *self)
{
    return self->scout && self->chosen->row == saga_next_row(&self->run);
}

static void take_run(RiverScreen *self, Game *game)
{
    self->run = *sagas_run(game->profile, self->slot);
    saga_scout_free(self->scout);
    self->scout = self->run.phase == SAGA_ON_RIVER
                      ? saga_scout_start(&self->run, game->ui.canvas->jobs)
                      : NULL;
    const SagaStop *first = stop_beside(&self->run, NULL, 1);
    self->chosen = first ? first : saga_stop(&self->run);
    river_map_follow(&self->map, &self->run);
    if (self->scout && self->chosen->kind == STOP_GREAT_FOE)
        ui_sound(&game->ui, self->chosen->twist == TWIST_DRAGON ? SOUND_DRAGON_ROAR : SOUND_OMEN);
}

static void open_phase(RiverScreen *self, Game *game)
{
    self->calls = false;
    switch (self->run.phase) {
    case SAGA_ON_RIVER:
        break;
    case SAGA_IN_BATTLE:
        saga_resume(game, self->slot);
        break;
    case SAGA_AT_MEETING:
        game_push(game, meeting_screen(game, self->slot));
        break;
    case SAGA_AT_PRIZE:
        game_push(game, spoils_screen(&self->run));
        break;
    case SAGA_WON:
    case SAGA_LOST:
        game_push(game, ending_screen(game, &self->run));
        break;
    }
}

/* The boat's way to a stop hides what is left of the scout's work. */
static void land(RiverScreen *self, Game *game)
{
    Ui *ui = &game->ui;
    int lane = self->chosen->lane;
    self->seconds_moored += ui->delta;
    ui_wake_in(ui, 0);
    if (ui->canvas->hurried && !saga_scout_is_done(self->scout, lane))
        return;
    saga_go(&self->run, lane, saga_scout_draft(self->scout, lane));
    sagas_keep(game->profile, &self->run);
    self->sailing = false;
    take_run(self, game);
    open_phase(self, game);
}

static void set_sail(RiverScreen *self, Ui *ui)
{
    self->sailing = true;
    self->seconds_moored = 0;
    river_map_sail(&self->map, &self->run, self->chosen);
    ui_sound(ui, SOUND_BOAT);
}

static Button main_button(const RiverScreen *self)
{
    static const char *const LABELS[] = {
        [SAGA_ON_RIVER] = TR_LATER("Sail here"),   [SAGA_IN_BATTLE] = TR_LATER("To battle"),
        [SAGA_AT_MEETING] = TR_LATER("Go ashore"), [SAGA_AT_PRIZE] = TR_LATER("Take your prize"),
        [SAGA_WON] = TR_LATER("See the score"),    [SAGA_LOST] = TR_LATER("See the score")};
    if (self->scout && !may_sail(self))
        return (Button){.label = tr("Further downriver"), .disabled = true};
    return (Button){
        .label = tr(LABELS[self->run.phase]), .primary = true, .disabled = self->sailing};
}

static void choose(RiverScreen *self, const SagaStop *stop, float room)
{
    if (self->sailing)
        return;
    self->chosen = stop;
    river_map_reveal(&self->map, &self->run, stop, room);
}

/* This row's three buttons are the screen's first controls. */
static void sail_row(RiverScreen *self, Game *game, Rect row, float room)
{
    enum { CONTROLS = 3 };
    Ui *ui = &game->ui;
    const Rect arrows[] = {rect_cut_left(&row, BUTTON_HEIGHT), rect_cut_right(&row, BUTTON_HEIGHT)};
    if (ui_button(ui, rect_inset(row, BUTTON_GAP, 0), main_button(self))) {
        if (self->scout)
            set_sail(self, ui);
        else
            open_phase(self, game);
    }
    ui->arrows_taken = ui->focus < CONTROLS;
    for (int on = 0; on < COUNT_OF(arrows); on++) {
        const SagaStop *next = stop_beside(&self->run, self->chosen, on ? 1 : -1);
        Button button = {.icon = on ? "right" : "left", .disabled = !next || self->sailing};
        if (ui->arrows_taken)
            button.key = on ? KEY_RIGHT : KEY_LEFT;
        if (ui_button(ui, arrows[on], button) && next)
            choose(self, next, room);
    }
}

/* The whole river in small, with the great foes along it. Pressing one looks at it. */
static void foes_frame(RiverScreen *self, Ui *ui, Rect box, float room)
{
    Canvas *canvas = ui->canvas;
    const SagaRun *run = &self->run;
    float last = course_place(run, run->river.rows[SAGA_ROWS - 1].stops).x;
    Rect line = rect_inset(box, box.h / 2, box.h / 2 - 3);
    Rect sailed = line;
    sailed.w *= glm_percentc(COURSE_START, last, self->map.boat);
    vector_box(canvas, line, 3, VALLEY_WATER);
    vector_box(canvas, sailed, 3, COLOUR_GOLD);
    for (int row = 0; row < SAGA_ROWS; row++) {
        const SagaStop *stop = run->river.rows[row].stops;
        vec2s at =
            VEC2(line.x + line.w * glm_percentc(COURSE_START, last, course_place(run, stop).x),
                 rect_centre(line).y);
        vector_disc(canvas, at, 4.5F, at.x <= sailed.x + sailed.w ? COLOUR_GOLD : COLOUR_LINEN);
        if (stop->kind != STOP_GREAT_FOE)
            continue;
        Rect face = rect_around(at, box.h, box.h);
        bool beaten = !course_leads_to(run, stop);
        Interaction interaction =
            ui_button_interact(ui, face,
                               (Button){.tip = character_title(stop->enemy.chief),
                                        .tip_body = stop_title(stop),
                                        .disabled = beaten});
        if (interaction.focused)
            vector_disc(canvas, at, box.h / 2 + 2, COLOUR_WHITE);
        face_draw_medallion(canvas, face,
                            (Face){.character = stop->enemy.chief, .look.greyed = beaten});
        if (interaction.clicked)
            choose(self, stop, room);
    }
    vec2s boat = VEC2(sailed.x + sailed.w, rect_centre(line).y);
    vector_disc(canvas, boat, 8, COLOUR_INK);
    vector_disc(canvas, boat, 6, COLOUR_GOLD);
}

/* It is empty if there is nothing to say. */
static Phrase words_for_present(const RiverScreen *self)
{
    if (!self->sailing)
        return words_for_juncture(&self->run);
    return phrase(
        "%s", self->seconds_moored > NOTICED_SECONDS ? tr("The scouts are on their way back") : "");
}

static void bars_frame(RiverScreen *self, Game *game, Rect box, float room)
{
    Ui *ui = &game->ui;
    Rect top = rect_cut_top(&box, BAGGAGE_HEIGHT + 8);
    ui_panel(ui, top);
    top = rect_inset(top, 4, 4);
    if (ui_button(ui, rect_cut_left(&top, BUTTON_HEIGHT),
                  (Button){.icon = "menu",
                           .key = KEY_BACK,
                           .tip = tr("Back"),
                           .tip_body = tr("The saga is saved at every step.")}))
        saga_leave(game);
    rect_cut_left(&top, 4);
    baggage_standing(ui, &top, &self->run);
    foes_frame(self, ui, top, room);
    baggage_extras(ui, VEC2(box.x, box.y + MARGIN), &self->run);
    baggage_keepsakes(ui, rect_inset(rect_cut_bottom(&box, ui->canvas->compact ? 50 : 64), 4, 2),
                      &self->run);
    Phrase juncture = words_for_present(self);
    bool above_keepsakes = self->run.baggage.keepsakes.count > 0;
    if (juncture.text[0])
        ui_caption(ui, VEC2(rect_centre(box).x, box.y + box.h + (above_keepsakes ? -24 : 28)),
                   juncture.text, ui->canvas->compact ? 15 : 19, COLOUR_GOLD);
}

static void backdrop(Screen *screen, Game *game)
{
    RiverScreen *self = (RiverScreen *)screen;
    ui_magnify(&game->ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    river_map_draw_land(&self->map, &game->ui);
    river_map_draw_run(&self->map, &self->run, &game->ui, NULL, NULL);
}

/* A stop's own map is known only once it is open and has been scouted. */
static int draft_to_show(const RiverScreen *self)
{
    const SagaRun *run = &self->run;
    if (self->chosen == saga_stop(run) && !self->scout)
        return run->visits[run->visit_count - 1].draft;
    bool known = may_sail(self) && saga_scout_is_done(self->scout, self->chosen->lane);
    return known ? saga_scout_draft(self->scout, self->chosen->lane) : 0;
}

static void map_frame(RiverScreen *self, Game *game, float room)
{
    Ui *ui = &game->ui;
    bool clicked = false;
    const SagaStop *pointed = river_map_point(&self->map, &self->run, ui, &clicked);
    if (pointed && clicked) {
        ui_sound(ui, SOUND_SELECT);
        choose(self, pointed, room);
        ui_focus_next(ui);
    }
    bool moored = river_map_advance(&self->map, ui);
    if (moored && self->sailing)
        land(self, game);
    else if (moored && self->calls)
        open_phase(self, game);
    river_map_draw_land(&self->map, ui);
    river_map_draw_run(&self->map, &self->run, ui, self->chosen, pointed);
    if (pointed && pointed != self->chosen) {
        Rect seal = seal_box(&self->run, &self->map.valley, pointed);
        ui_caption(ui, VEC2(rect_centre(seal).x, seal.y - 26), stop_title(pointed), 16,
                   COLOUR_LINEN);
    }
}

static void frame(Screen *screen, Game *game)
{
    RiverScreen *self = (RiverScreen *)screen;
    Ui *ui = &game->ui;
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    stop_card_paint(&self->card, ui->canvas, &self->run, self->chosen, draft_to_show(self));
    float margin = ui->canvas->compact ? COMPACT_MARGIN : MARGIN;
    Rect window = rect_inset(ui->canvas->bounds, margin, margin);
    Rect panel = rect_cut_right(&window, ui->canvas->compact ? COMPACT_PANEL_WIDTH : PANEL_WIDTH);
    rect_cut_right(&window, MARGIN);
    map_frame(self, game, panel.x);

    float room = panel.x;
    panel =
        ui_arriving(ui, rect_around(rect_centre(panel), panel.w, fminf(panel.h, TALLEST_PANEL)));
    ui_panel(ui, panel);
    Rect box = rect_inset(panel, PADDING, margin + 4);
    sail_row(self, game, rect_cut_bottom(&box, BUTTON_HEIGHT), room);
    rect_cut_bottom(&box, MARGIN);
    stop_card_frame(&self->card, ui, box, &self->run, self->chosen);
    bars_frame(self, game, window, room);
}

/* A dialog that was left with nothing done is not opened again unasked. */
static void shown(Screen *screen, Game *game)
{
    RiverScreen *self = (RiverScreen *)screen;
    game_play_music(game, MUSIC_MENU);
    self->map.pressed = false;
    if (self->chosen && self->run.steps == sagas_run(game->profile, self->slot)->steps)
        return;
    take_run(self, game);
    self->calls = self->run.phase != SAGA_IN_BATTLE;
    if (self->calls && self->run.phase != SAGA_WON)
        open_phase(self, game);
}

static void close_screen(Screen *screen, Game *game)
{
    (void)game;
    RiverScreen *self = (RiverScreen *)screen;
    saga_scout_free(self->scout);
    stop_card_clear(&self->card);
    river_map_free(&self->map);
}

Screen *river_screen(Game *game, SagaSlot slot)
{
    static const ScreenType TYPE = {.title = TR_LATER("The river"),
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .shown = shown,
                                    .close = close_screen};
    const SagaRun *run = sagas_run(game->profile, slot);
    RiverScreen *self = NEW(RiverScreen);
    self->screen.type = &TYPE;
    self->slot = slot;
    self->map = river_map_create(run);
    /* The boat comes on from where it waited during the battle. */
    if (saga_stop(run))
        self->map.boat = fminf(self->map.boat, course_short_of(run, saga_stop(run)));
    else
        river_map_preview(&self->map, run);
    return &self->screen;
}
