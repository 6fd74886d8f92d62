#include "base/language.h"
#include "level/texts.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/screens.h"
#include "screens/skirmish/map_form.h"
#include "screens/skirmish/preview.h"
#include "screens/skirmish/remembered.h"
#include "screens/skirmish/seats.h"
#include "screens/skirmish/ways_to_win.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum { WIDTH = 1160, HEIGHT = 660, FORM_WIDTH = 510, GAP = 26, FOOTER_GAP = 16 };
enum { BUTTON_WIDTH = 160, DAILY_WIDTH = 220 };

typedef struct {
    Screen screen;
    MapForm map;
    Preview *preview;
    Scroll form; /* The form scrolls in a compact window. */
} SkirmishScreen;

static void set_patron(Game *game, void *recipe, int tribe, Patron patron)
{
    (void)game;
    ((MapRecipe *)recipe)->patrons[tribe] = patron;
}

static void form_frame(SkirmishScreen *skirmish, Game *game, Rect room)
{
    Ui *ui = &game->ui;
    MapRecipe *recipe = &skirmish->map.recipe;
    bool scrolls = ui->canvas->compact;
    Rect box = scrolls ? ui_scroll_begin(ui, &skirmish->form, room) : room;
    Rect top = box;
    map_form_rows(&skirmish->map, ui, &box);
    const Level *level = preview_level(skirmish->preview);
    int asking = seats_frame(ui, &box, recipe, level);
    if (asking != NO_TRIBE)
        game_push(game, patron_chooser_for(level, asking, set_patron, recipe));
    map_form_draw_note(&skirmish->map, ui, top);
    if (scrolls)
        ui_scroll_end(ui, &skirmish->form, box);
}

static void footer_frame(SkirmishScreen *skirmish, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    MapRecipe *recipe = &skirmish->map.recipe;
    Button start = {.label = seats_include_player(recipe) ? tr("Start") : tr("Watch"),
                    .primary = true,
                    .disabled = !mapgen_has_enemies(recipe) || skirmish->map.seed_refused};
    if (ui_button(ui, rect_cut_right(&box, BUTTON_WIDTH), start)) {
        game->last_skirmish = *recipe;
        remember_skirmish(game, recipe);
        game_go(game, (Destination){.to = SCREEN_MATCH,
                                    .match = match_start(record_create(mapgen_generate(recipe))),
                                    .options.skirmish = true});
    }
    if (ui_button(ui, rect_cut_left(&box, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK})) {
        game->last_skirmish = (MapRecipe){0};
        remember_skirmish(game, recipe);
        game_pop(game);
    }

    rect_cut_left(&box, FORM_WIDTH - BUTTON_WIDTH - DAILY_WIDTH);
    map_form_daily_button(&skirmish->map, ui, rect_cut_left(&box, DAILY_WIDTH));
}

static void frame(Screen *screen, Game *game)
{
    SkirmishScreen *skirmish = (SkirmishScreen *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr("Skirmish"));
    footer_frame(skirmish, game, rect_cut_bottom(&box, BUTTON_HEIGHT));
    rect_cut_bottom(&box, FOOTER_GAP);
    Rect form = rect_cut_left(&box, FORM_WIDTH + (float)(ui->canvas->compact ? GAP : 0));
    rect_cut_left(&box, GAP);
    /* The way to win changes how many controls the form has, so it comes first to keep the
     * focus. */
    ways_to_win_frame(ui, &box, &skirmish->map.recipe);
    form_frame(skirmish, game, form);
    preview_frame(skirmish->preview, ui, box, &skirmish->map.recipe);
    if (!mapgen_has_enemies(&skirmish->map.recipe))
        ui_caption(ui, rect_centre(box), tr("All are on one team, so there is no one to fight"), 20,
                   COLOUR_BAD);
    Rect corner = rect_inset(box, FORM_GAP, FORM_GAP);
    corner = rect_cut_top(&corner, ui_target(ui, FORM_ROW_HEIGHT));
    Button edit = {.icon = "pencil",
                   .tip = tr("Open this map in the editor"),
                   .disabled = skirmish->map.seed_refused};
    if (ui_button(ui, rect_cut_right(&corner, corner.h), edit))
        game_go(game,
                (Destination){.to = SCREEN_EDITOR_WITHOUT_FILE,
                              .level = level_translated(mapgen_generate(&skirmish->map.recipe))});
}

static void close_skirmish(Screen *screen, Game *game)
{
    (void)game;
    map_form_free(&((SkirmishScreen *)screen)->map);
    preview_free(((SkirmishScreen *)screen)->preview);
}

Screen *skirmish_screen(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Skirmish"), .frame = frame, .close = close_skirmish};
    SkirmishScreen *skirmish = NEW(SkirmishScreen);
    skirmish->screen.type = &TYPE;
    skirmish->map = map_form_create(game->last_skirmish.tribes > 0 ? game->last_skirmish
                                                                   : remembered_skirmish(game));
    skirmish->preview = preview_create(game->ui.canvas, &skirmish->map.recipe);
    return &skirmish->screen;
}
