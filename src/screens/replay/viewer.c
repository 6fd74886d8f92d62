#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "match/turning_point.h"
#include "screens/hud/carried.h"
#include "screens/hud/clear_view.h"
#include "screens/hud/map_control.h"
#include "screens/hud/map_tooltips.h"
#include "screens/hud/minimap.h"
#include "screens/hud/objective_panel.h"
#include "screens/hud/omen.h"
#include "screens/hud/top_bar.h"
#include "screens/replay/take_command.h"
#include "screens/replay/timeline.h"
#include "screens/screens.h"
#include "screens/sounds.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { EDGE_GAP = 12, PADDING = 12, GAP = 6, BAR_HEIGHT = 98, MOST_BAR_WIDTH = 1500 };
enum { CONTROLS_WIDTH = 138, CHOICES_WIDTH = 178, UPPER_ROW = 40, LOWER_ROW = 28 };
enum { HINT_HEIGHT = 28, COMPACT_BAR_HEIGHT = 66, COMPACT_BACK_WIDTH = 96 };
enum { SKIP_TICKS = 5 * TICKS_PER_SECOND, FINE_SKIP_TICKS = TICKS_PER_SECOND / 2 };
enum { CAPTURE_LEAD_TICKS = 2 * TICKS_PER_SECOND };

#define SECONDS_BETWEEN_LOOKS 0.25F

typedef struct {
    Screen screen;
    Replay *replay;
    const Sim *sim;
    int32_t last_tick, turning_tick;
    TurningSearch *search; /* It is NULL unless the turning point is being looked for. */
    int player;            /* It is NO_TRIBE if no person played. */
    Scene *scene;
    MapControl map;
    ClearView view;

    Pacer pacer;
    bool playing;
    bool scrubbing; /* The timeline is held, so time waits. */
    bool resting;   /* Time stood still in the last frame, so the gap since then does not count. */
    bool rewinding; /* The player came to take command. */
    Stakes stakes;
} Viewer;

static float bar_height(const Canvas *canvas)
{
    return canvas->compact ? COMPACT_BAR_HEIGHT : BAR_HEIGHT;
}

static void viewer_seek(Viewer *viewer, int32_t tick)
{
    if (CLAMP(tick, 0, viewer->last_tick) == viewer->sim->tick)
        return;
    replay_seek(viewer->replay, tick);
    effects_clear(&viewer->scene->effects);
    viewer->pacer.fraction = 0;
}

static bool is_at_end(const Viewer *viewer)
{
    return viewer->sim->tick == viewer->last_tick;
}

static void advance(Screen *screen, Game *game, bool on_top)
{
    Viewer *viewer = (Viewer *)screen;
    Ui *ui = &game->ui;
    viewer->playing &= !ui->input->now.focus_lost;
    float seconds = viewer->resting ? 0 : ui->delta;
    viewer->resting = !on_top || !viewer->playing || viewer->scrubbing;
    if (viewer->resting)
        return;
    const EventList *events = replay_events(viewer->replay);
    for (int due = pacer_advance(&viewer->pacer, seconds); due > 0 && replay_step(viewer->replay);
         due--) {
        scene_observe(viewer->scene, viewer->sim, events);
        sounds_for_events(ui->audio, viewer->scene, viewer->sim, events, viewer->player);
    }
    if (is_at_end(viewer)) {
        viewer->playing = false;
        viewer->pacer.fraction = 0;
    }
}

/* A skip stops a little short of the capture, so that it is seen to happen. Going back allows as
 * much again, or a replay that is playing would return to the same one for ever. */
static void skip_to_capture(Viewer *viewer, bool forward)
{
    const CaptureList *captures = replay_captures(viewer->replay);
    int32_t now = viewer->sim->tick;
    int32_t earlier = 0;
    int32_t later = viewer->last_tick;
    for (int i = 0; i < captures->count; i++) {
        int32_t stop = captures->items[i].tick - CAPTURE_LEAD_TICKS;
        earlier = stop < now - (viewer->playing ? CAPTURE_LEAD_TICKS : 0) ? stop : earlier;
        later = stop > now ? MIN(stop, later) : later;
    }
    viewer_seek(viewer, forward ? later : earlier);
}

static void play_controls(Viewer *viewer, Ui *ui, Rect row)
{
    Button back = {.icon = "slower", .key = KEY_UP, .tip = tr("Previous capture")};
    Button on = {.icon = "faster", .key = KEY_DOWN, .tip = tr("Next capture")};
    Button play = {.icon = is_at_end(viewer) ? "replay" : "play",
                   .key = KEY_HALT,
                   .tip = tr("Play the replay")};
    Button pause = {.icon = "pause", .key = KEY_HALT, .tip = tr("Pause")};
    if (ui_button(ui, rect_column(row, 0, 3, GAP), back))
        skip_to_capture(viewer, false);
    if (ui_button(ui, rect_column(row, 1, 3, GAP), viewer->playing ? pause : play)) {
        viewer->playing = !viewer->playing;
        if (viewer->playing && is_at_end(viewer))
            viewer_seek(viewer, 0);
    }
    if (ui_button(ui, rect_column(row, 2, 3, GAP), on))
        skip_to_capture(viewer, true);

    int way = ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
    int skip = input_shift(ui->input) ? FINE_SKIP_TICKS : SKIP_TICKS;
    viewer_seek(viewer, viewer->sim->tick + way * skip);
}

static void leave(Game *game)
{
    if (game->screens.count > 1)
        game_pop(game);
    else
        game_go(game, (Destination){.to = SCREEN_HOME});
}

typedef struct {
    Rect play, speed, timeline, command, back;
} ViewerBar;

static ViewerBar bar_in_two_rows(Rect box)
{
    Rect left = rect_cut_left(&box, CONTROLS_WIDTH);
    Rect right = rect_cut_right(&box, CHOICES_WIDTH);
    return (ViewerBar){.play = {left.x, left.y, left.w, UPPER_ROW},
                       .speed = rect_cut_bottom(&left, LOWER_ROW),
                       .timeline = rect_inset(box, PADDING + GAP, 0),
                       .command = {right.x, right.y, right.w, UPPER_ROW},
                       .back = rect_cut_bottom(&right, LOWER_ROW)};
}

static ViewerBar bar_in_one_row(Rect box)
{
    const float three_buttons = 3 * THUMB_POINTS + 2 * GAP;
    ViewerBar bar = {.play = rect_cut_left(&box, three_buttons)};
    bar.speed = rect_inset(rect_cut_left(&box, three_buttons), GAP, 0);
    bar.back = rect_cut_right(&box, COMPACT_BACK_WIDTH);
    rect_cut_right(&box, GAP);
    bar.command = rect_cut_right(&box, CHOICES_WIDTH);
    bar.timeline = rect_inset(box, PADDING, 0);
    return bar;
}

static void bottom_bar(Viewer *viewer, Game *game)
{
    Ui *ui = &game->ui;
    float height = bar_height(ui->canvas);
    Rect window = rect_inset(ui->canvas->bounds, EDGE_GAP, EDGE_GAP / 2.0F);
    Rect box = rect_around(rect_centre(rect_cut_bottom(&window, height)),
                           fminf(window.w, MOST_BAR_WIDTH), height);
    ui_panel(ui, box);
    ViewerBar bar = ui->canvas->compact
                        ? bar_in_one_row(rect_inset(box, PADDING, (height - THUMB_POINTS) / 2))
                        : bar_in_two_rows(rect_inset(box, PADDING, PADDING));
    play_controls(viewer, ui, bar.play);
    viewer->pacer.speed = speed_control(ui, bar.speed, viewer->pacer.speed);
    TimelinePointer pointer = timeline_pointer(ui, bar.timeline, viewer->replay);
    viewer->scrubbing = pointer.held;
    if (pointer.held && pointer.tick != viewer->sim->tick) {
        viewer_seek(viewer, pointer.tick);
        ui_wake_in(ui, 0);
    }
    timeline_draw(ui, bar.timeline, viewer->replay, viewer->turning_tick, pointer);
    if (take_command_button(game, bar.command, viewer->replay, viewer->stakes))
        viewer->playing = false;
    if (ui_button(ui, bar.back, (Button){.label = tr("Back"), .text_size = 16, .key = KEY_BACK}))
        leave(game);
}

static void draw_title(const Viewer *viewer, Ui *ui)
{
    Rect box = top_bar_right_box(ui->canvas);
    ui_panel(ui, box);
    box = rect_inset(box, PADDING, 0);
    vector_icon(ui->canvas, viewer->rewinding ? "rewind" : "replay",
                rect_centre(rect_cut_left(&box, 22)), 20, COLOUR_GOLD);
    text_draw_line(ui->canvas, rect_inset(box, GAP, 0),
                   words_for_title(viewer->sim->level->title).text,
                   BOLD(16, COLOUR_LINEN, ALIGN_LEFT));
}

/* A level that is won only by conquest has no objectives to list. */
static bool shows_objectives(const Viewer *viewer)
{
    const Level *level = viewer->sim->level;
    return level->objectives.count + level->race.count + level->challenge.count + level->par_ticks >
           0;
}

static void fit_view(Viewer *viewer, Canvas *canvas)
{
    viewer->view.least = (Margins){.left = EDGE_GAP,
                                   .top = TOP_BAR_HEIGHT,
                                   .right = EDGE_GAP,
                                   .bottom = bar_height(canvas) + EDGE_GAP +
                                             (float)(viewer->rewinding * HINT_HEIGHT)};
    Rect panel = objective_panel_box(canvas, viewer->sim->level, TOP_BAR_HEIGHT);
    clear_view_fit(&viewer->view, viewer->scene, shows_objectives(viewer) ? panel : (Rect){0});
}

/* A match that is not over has no turning point yet. */
static void look_for_turn(Viewer *viewer, JobQueue *jobs)
{
    const Sim *end = viewer->sim;
    replay_seek(viewer->replay, viewer->last_tick);
    if (end->finished || (viewer->player != NO_TRIBE && end->tribes[viewer->player].out))
        viewer->search =
            turning_search_start(replay_record(viewer->replay), end, viewer->player, jobs);
    replay_seek(viewer->replay, 0);
}

static void await_turn(Viewer *viewer, Ui *ui)
{
    const TurningPoint *point = turning_search_answer(viewer->search);
    if (!point) {
        ui_wake_in(ui, SECONDS_BETWEEN_LOOKS);
        return;
    }
    viewer->turning_tick = point->tick;
    turning_search_free(viewer->search);
    viewer->search = NULL;
}

static void frame(Screen *screen, Game *game)
{
    Viewer *viewer = (Viewer *)screen;
    Ui *ui = &game->ui;
    ui->keyboard_navigates = false;
    if (viewer->search)
        await_turn(viewer, ui);
    bool running = !viewer->resting;
    ui->keeps_display_on = running;
    fit_view(viewer, ui->canvas);
    map_control_update(&viewer->map, ui, &viewer->scene->viewport, true);
    if (scene_advance(viewer->scene, ui->delta, running) || running)
        ui_wake_in(ui, 0);
    if (viewer->player != NO_TRIBE)
        highlights_lay_supply(&viewer->scene->highlights, viewer->sim, viewer->player);
    scene_draw(viewer->scene, viewer->sim, viewer->pacer.fraction);
    sounds_for_land(ui->audio, viewer->scene);

    int pointed = vertex_under_pointer(ui, viewer->scene, viewer->sim);
    if (pointed != NO_VERTEX && !viewer->map.dragging && !viewer->scrubbing)
        vertex_tooltip(ui, viewer->scene, viewer->sim, pointed, viewer->player);
    else if (!viewer->map.dragging && !viewer->scrubbing)
        sight_tooltip(ui, viewer->scene, viewer->sim);
    float above_bar = ui->canvas->bounds.h - bar_height(ui->canvas) - EDGE_GAP;
    minimap_frame(ui, viewer->scene, viewer->sim, VEC2(EDGE_GAP, above_bar));
    Rect above_timeline = ui->canvas->bounds;
    rect_cut_bottom(&above_timeline, viewer->scene->viewport.margins.bottom);
    omen_draw(&viewer->scene->stage, viewer->sim, viewer->pacer.fraction, above_timeline,
              viewer->playing);
    top_bar_standings(ui, viewer->sim, viewer->player);
    if (viewer->player != NO_TRIBE) {
        top_bar_stores(ui, viewer->sim, viewer->player);
        carried_frame(ui, (Rect){0, 0, ui->canvas->bounds.w, above_bar},
                      &viewer->sim->level->tribes[viewer->player].keepsakes);
    }
    if (shows_objectives(viewer))
        objective_panel_frame(ui, viewer->sim, NO_TRIBE, TOP_BAR_HEIGHT);
    draw_title(viewer, ui);
    bottom_bar(viewer, game);
    if (viewer->rewinding)
        ui_caption(ui, VEC2(ui->canvas->bounds.w / 2, above_bar - HINT_HEIGHT / 2.0F),
                   viewer->stakes.held
                       ? tr("Drag the timeline to the moment you would change. Taking command "
                            "spends a rewind")
                       : tr("Drag the timeline to the moment you would change, then take command"),
                   16, COLOUR_GOLD);
}

static void backdrop(Screen *screen, Game *game)
{
    Viewer *viewer = (Viewer *)screen;
    scene_draw(viewer->scene, viewer->sim, viewer->pacer.fraction);
    ui_dim(&game->ui);
}

static void shown(Screen *screen, Game *game)
{
    Viewer *viewer = (Viewer *)screen;
    viewer->resting = true;
    viewer->map.dragging = MOUSE_NONE;
    game_play_music(game, MUSIC_MATCH);
}

static void close_viewer(Screen *screen, Game *game)
{
    (void)game;
    Viewer *viewer = (Viewer *)screen;
    turning_search_free(viewer->search);
    scene_free(viewer->scene);
    replay_free(viewer->replay);
}

Screen *replay_screen(Game *game, Replay *replay, int32_t turning_tick)
{
    static const ScreenType TYPE = {.title = TR_LATER("Replay"),
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .shown = shown,
                                    .close = close_viewer,
                                    .advance = advance};
    const Record *record = replay_record(replay);
    Viewer *viewer = NEW(Viewer);
    *viewer = (Viewer){.screen.type = &TYPE,
                       .replay = replay,
                       .sim = replay_sim(replay),
                       .last_tick = record->last_tick,
                       .turning_tick = turning_tick,
                       .player = record_player(record),
                       .scene = scene_create(game->ui.canvas, record->level),
                       .pacer.speed = NORMAL_SPEED,
                       .playing = true};
    if (turning_tick == 0)
        look_for_turn(viewer, game->ui.canvas->jobs);
    viewer->scene->viewport.home = home_of(viewer->sim, viewer->player);
    fit_view(viewer, game->ui.canvas);
    scene_advance(viewer->scene, 0, false);
    return &viewer->screen;
}

Screen *rewind_screen(Game *game, const Destination *rewind)
{
    Viewer *viewer = (Viewer *)replay_screen(game, rewind->replay, rewind->turning_tick);
    viewer->playing = false;
    viewer->rewinding = true;
    viewer->stakes = rewind->options.stakes;
    viewer->view = (ClearView){0};
    viewer_seek(viewer, rewind->rewind_tick);
    return &viewer->screen;
}
