#include "base/language.h"
#include "base/os.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "mapgen/mapgen.h"
#include "screens/screens.h"
#include "screens/sounds.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { BACKDROP_SEED = 2, BACKDROP_TRIBES = 3, BACKDROP_VERTICES = 13, BACKDROP_HEAD_START = 420 };
enum { PANEL_LEFT = 64, PANEL_WIDTH = 340, PADDING = 28, LOGO_HEIGHT = 132, CONTINUE_HEIGHT = 60 };
enum { ENTRY_ROWS = 6 };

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

static void entries_frame(Game *game, Rect *box, bool first_is_primary)
{
    entry(game, ui_next_row(box), tr("Campaign"), SCREEN_CAMPAIGN, first_is_primary);
    entry(game, ui_next_row(box), tr("Skirmish"), SCREEN_SKIRMISH, false);
    entry(game, ui_next_row(box), tr("Saves and replays"), SCREEN_LIBRARY, false);
    Rect row = ui_next_row(box);
    entry(game, rect_column(row, 0, 2, BUTTON_GAP), tr("Editor"), SCREEN_NEW_LEVEL, false);
    entry(game, rect_column(row, 1, 2, BUTTON_GAP), tr("My levels"), SCREEN_MY_LEVELS, false);
    entry(game, ui_next_row(box), tr("How to play"), SCREEN_HELP, false);
    entry(game, ui_next_row(box), tr("Settings"), SCREEN_SETTINGS, false);
}

static void shown(Screen *screen, Game *game)
{
    MainMenu *menu = (MainMenu *)screen;
    saves_free_list(&menu->unfinished);
    menu->unfinished = saves_list(game->profile, SHELF_UNFINISHED);
    menu->offered = 0;
}

static void offer_to_continue(MainMenu *menu, Game *game, Rect box)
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

static void frame(Screen *screen, Game *game)
{
    MainMenu *menu = (MainMenu *)screen;
    Ui *ui = &game->ui;
    backdrop(screen, game);

    bool can_continue = menu->unfinished.count > menu->offered;
    float height = 2 * PADDING + LOGO_HEIGHT + ENTRY_ROWS * (BUTTON_HEIGHT + BUTTON_GAP) +
                   (game->cannot_quit ? -BUTTON_GAP : BUTTON_HEIGHT);
    if (can_continue)
        height += CONTINUE_HEIGHT + BUTTON_GAP;
    Rect box = {PANEL_LEFT, (ui->canvas->bounds.h - height) / 2, PANEL_WIDTH, height};
    box = ui_arriving(ui, box);
    ui_panel(ui, box);
    box = rect_inset(box, PADDING, PADDING);
    Rect heading = rect_cut_top(&box, LOGO_HEIGHT);
    vector_file(ui->canvas, "ui/logo", rect_centre(rect_cut_top(&heading, 76)), box.w + 12,
                COLOUR_WHITE);
    text_draw_line(ui->canvas, rect_cut_top(&heading, 34), tr(SAY_TAGLINE),
                   PLAIN(17, COLOUR_MUTED, ALIGN_CENTRE));

    if (can_continue) {
        offer_to_continue(menu, game, rect_cut_top(&box, CONTINUE_HEIGHT));
        rect_cut_top(&box, BUTTON_GAP);
    }
    entries_frame(game, &box, !can_continue);
    if (!game->cannot_quit && ui_button(ui, ui_next_row(&box), (Button){.label = tr("Quit")}))
        game_quit(game);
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
    MapRecipe recipe = mapgen_recipe(BACKDROP_SEED);
    recipe.tribes = BACKDROP_TRIBES;
    recipe.vertices = BACKDROP_VERTICES;
    recipe.season = SEASON_SUMMER;
    for (int t = 0; t < recipe.tribes; t++)
        recipe.controls[t] = CONTROL_CLASSIC;

    MainMenu *menu = NEW(MainMenu);
    menu->screen.type = &TYPE;
    menu->level = mapgen_generate(&recipe);
    /* A land long settled shows more of the buildings than a fresh one. */
    for (int v = 0; v < menu->level->vertices.count; v++) {
        LevelVertex *vertex = &menu->level->vertices.items[v];
        vertex->level = vertex->owner == WILD ? 1 + v % (MAX_VERTEX_LEVEL - 1) : MAX_VERTEX_LEVEL;
    }
    start_backdrop_match(menu);
    menu->scene = scene_create(game->ui.canvas, menu->level);
    menu->scene->hides_labels = true;
    menu->scene->waits_for_land = false;
    menu->scene->viewport.margins = (Margins){PANEL_LEFT + PANEL_WIDTH - 10, 0, -10, -BADGE_ROOM};
    return &menu->screen;
}
