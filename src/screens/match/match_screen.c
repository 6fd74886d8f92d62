#include "screens/match/match_screen.h"

#include "base/language.h"
#include "screens/hud/carried.h"
#include "screens/hud/clear_view.h"
#include "screens/hud/map_tooltips.h"
#include "screens/hud/minimap.h"
#include "screens/hud/objective_panel.h"
#include "screens/hud/omen.h"
#include "screens/match/briefing.h"
#include "screens/match/captions.h"
#include "screens/match/cursor.h"
#include "screens/match/introduction.h"
#include "screens/match/lesson_card.h"
#include "screens/match/notification_card.h"
#include "screens/match/overlay.h"
#include "screens/match/pause.h"
#include "screens/match/pointing.h"
#include "screens/match/result.h"
#include "screens/match/room_exits.h"
#include "screens/match/room_panel.h"
#include "screens/match/toolbar.h"
#include "screens/saga/baggage_bar.h"
#include "screens/sounds.h"
#include "screens/story/conversation.h"
#include "screens/story/tale_screen.h"
#include "ui/panel.h"

enum { EDGE_GAP = 12 };

#define SECONDS_BEFORE_RESULT 1.6F

/* The scene must see every tick, so time passes in slices that are shorter than the fastest. */
#define TIME_SLICE_SECONDS 0.01F

typedef struct {
    Screen screen;
    Attempt attempt;
    Scene *scene;
    ClearView view;
    MapControl map;
    OrderInput input;
    OrderGesture gesture;
    OrderPreview preview;
    Lessons lessons;
    Notifications notifications;
    RoomMarks marks;

    bool briefing;   /* The briefing is open over this screen. */
    bool closing;    /* The closing words are being said, and the result comes next. */
    bool just_shown; /* The time since the last frame was spent on another screen. */
    float seconds;   /* The time that this frame covers. */
    float seconds_over;
} MatchScreen;

/* Time */

static void observe_events(MatchScreen *self, Ui *ui)
{
    Seat *seat = self->attempt.seat;
    const EventList *events = match_collect_events(seat);
    scene_observe(self->scene, self->attempt.match->sim, events);
    sounds_for_events(ui->audio, self->scene, self->attempt.match->sim, events, seat->tribe);
    notifications_observe(&self->notifications, ui, events);
}

static void advance(Screen *screen, Game *game, bool on_top)
{
    MatchScreen *self = (MatchScreen *)screen;
    MatchRunner *match = self->attempt.match;
    self->seconds = self->just_shown ? 0 : game->ui.delta;
    self->just_shown = false;

    /* The runner is asked to hold time under a dialog, while a lesson waits, and while a picture
     * that the map needs is still on its way. A room's match is never played on from here. */
    bool together = self->attempt.options.together;
    bool holds =
        together || !on_top || lessons_hold_time(&self->lessons) || game->ui.canvas->awaits_art;
    match_limit_pace(self->attempt.seat, holds ? 0 : notifications_pace(&self->notifications));
    int slices = (int)ceilf(self->seconds / TIME_SLICE_SECONDS);
    for (int i = 0; i < slices; i++)
        if (match_advance(match, self->seconds / (float)slices) > 0)
            observe_events(self, &game->ui);
    if (together && !on_top && match_is_running(match)) {
        scene_advance(self->scene, self->seconds, true);
        ui_wake_in(&game->ui, 0);
    }
    self->attempt.watches_on &= together && game->visit->phase != ROOM_OVER;
    bool awaits_result = match_is_over(match) && !self->attempt.watches_on;
    self->seconds_over = awaits_result ? self->seconds_over + self->seconds : 0;
    attempt_update(&self->attempt, game, self->seconds);
}

/* Input */

/* Back first calls off whatever is being done. Returns whether the player asked for the menu. */
static bool take_menu_keys(MatchScreen *self, const Ui *ui)
{
    if (!ui_key(ui, KEY_BACK))
        return ui_key(ui, KEY_MENU);
    bool mid_gesture = self->gesture.drag != DRAG_NONE || self->marks.aiming;
    self->marks.aiming = false;
    self->gesture.drag = DRAG_NONE;
    if (order_input_cancel(&self->input) || mid_gesture)
        return false;
    if (notifications_pace(&self->notifications) < 1)
        notifications_dismiss(&self->notifications);
    return ui_device(ui) != DEVICE_PAD;
}

static void take_map_input(MatchScreen *self, Ui *ui)
{
    const Clause *lesson = lesson_now(&self->lessons);
    if (ui->input->now.pressed || ui->input->now.released)
        scene_lay_out(self->scene, self->attempt.match->sim);
    order_input_refresh(&self->input);
    if (lesson && lesson->kind == LESSON_READ && ui_key(ui, KEY_CONFIRM))
        lessons_continue(&self->lessons);
    else if (order_input_is_active(&self->input))
        cursor_update(&self->input, ui, self->scene);
    order_gesture_update(&self->gesture, &self->input, ui, self->scene, &self->map);
    map_control_update(&self->map, ui, &self->scene->viewport, self->gesture.drag == DRAG_NONE);
    order_input_refresh(&self->input);
}

/* Drawing */

/* Someone who only watches a plain war has no use for the objectives. */
static bool shows_objectives(const MatchScreen *self)
{
    const Level *level = self->scene->stage.level;
    return self->attempt.seat->tribe != NO_TRIBE || level->objectives.count + level->race.count > 0;
}

/* The view is the same with the lessons and without. */
static Margins margins_for_bars(Canvas *canvas, const Level *level, int tribe)
{
    ToolbarLayout toolbar = toolbar_layout(canvas, level, tribe);
    Rect window = canvas->bounds;
    Rect room = toolbar_room_left(&toolbar, window, window.w);
    float gap = canvas->compact ? 0 : EDGE_GAP;
    return (Margins){.left = room.x + gap,
                     .right = window.w - room.x - room.w + gap,
                     .top = level->lessons.count > 0 ? under_lesson_card(canvas) : TOP_BAR_HEIGHT,
                     .bottom = window.h - room.h + gap};
}

static void fit_view(MatchScreen *self, const Game *game)
{
    const Stage *stage = &self->scene->stage;
    self->view.least = margins_for_bars(stage->canvas, stage->level, self->attempt.seat->tribe);
    if (self->attempt.options.together)
        self->view.right_panel = room_panel_box(game, &self->attempt);
    Rect panel = objective_panel_box(stage->canvas, stage->level, TOP_BAR_HEIGHT);
    clear_view_fit(&self->view, self->scene, shows_objectives(self) ? panel : (Rect){0});
}

/* Brings the scene and the lessons up to date with the orders just given. */
static void update_view(MatchScreen *self, Ui *ui)
{
    const MatchRunner *match = self->attempt.match;
    Lessons *lessons = &self->lessons;
    observe_events(self, ui);
    lessons_update(lessons, ui, self->seconds);
    order_preview_update(&self->preview, &self->input, self->scene, ui->audio);
    bool running = !match->paused && !lessons_hold_time(lessons);
    if (scene_advance(self->scene, self->seconds, running) || running || match_is_over(match))
        ui_wake_in(ui, 0);
    ui->keeps_display_on = match_is_running(match);
    sounds_for_land(ui->audio, self->scene);
}

static void explain_pointed(MatchScreen *self, Ui *ui)
{
    const OrderInput *input = &self->input;
    const Sim *sim = self->attempt.match->sim;
    bool idle = input->aim != AIM_SPELL && !self->map.dragging;
    if (input->plan.count > 0)
        overlay_draw_verdict(ui, self->scene, input, &self->preview);
    else if (idle && input->pointed == NO_VERTEX && self->gesture.drag != DRAG_ORDER)
        sight_tooltip(ui, self->scene, sim);
    else if (idle && input->pointed != NO_VERTEX && input->selection.count == 0)
        vertex_tooltip(ui, self->scene, sim, input->pointed, input->seat->tribe);
}

static void draw_map(MatchScreen *self, Ui *ui)
{
    const MatchRunner *match = self->attempt.match;
    scene_draw(self->scene, match->sim, match->pacer.fraction);
    point_at_lesson_places(ui, self->scene, &self->lessons, self->gesture.drag == DRAG_ORDER);
    overlay_draw_gesture(ui, self->scene, &self->input, &self->gesture);
    if (self->gesture.drag != DRAG_BOX)
        explain_pointed(self, ui);
    overlay_point_at_dangers(ui, self->scene, self->preview.doomed);
}

/* A compact window has its keepsakes in the corner. */
static void chances_frame(Ui *ui, Rect room, const SagaRun *run)
{
    bool compact = ui->canvas->compact;
    baggage_chances(ui, rect_inset(room, EDGE_GAP, compact ? 0 : EDGE_GAP),
                    compact ? ALIGN_CENTRE : ALIGN_RIGHT, run);
}

/* Runs the panels around the map. Returns whether their menu button was pressed. */
static bool panels_frame(MatchScreen *self, Game *game)
{
    Ui *ui = &game->ui;
    MatchRunner *match = self->attempt.match;
    const Sim *sim = match->sim;
    int player = self->attempt.seat->tribe;
    ToolbarLayout toolbar = toolbar_layout(ui->canvas, sim->level, player);
    Rect room = toolbar_room_left(&toolbar, ui->canvas->bounds, MINIMAP_REACH);
    minimap_frame(ui, self->scene, sim, VEC2(room.x + EDGE_GAP, room.h - EDGE_GAP));
    top_bar_standings(ui, sim, player);
    if (player != NO_TRIBE) {
        top_bar_stores(ui, sim, player);
        carried_frame(ui, room, &sim->level->tribes[player].keepsakes);
        toolbar_frame(ui, &toolbar, &self->input);
    }
    if (self->attempt.options.stakes.held)
        chances_frame(ui, room, sagas_run(game->profile, self->attempt.options.stakes.saga));
    if (shows_objectives(self))
        point_at_objective(self->scene, sim,
                           objective_panel_frame(ui, sim, player, TOP_BAR_HEIGHT));
    objective_panel_name_owner(ui, sim, player, TOP_BAR_HEIGHT);
    point_at_lesson_control(ui->canvas, &toolbar, &self->lessons);
    lesson_card_frame(ui, &self->lessons, room, self->gesture.drag != DRAG_NONE);
    bool wants_menu = top_bar_time(ui, match);
    bool aiming = self->input.selection.count > 0 || self->input.aim == AIM_SPELL;
    if (!match_is_over(match))
        notification_card_frame(ui, &self->notifications, self->scene,
                                match->paused ? 0 : self->seconds, aiming);
    if (self->input.plan.count == 0) /* It would cover the caption of what is being aimed. */
        omen_draw(&self->scene->stage, sim, match->pacer.fraction, room, !aiming && !match->paused);
    captions_frame(ui, &game->toast, self->scene, &self->input, &toolbar);
    return wants_menu;
}

static void backdrop(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    const MatchRunner *match = self->attempt.match;
    ui_magnify(&game->ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    scene_draw(self->scene, match->sim, match->pacer.fraction);
    if (!self->briefing)
        ui_dim(&game->ui);
    game_play_music(game, MUSIC_MATCH);
}

/* The dialogs */

/* Opens the pause menu or, once the match is over, the result. */
static void open_menu(MatchScreen *self, Game *game)
{
    if (match_is_over(self->attempt.match)) {
        game_push(game, result_screen(&self->attempt, game));
        return;
    }
    ui_sound(&game->ui, SOUND_PAUSE);
    game_push(game, pause_screen(&self->attempt, &self->lessons, &self->notifications));
}

/* Returns false if nobody has anything new to say about the outcome. */
static bool say_last_words(MatchScreen *self, Game *game)
{
    const Sim *sim = self->attempt.match->sim;
    LinesHeard *heard = &self->attempt.options.heard;
    bool won = attempt_outcome(&self->attempt) == OUTCOME_VICTORY;
    const ClauseList *lines = won ? &sim->level->closing : &sim->level->defeat;
    bool *said = won ? &heard->closing : &heard->defeat;
    if (*said || lines->count == 0 || self->attempt.seat->tribe != level_hero(sim->level))
        return false;
    *said = self->closing = true;
    conversation_open(game, lines, self->scene, sim);
    return true;
}

static void introduce_new_features(MatchScreen *self, Game *game)
{
    const Record *record = self->attempt.match->record;
    if (!game->profile || self->attempt.seat->tribe == NO_TRIBE)
        return;
    if (self->briefing && record->mission)
        introduce_on_pages(game, record->level, self->attempt.seat->tribe);
    else
        introduce_in_passing(game, record->level, self->attempt.seat->tribe, &self->notifications);
}

/* The screen */

/* Tells the attempt what a save, or a restart, must carry over. */
static void note_settings(MatchScreen *self)
{
    const MatchRunner *match = self->attempt.match;
    const Lessons *lessons = &self->lessons;
    int lesson = lessons->step + lessons->now.done;
    self->attempt.options.no_lessons |= lessons->count > 0 && lesson >= lessons->count;
    self->attempt.saver.slot.play =
        (PlaySettings){.speed = match->pacer.speed,
                       .percent = self->input.percent,
                       .halted = match->paused,
                       .lesson = lesson < lessons->count ? lesson + 1 : 0};
}

static void frame(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    Ui *ui = &game->ui;
    ui->keyboard_navigates = false;
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    fit_view(self, game);

    bool together = self->attempt.options.together;
    bool wants_menu = take_menu_keys(self, ui) || (ui->input->now.focus_lost && !together);
    if (!together || !room_marks_take_input(&self->marks, game->visit, &self->input))
        take_map_input(self, ui);
    update_view(self, ui);
    draw_map(self, ui);
    if (together)
        room_marks_draw(&self->marks, game->visit, ui, &self->scene->stage);
    wants_menu |= panels_frame(self, game);
    if (together)
        room_panel_frame(game, &self->attempt, &self->marks);
    note_settings(self);
    if (together && room_is_lost(game) && !match_is_over(self->attempt.match))
        game_push(game, room_lost_screen(&self->attempt));
    else if (wants_menu || self->seconds_over > SECONDS_BEFORE_RESULT)
        if (!match_is_over(self->attempt.match) || !say_last_words(self, game))
            open_menu(self, game);
}

static void shown(Screen *screen, Game *game)
{
    MatchScreen *self = (MatchScreen *)screen;
    if (self->briefing) {
        self->view = (ClearView){0};
        introduce_new_features(self, game);
    }
    self->briefing = false;
    if (self->closing)
        open_menu(self, game);
    self->closing = false;
    self->just_shown = true;
    self->gesture.drag = DRAG_NONE;
    self->map.dragging = MOUSE_NONE;
    game_play_music(game, MUSIC_MATCH);
}

static void close_screen(Screen *screen, Game *game)
{
    (void)game;
    MatchScreen *self = (MatchScreen *)screen;
    attempt_end(&self->attempt);
    notifications_free(&self->notifications);
    lessons_free(&self->lessons);
    order_preview_free(&self->preview);
    order_input_free(&self->input);
    scene_free(self->scene);
}

/* A saved match opens as it was left. Otherwise only a new one has lessons. */
static PlaySettings opening_settings(const MatchRunner *match, const MatchOptions *options)
{
    if (options->slot.play.percent > 0)
        return options->slot.play;
    bool teaches = match_version(match) == 0 && !options->no_lessons && !options->halted;
    return (PlaySettings){
        .speed = NORMAL_SPEED, .percent = 50, .halted = options->halted, .lesson = teaches ? 1 : 0};
}

static MatchScreen *create(Game *game, MatchRunner *match, Land *land, MatchOptions options)
{
    static const ScreenType TYPE = {.title = TR_LATER("Match"),
                                    .advance = advance,
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .shown = shown,
                                    .close = close_screen};
    const Level *level = match->record->level;
    MatchScreen *self = NEW(MatchScreen);
    self->screen = (Screen){.type = &TYPE, .in_room = options.together};
    self->scene = scene_create_on(game->ui.canvas, level, land);
    PlaySettings play = options.slot.play = opening_settings(match, &options);
    if (!options.together) {
        match_set_paused(match, play.halted);
        match_set_speed(match, play.speed);
    }
    self->attempt = attempt_begin(game, match, self->scene, options);
    const Seat *seat = self->attempt.seat;
    self->input = (OrderInput){.match = match,
                               .seat = seat,
                               .ui = &game->ui,
                               .toast = &game->toast,
                               .scene = self->scene,
                               .percent = play.percent,
                               .pointed_road = NO_EDGE,
                               .pointed = NO_VERTEX};
    self->preview = order_preview_create(level);
    self->notifications =
        notifications_create(match->sim, seat, &game->toast, &self->attempt.options.heard);
    if (play.lesson > 0 && play.lesson <= level->lessons.count)
        self->lessons = lessons_start(&self->input, self->scene, play.lesson - 1);

    self->scene->viewport.home = home_of(match->sim, seat->tribe);
    fit_view(self, game);
    scene_advance(self->scene, 0, false);
    return self;
}

Screen *match_screen(Game *game, MatchRunner *match, MatchOptions options)
{
    return &create(game, match, land_create(match->record->level), options)->screen;
}

void match_screen_open(Game *game, MatchRunner *match, MatchOptions options)
{
    match_screen_open_on(game, match, land_create(match->record->level), options);
}

void match_screen_open_on(Game *game, MatchRunner *match, Land *land, MatchOptions options)
{
    MatchScreen *self = create(game, match, land, options);
    game_replace_all(game, &self->screen);
    if (options.halted || options.restarted)
        return;
    if (match_is_over(match) || match_version(match) > 0) {
        open_menu(self, game);
        return;
    }
    if (match->record->level->briefing ||
        (options.skirmish && order_input_is_active(&self->input))) {
        self->briefing = true;
        game_push(game, briefing_screen(game, &self->attempt, self->scene));
    } else {
        introduce_new_features(self, game);
    }
    /* The last to be opened is the first to be seen. */
    conversation_open(game, &match->record->level->opening, self->scene, match->sim);
    tale_tell_chapter_once(game, match->record->mission);
}

MatchScreenParts match_screen_parts(Screen *screen)
{
    MatchScreen *self = (MatchScreen *)screen;
    return (MatchScreenParts){.match = self->attempt.match,
                              .seat = self->attempt.seat,
                              .order_input = &self->input,
                              .lessons = &self->lessons,
                              .notifications = &self->notifications};
}

const Scene *match_screen_scene(const Screen *screen)
{
    return ((const MatchScreen *)screen)->scene;
}

Rect match_screen_button(const Screen *screen, Key key)
{
    const MatchScreen *self = (const MatchScreen *)screen;
    const Stage *stage = &self->scene->stage;
    return toolbar_layout(stage->canvas, stage->level, self->attempt.seat->tribe).boxes[key];
}
