#include "base/language.h"
#include "screens/hud/minimap.h"
#include "screens/hud/objective_panel.h"
#include "screens/hud/top_bar.h"
#include "screens/match/match_screen_state.h"
#include "screens/sounds.h"
#include "sim/objectives.h"
#include "ui/panel.h"

enum { EDGE_GAP = 12 };

#define SECONDS_BEFORE_RESULT 1.6F

uint64_t match_screen_version(const MatchScreen *self)
{
    return (uint64_t)self->sim->tick << 32 | (uint64_t)self->match->record->orders.count;
}

void match_screen_observe(MatchScreen *self, int first_event)
{
    const EventList *events = &self->match->events;
    scene_observe(self->scene, self->sim, events, first_event);
    sounds_for_events(self->game->ui.audio, self->scene, events, first_event, self->player);
    for (int i = first_event; i < events->count; i++)
        notifications_observe(self, &events->items[i]);
}

static void conclude(MatchScreen *self, Outcome outcome)
{
    self->over = true;
    self->pacer.fraction = 0;
    history_sample(&self->match->history, self->sim);
    if (outcome == OUTCOME_VICTORY)
        profile_mission_won(self->game->profile, match_record(self->match),
                            sim_challenge_met(self->sim));
    match_screen_autosave(self, INFINITY);
    match_screen_write_record(self);
}

static void run_time(MatchScreen *self, float seconds)
{
    for (int due = pacer_advance(&self->pacer, seconds); due > 0 && !self->over; due--) {
        match_step(self->match);
        match_screen_observe(self, 0);
        if (self->sim->tick + STORM_WARNING_TICKS == self->sim->level->rules.storm_tick) {
            ui_sound(&self->game->ui, SOUND_OMEN);
            toast_news(
                &self->game->toast,
                tr("Perun's storm is a minute away. It strikes whoever holds the fewest places"),
                COLOUR_GOLD);
        }
        Outcome outcome = match_outcome(self->match);
        if (outcome != OUTCOME_UNDECIDED)
            conclude(self, outcome);
    }
}

static bool is_commanded(const MatchScreen *self)
{
    return self->player != NO_TRIBE && !self->over;
}

static void take_input(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    const Clause *lesson = lesson_now(self);
    if (lesson && lesson->kind == LESSON_READ && ui_key(ui, KEY_CONFIRM)) {
        lessons_continue(self);
    } else if (is_commanded(self)) {
        order_input_refresh(self);
        cursor_update(self);
    }
    pointer_update(self);
    map_control_update(&self->map, ui, &self->scene->viewport, self->gesture.kind == GESTURE_NONE);
}

/* One who only watches a plain war has no use for them. */
static bool shows_objectives(const MatchScreen *self)
{
    return self->player != NO_TRIBE || self->sim->level->objectives.count > 0;
}

static void fit_view(MatchScreen *self)
{
    Rect panel = objective_panel_box(self->game->ui.canvas, self->sim->level, TOP_BAR_HEIGHT);
    clear_view_fit(&self->view, self->scene, shows_objectives(self) ? panel : (Rect){0});
}

/* Returns whether the menu was asked for. */
static bool hud_frame(MatchScreen *self, float seconds)
{
    Ui *ui = &self->game->ui;
    lesson_point(self);
    overlay_frame(self);
    minimap_frame(ui, self->scene, self->sim, EDGE_GAP + toolbar_height_over(self, MINIMAP_REACH));
    top_bar_standings(ui, self->sim, self->player);
    if (self->player != NO_TRIBE) {
        top_bar_stores(ui, self->sim, self->player);
        toolbar_frame(self);
    }
    if (shows_objectives(self))
        objective_point(self, objective_panel_frame(ui, self->sim, TOP_BAR_HEIGHT));
    lesson_point_at_control(self);
    lesson_card_frame(self);
    bool wants_menu = top_bar_time(ui, self->sim, &self->pacer, &self->halted);
    notification_card_frame(self, self->halted ? 0 : seconds);
    overlay_captions(self);
    return wants_menu;
}

static bool escape_opens_menu(MatchScreen *self)
{
    const Ui *ui = &self->game->ui;
    if (!ui_key(ui, KEY_BACK))
        return ui_key(ui, KEY_MENU);
    bool mid_gesture = self->gesture.kind != GESTURE_NONE;
    self->gesture.kind = GESTURE_NONE;
    if (order_input_cancel(&self->order_input) || mid_gesture)
        return false;
    if (notifications_pace(self) < 1)
        notifications_dismiss(self);
    return ui_device(ui) != DEVICE_PAD;
}

static void frame(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    Ui *ui = &game->ui;
    ui->keyboard_navigates = false;
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    float seconds = self->just_shown ? 0 : ui->delta;
    self->just_shown = false;
    bool wants_menu = escape_opens_menu(self) || ui->input->now.focus_lost;

    fit_view(self);
    take_input(self);
    lessons_update(self, seconds);
    bool running = !self->halted && !wants_menu && !lessons_hold_time(self);
    if (running && !self->over)
        run_time(self, seconds * notifications_pace(self));
    order_input_refresh(self);
    outlook_refresh(self);
    if (scene_advance(self->scene, seconds, running) || running || self->over)
        ui_wake_in(ui, 0);
    scene_draw(self->scene, self->sim, self->pacer.fraction);
    sounds_for_land(ui->audio, self->scene);

    bool was_halted = self->halted;
    wants_menu |= hud_frame(self, seconds);
    self->just_shown = was_halted && !self->halted;
    match_screen_autosave(self, self->halted ? INFINITY : seconds);
    self->seconds_over += self->over ? seconds : 0;
    if (self->over && (wants_menu || self->seconds_over > SECONDS_BEFORE_RESULT))
        game_push(game, result_screen(self));
    else if (wants_menu)
        game_push(game, pause_screen(self));
}

static void backdrop(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    ui_magnify(&game->ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    if (self->surveying) {
        fit_view(self);
        scene_advance(self->scene, 0, false);
    }
    scene_draw(self->scene, self->sim, self->pacer.fraction);
    if (!self->surveying)
        ui_dim(&game->ui);
    game_play_music(game, MUSIC_MATCH);
}

static void shown(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    self->just_shown = true;
    self->gesture.kind = GESTURE_NONE;
    self->map.dragging = MOUSE_NONE;
    game_play_music(game, MUSIC_MATCH);
}

static void close_match_screen(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    if (game->profile)
        match_screen_save(self);
    match_screen_write_record(self);
    notifications_free(&self->notifications);
    forecaster_free(&self->outlook.forecaster);
    free(self->outlook.doomed);
    LIST_FREE(&self->order_input.selection);
    LIST_FREE(&self->order_input.plan);
    scene_free(self->scene);
    match_free(self->match);
}

/* They belong to the start of a match that someone is going to play. */
static bool needs_lessons(const MatchScreen *self)
{
    return is_commanded(self) && match_screen_version(self) == 0 && !self->options.no_lessons &&
           !self->options.halted;
}

Screen *match_screen(Game *game, Match *match, MatchOptions options)
{
    static const ScreenType TYPE = {TR_LATER("Match"), frame, backdrop, shown, close_match_screen};
    const Level *level = match->record->level;
    MatchScreen *self = NEW(MatchScreen);
    *self = (MatchScreen){.screen.type = &TYPE,
                          .game = game,
                          .match = match,
                          .sim = match->sim,
                          .player = record_player(match->record),
                          .options = options,
                          .scene = scene_create(game->ui.canvas, level),
                          .order_input = {.percent = 50, .pointed = NO_VERTEX},
                          .outlook = {forecaster_create(level), .of_match = UINT64_MAX,
                                      .doomed = NEW_ARRAY(bool, level->vertices.count)},
                          .pacer.speed = NORMAL_SPEED,
                          .halted = options.halted,
                          .over = match_outcome(match) != OUTCOME_UNDECIDED};
    self->options.playtest = game->screens_under_playtest > 0;
    /* Saving a continued match at once makes it the newest, and so the next to be continued. */
    self->saved_version = options.slot.continues.text[0] ? UINT64_MAX : match_screen_version(self);
    float bottom = self->player == NO_TRIBE ? EDGE_GAP : TOOLBAR_HEIGHT + EDGE_GAP;
    if (game->profile && match->record->mission)
        self->earlier_best = profile_mission(game->profile, match->record->mission);
    if (needs_lessons(self))
        lessons_start(self);
    notifications_start(self);
    /* The view is the same with the lessons and without. */
    float top = level->lessons.count > 0 ? UNDER_LESSON : TOP_BAR_HEIGHT;
    self->view.least = (Margins){EDGE_GAP, top, EDGE_GAP, bottom};
    self->scene->viewport.home = home_of(match->sim, self->player);
    fit_view(self);
    scene_advance(self->scene, 0, false);
    return &self->screen;
}

const Scene *match_screen_scene(const Screen *screen)
{
    return ((const MatchScreen *)screen)->scene;
}

void match_screen_open(Game *game, Match *match, MatchOptions options)
{
    MatchScreen *self = (MatchScreen *)match_screen(game, match, options);
    game_replace_all(game, &self->screen);
    if (options.halted)
        return;
    if (self->over) {
        history_sample(&match->history, match->sim);
        game_push(game, result_screen(self));
    } else if (match_screen_version(self) > 0) {
        game_push(game, pause_screen(self));
    } else if (match->record->level->briefing || (options.skirmish && is_commanded(self))) {
        game_push(game, briefing_screen(self));
    } else if (game->profile) {
        introduce_in_passing(self);
    }
}

void match_screen_set_difficulty(MatchScreen *self, Difficulty difficulty)
{
    match_set_difficulty(self->match, difficulty);
    if (match_screen_version(self) > 0)
        self->saved_version = UINT64_MAX;
}

void match_screen_restart(MatchScreen *self)
{
    match_screen_abandon(self);
    const Record *old = self->match->record;
    Record *record = record_create(level_copy(old->level));
    record->mission = text_copy(old->mission);
    record->seed = (int64_t)((uint64_t)old->seed + 1); /* So that the opponents do not repeat. */
    memcpy(record->controls, old->controls, sizeof record->controls);
    MatchOptions options = {.record_path = self->options.record_path,
                            .skirmish = self->options.skirmish,
                            .no_lessons = self->options.no_lessons ||
                                          self->lessons.step == old->level->lessons.count};
    Match *match = match_start(record);
    match_set_difficulty(match, old->difficulty);
    game_replace_all(self->game, match_screen(self->game, match, options));
}

void match_screen_go_back(MatchScreen *self)
{
    Game *game = self->game;
    game_go(game, (Destination){.to = SCREEN_HOME});
    if (self->match->record->mission)
        game_go(game, (Destination){.to = SCREEN_CAMPAIGN});
    else if (self->options.skirmish)
        game_go(game, (Destination){.to = SCREEN_SKIRMISH});
}
