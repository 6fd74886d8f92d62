#include "base/language.h"
#include "base/os.h"
#include "gfx/cutout.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "mapgen/mapgen.h"
#include "screens/saga/embarking.h"
#include "screens/saga/saga_words.h"
#include "screens/screens.h"
#include "screens/sounds.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"

enum { BACKDROP_SEED = 3, BACKDROP_TRIBES = 3, BACKDROP_VERTICES = 13, BACKDROP_HEAD_START = 420 };
enum { BANNER_WIDTH = 440, COMPACT_BANNER_WIDTH = 470, BAND_WIDTH = 22, CONTINUE_HEIGHT = 60 };
enum { ENTRY_ROWS = 5, TAGLINE_HEIGHT = 30, PADDING = 26, SKY_ROOM = 170 };

/* The backdrop runs at half the usual rate, so that a menu costs less than a match. */
#define BACKDROP_FRAME_SECONDS (1.0F / 30)

typedef struct {
    Screen screen;
    Level *level;
    MatchRunner *match; /* This match plays itself behind the menu. */
    Scene *scene;
    Seat *onlooker;
    SaveList unfinished;
    int offered; /* Continue offers this save, as those before it could not be opened. */
} MainMenu;

/* A river falls from an upland under the evening sky. A land long settled shows more of the
 * buildings than a fresh one. */
static Level *backdrop_level(void)
{
    enum { UPLAND_HEIGHT = 6, UPLAND_EDGE = -1, RIVER_WIDTH = 3 };
    MapRecipe recipe = {.seed = BACKDROP_SEED,
                        .tribes = BACKDROP_TRIBES,
                        .vertices = BACKDROP_VERTICES,
                        .region = REGION_MOUNTAINS,
                        .season = SEASON_SUMMER,
                        .time = TIME_DUSK,
                        .river_width = RIVER_WIDTH};
    for (int t = 0; t < recipe.tribes; t++)
        recipe.controls[t] = CONTROL_CLASSIC;
    Level *level = mapgen_generate(&recipe);

    for (int v = 0; v < level->vertices.count; v++) {
        LevelVertex *vertex = &level->vertices.items[v];
        vertex->level = vertex->owner == WILD ? 1 + v % (MAX_VERTEX_LEVEL - 1) : MAX_VERTEX_LEVEL;
        vertex->height = vertex->at.y < UPLAND_EDGE ? UPLAND_HEIGHT : 1;
    }
    return level;
}

static void start_backdrop_match(MainMenu *menu)
{
    Record *record = record_create(level_copy(menu->level));
    record->seed = menu->match ? menu->match->record->seed + 1 : 0;
    match_free(menu->match);
    menu->match = match_start(record);
    while (menu->match->sim->tick < BACKDROP_HEAD_START && !menu->match->sim->finished)
        match_step(menu->match);
    menu->onlooker = match_join(menu->match, NO_TRIBE);
}

/* Behind another screen the match waits, which lets the program sleep. */
static void advance(Screen *screen, Game *game, bool on_top)
{
    MainMenu *menu = (MainMenu *)screen;
    Ui *ui = &game->ui;
    if (!on_top || ui->input->unfocused || ui->canvas->reduced_motion)
        return;
    if (match_advance(menu->match, ui->delta) > 0)
        scene_observe(menu->scene, menu->match->sim, match_collect_events(menu->onlooker));
    if (menu->match->sim->finished)
        start_backdrop_match(menu);
    scene_advance(menu->scene, ui->delta, true);
    ui_wake_in(ui, BACKDROP_FRAME_SECONDS);
}

static void backdrop(Screen *screen, Game *game)
{
    MainMenu *menu = (MainMenu *)screen;
    scene_draw(menu->scene, menu->match->sim, menu->match->pacer.fraction);
    sounds_for_land(game->ui.audio, menu->scene);
    game_play_music(game, MUSIC_MENU);
}

static void entry(Game *game, Rect box, const char *label, ScreenName to, bool primary)
{
    if (ui_button(&game->ui, box, (Button){.label = label, .primary = primary}))
        game_go(game, (Destination){.to = to});
}

static Rect half(Rect row, int which)
{
    return rect_column(row, which, 2, BUTTON_GAP);
}

/* The middle one of three is narrow, for the shortest word. */
static Rect third(Rect row, int which)
{
    float side = 0.36F * row.w;
    Rect left = rect_cut_left(&row, side);
    Rect right = rect_cut_right(&row, side);
    return which == 0 ? left : which == 1 ? rect_inset(row, BUTTON_GAP, 0) : right;
}

/* Where room is short, the first three entries share a row, and on a phone so do the last two. */
static int entry_rows(const Game *game, bool can_continue)
{
    bool compact = game->ui.canvas->compact;
    return ENTRY_ROWS + (!compact && !can_continue) + (!compact && !game->cannot_quit);
}

static void entries_frame(Game *game, Rect *box, bool first_is_primary)
{
    bool compact = game->ui.canvas->compact;
    bool paired = compact || !first_is_primary;
    Rect row = ui_next_row(box);
    entry(game, paired ? third(row, 0) : row, tr("Campaign"), SCREEN_CAMPAIGN, first_is_primary);
    row = paired ? row : ui_next_row(box);
    entry(game, paired ? third(row, 1) : half(row, 0), tr("Saga"), SCREEN_SAGA, false);
    entry(game, paired ? third(row, 2) : half(row, 1), tr("Skirmish"), SCREEN_SKIRMISH, false);
    row = ui_next_row(box);
    /* TRANSLATORS: A verb: to start a game that friends can join. */
    entry(game, half(row, 0), tr("Host"), SCREEN_HOST, false);
    entry(game, half(row, 1), tr("Join"), SCREEN_JOIN, false);
    if (!compact)
        entry(game, ui_next_row(box), tr("Saves and replays"), SCREEN_LIBRARY, false);
    row = ui_next_row(box);
    entry(game, half(row, 0), tr("Editor"), SCREEN_NEW_LEVEL, false);
    entry(game, half(row, 1), tr("My levels"), SCREEN_MY_LEVELS, false);
    row = ui_next_row(box);
    entry(game, half(row, 0), tr("How to play"), SCREEN_HELP, false);
    entry(game, half(row, 1), tr("Settings"), SCREEN_SETTINGS, false);
    row = ui_next_row(box);
    if (compact)
        entry(game, game->cannot_quit ? row : half(row, 0), tr("Saves and replays"), SCREEN_LIBRARY,
              false);
    if (!game->cannot_quit &&
        ui_button(&game->ui, compact ? half(row, 1) : row, (Button){.label = tr("Quit")}))
        game_quit(game);
}

static void shown(Screen *screen, Game *game)
{
    MainMenu *menu = (MainMenu *)screen;
    saves_free_list(&menu->unfinished);
    menu->unfinished = saves_list(game->profile, SHELF_UNFINISHED);
    menu->offered = 0;
}

/* Returns the run that is going on if it was played more lately than any save, or else NULL. */
static const SagaRun *saga_to_continue(const MainMenu *menu, const Game *game)
{
    bool has_save = menu->unfinished.count > menu->offered;
    int64_t latest = has_save ? menu->unfinished.items[menu->offered].summary.saved : 0;
    const SagaRun *run = NULL;
    for (SagaSlot slot = 0; slot < SAGA_SLOT_COUNT; slot++) {
        if (!saga_going_on(game, slot) || sagas_kept_at(game->profile, slot) < latest)
            continue;
        latest = sagas_kept_at(game->profile, slot);
        run = saga_going_on(game, slot);
    }
    return run;
}

static void offer_saga(Game *game, Rect box, const SagaRun *run)
{
    Phrase detail = phrase("%s. %s", run->day ? tr("Saga of the day") : tr("Saga"),
                           words_for_progress(run).text);
    if (ui_button(&game->ui, box,
                  (Button){.label = tr("Continue"), .detail = detail.text, .primary = true}))
        saga_resume(game, saga_slot_of(run));
}

static void offer_save(MainMenu *menu, Game *game, Rect box)
{
    const Save *save = &menu->unfinished.items[menu->offered];
    Phrase detail = phrase("%s, %s", words_for_title(save->summary.title.text).text,
                           words_for_time(save->summary.last_tick).text);
    Button button = {.label = tr("Continue"), .detail = detail.text, .primary = true};
    if (!ui_button(&game->ui, box, button) || resume_save(game, save))
        return;
    if (os_file_exists(save->path))
        menu->offered++;
    else
        shown(&menu->screen, game);
}

/* The sun rises behind the crest, which stands on the name. A low box holds the name alone. */
static void draw_title(Canvas *canvas, Rect banner, Rect box)
{
    static const Colour RINGS[] = {0xFF1E3560, 0xFF21476E, 0xFF2C6580, 0xFF3F8588,
                                   0xFFE6B04C, 0xFFF4D078, 0xFFFBEDB8};
    enum { SUN_RADIUS = 62, RING_STEP = 40, SCALLOP = 13, LEAST_CREST = 100 };
    Rect tagline = rect_cut_bottom(&box, TAGLINE_HEIGHT);
    float width = fminf(box.w, 4 * box.h);
    Rect logo = rect_cut_bottom(&box, width / 4);
    if (box.h >= LEAST_CREST) {
        Rect sky = {banner.x, banner.y, banner.w, logo.y - PADDING / 2.0F};
        vec2s horizon = VEC2(rect_centre(box).x, sky.h);
        canvas_enter_inset(canvas, sky);
        for (int i = 0; i < COUNT_OF(RINGS); i++)
            ornament_rosette(canvas, horizon,
                             (float)(SUN_RADIUS + (COUNT_OF(RINGS) - 1 - i) * RING_STEP), SCALLOP,
                             RINGS[i]);
        canvas_leave_inset(canvas);
        Rect crest = rect_around(horizon, fminf(banner.w - PADDING, 2.5F * sky.h), 0);
        crest.y -= 0.175F * crest.w + EMBROIDERY_HEIGHT / 2.0F;
        cutout_draw(canvas, crest, (Cutout){.name = "honours/crest"});
        ornament_band(canvas, rect_around(horizon, banner.w, EMBROIDERY_HEIGHT + 4));
    }
    vector_file(canvas, "ui/logo", rect_centre(logo), width, COLOUR_WHITE);
    text_draw_line(canvas, tagline, tr(SAY_TAGLINE), PLAIN(18, COLOUR_MUTED, ALIGN_CENTRE));
}

/* Returns the room on a banner that hangs down the window's left side. */
static Rect draw_banner(Ui *ui)
{
    Rect window = ui->canvas->bounds;
    Rect banner = rect_cut_left(&window, ui->canvas->compact ? COMPACT_BANNER_WIDTH : BANNER_WIDTH);
    ui_panel(ui, (Rect){-PADDING, -PADDING, banner.w + PADDING, banner.h + 2 * PADDING});
    ornament_band(ui->canvas, rect_cut_right(&banner, BAND_WIDTH));
    return banner;
}

static void frame(Screen *screen, Game *game)
{
    enum { TALLEST_TITLE = 370 };
    MainMenu *menu = (MainMenu *)screen;
    Ui *ui = &game->ui;
    backdrop(screen, game);

    bool compact = ui->canvas->compact;
    const SagaRun *run = saga_to_continue(menu, game);
    bool can_continue = run || menu->unfinished.count > menu->offered;
    int rows = entry_rows(game, can_continue);
    float height = (float)(rows * (BUTTON_HEIGHT + BUTTON_GAP) +
                           can_continue * (CONTINUE_HEIGHT + BUTTON_GAP));
    Rect banner = draw_banner(ui);
    Rect box = rect_inset(banner, PADDING, 0);
    rect_cut_bottom(&box, compact ? 0 : BUTTON_GAP);
    float spare = box.h - height - BUTTON_GAP;
    draw_title(ui->canvas, banner, rect_cut_top(&box, fminf(spare, (spare + TALLEST_TITLE) / 2)));
    rect_cut_top(&box, BUTTON_GAP);
    box = ui_arriving(ui, rect_inset(box, compact ? 0 : BUTTON_GAP, 0));

    if (run)
        offer_saga(game, rect_cut_top(&box, CONTINUE_HEIGHT), run);
    else if (can_continue)
        offer_save(menu, game, rect_cut_top(&box, CONTINUE_HEIGHT));
    rect_cut_top(&box, can_continue ? BUTTON_GAP : 0);
    entries_frame(game, &box, !can_continue);
}

static void close_menu(Screen *screen, Game *game)
{
    (void)game;
    MainMenu *menu = (MainMenu *)screen;
    saves_free_list(&menu->unfinished);
    scene_free(menu->scene);
    match_free(menu->match);
    level_free(menu->level);
}

Screen *main_menu_screen(Game *game)
{
    static const ScreenType TYPE = {.title = TR_LATER("Main menu"),
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .shown = shown,
                                    .close = close_menu,
                                    .advance = advance};
    MainMenu *menu = NEW(MainMenu);
    menu->screen.type = &TYPE;
    menu->level = backdrop_level();
    start_backdrop_match(menu);
    menu->scene = scene_create(game->ui.canvas, menu->level);
    menu->scene->hides_labels = true;
    menu->scene->waits_for_land = false;
    menu->scene->viewport.margins =
        (Margins){.left = BANNER_WIDTH, .top = SKY_ROOM, .right = -10, .bottom = -BADGE_ROOM};
    return &menu->screen;
}
