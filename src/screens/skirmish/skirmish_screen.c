#include <string.h>
#include <time.h>

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/screens.h"
#include "screens/skirmish/map_choices.h"
#include "screens/skirmish/preview.h"
#include "screens/skirmish/seats.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "ui/scroll.h"
#include "ui/text_field.h"
#include "ui/typed_number.h"

enum { WIDTH = 1160, HEIGHT = 660, FORM_WIDTH = 510, GAP = 26, FOOTER_GAP = 16 };
enum {
    LABEL_WIDTH = 100,
    TRIBES_WIDTH = 96,
    BUTTON_WIDTH = 160,
    DAILY_WIDTH = 220,
    SEASON_GAP = 20,
    SEATS_GAP = 36
};
enum { NOTE_SIZE = 14, NOTE_HEIGHT = FORM_ROW_HEIGHT + FORM_GAP / 2 };

typedef struct {
    Screen screen;
    MapRecipe recipe;
    TextField seed;
    bool seed_refused; /* The field does not show the recipe's seed, so nothing may start. */
    Preview *preview;
    Scroll form; /* The form scrolls in a compact window. */
} SkirmishScreen;

static MapRecipe todays_recipe(void)
{
    time_t now = time(NULL);
    return mapgen_daily_recipe(localtime(&now));
}

static void show_seed(SkirmishScreen *skirmish)
{
    text_field_free(&skirmish->seed);
    skirmish->seed =
        text_field_create(typed_number_write(skirmish->recipe.seed, ANY_WHOLE_NUMBER).text,
                          MAX_NUMBER_BYTES, INPUT_SEED);
    skirmish->seed_refused = false;
}

/* The note lies over the rows below the field, so it is drawn after them. */
static void draw_seed_note(const Ui *ui, Rect box, const TextField *seed)
{
    Canvas *canvas = ui->canvas;
    if (!seed->refusal.text[0])
        return;
    rect_cut_top(&box, ui_target(ui, FORM_ROW_HEIGHT) + FORM_GAP / 2.0F);
    box.h = NOTE_HEIGHT;
    panel_draw(canvas, box);
    text_draw_centred(canvas, rect_inset(box, FORM_GAP, 0), seed->refusal.text,
                      PLAIN(NOTE_SIZE, COLOUR_BAD, ALIGN_CENTRE));
}

static void seed_row(SkirmishScreen *skirmish, Ui *ui, Rect row)
{
    MapRecipe *recipe = &skirmish->recipe;
    Rect dice = rect_cut_right(&row, FORM_ROW_HEIGHT + FORM_GAP);
    rect_cut_right(&row, FORM_GAP);
    TextField *seed = &skirmish->seed;
    if (ui_text_field(ui, row, seed, "").changed) {
        seed->refusal = typed_number_read(seed->text, ANY_WHOLE_NUMBER, &recipe->seed);
        skirmish->seed_refused = seed->refusal.text[0];
    }
    Button roll = {.icon = "dice",
                   .tip = tr("Another map"),
                   .tip_body =
                       tr("The same seed, size and number of tribes always give the same map.")};
    if (ui_button(ui, dice, roll)) {
        recipe->seed = rolled_seed();
        show_seed(skirmish);
    }
}

static void tribes_and_season_row(Ui *ui, Rect row, MapRecipe *recipe)
{
    tribes_stepper(ui, rect_cut_left(&row, TRIBES_WIDTH), recipe);
    rect_cut_left(&row, SEASON_GAP);
    recipe->season = (Season)ui_stepper(ui, ui_form_row(ui, &row, tr("Season"), LABEL_WIDTH),
                                        (Dial){.value = (int)recipe->season,
                                               .most = SEASON_COUNT - 1,
                                               .text = tr(SEASON_TITLES[recipe->season])});
}

static void set_patron(Game *game, void *recipe, int tribe, Patron patron)
{
    (void)game;
    ((MapRecipe *)recipe)->patrons[tribe] = patron;
}

static void form_frame(SkirmishScreen *skirmish, Game *game, Rect room)
{
    Ui *ui = &game->ui;
    MapRecipe *recipe = &skirmish->recipe;
    bool scrolls = ui->canvas->compact;
    Rect box = scrolls ? ui_scroll_begin(ui, &skirmish->form, room) : room;
    Rect top = box;
    seed_row(skirmish, ui, ui_form_row(ui, &box, tr("Seed"), LABEL_WIDTH));
    size_slider(ui, ui_form_row(ui, &box, tr("Size"), LABEL_WIDTH), recipe,
                tr("About this many places"));
    tribes_and_season_row(ui, ui_form_row(ui, &box, tr("Tribes"), LABEL_WIDTH), recipe);
    rect_cut_top(&box, scrolls ? 0 : SEATS_GAP);
    const Level *level = preview_level(skirmish->preview);
    int asking = seats_frame(ui, &box, recipe, level);
    if (asking != NO_TRIBE)
        game_push(game, patron_chooser_for(level, asking, set_patron, recipe));
    draw_seed_note(ui, top, &skirmish->seed);
    if (scrolls)
        ui_scroll_end(ui, &skirmish->form, box);
}

static void footer_frame(SkirmishScreen *skirmish, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    MapRecipe *recipe = &skirmish->recipe;
    Button start = {.label = seats_include_player(recipe) ? tr("Start") : tr("Watch"),
                    .primary = true,
                    .disabled = !mapgen_has_enemies(recipe) || skirmish->seed_refused};
    if (ui_button(ui, rect_cut_right(&box, BUTTON_WIDTH), start)) {
        game->last_skirmish = *recipe;
        game_go(game, (Destination){.to = SCREEN_MATCH,
                                    .match = match_start(record_create(mapgen_generate(recipe))),
                                    .options.skirmish = true});
    }
    if (ui_button(ui, rect_cut_left(&box, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);

    rect_cut_left(&box, FORM_WIDTH - BUTTON_WIDTH - DAILY_WIDTH);
    MapRecipe today = todays_recipe();
    today.strongholds = recipe->strongholds;
    memcpy(today.patrons, recipe->patrons, sizeof today.patrons);
    Button daily = {.label = tr("Map of the day"),
                    .icon = "calendar",
                    .chosen = recipes_look_alike(recipe, &today),
                    .tip = tr("Map of the day"),
                    .tip_body = tr("Everyone gets the same one, and a new one tomorrow.")};
    if (ui_button(ui, rect_cut_left(&box, DAILY_WIDTH), daily)) {
        *recipe = today;
        show_seed(skirmish);
    }
    rect_cut_left(&box, GAP);
    Button strongholds = {.label = tr("Strongholds"),
                          .text_size = 19,
                          .is_switch = true,
                          .chosen = recipe->strongholds,
                          .tip = tr("Strongholds"),
                          .tip_body = tr(SAY_STRONGHOLDS)};
    recipe->strongholds ^= ui_button(ui, rect_cut_left(&box, DAILY_WIDTH), strongholds);
}

static void frame(Screen *screen, Game *game)
{
    SkirmishScreen *skirmish = (SkirmishScreen *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr("Skirmish"));
    footer_frame(skirmish, game, rect_cut_bottom(&box, BUTTON_HEIGHT));
    rect_cut_bottom(&box, FOOTER_GAP);
    form_frame(skirmish, game, rect_cut_left(&box, FORM_WIDTH + (ui->canvas->compact ? GAP : 0)));
    rect_cut_left(&box, GAP);
    preview_frame(skirmish->preview, ui, box, &skirmish->recipe);
    if (!mapgen_has_enemies(&skirmish->recipe))
        ui_caption(ui, rect_centre(box), tr("All are on one team, so there is no one to fight"), 20,
                   COLOUR_BAD);
    Rect corner = rect_inset(box, FORM_GAP, FORM_GAP);
    corner = rect_cut_top(&corner, ui_target(ui, FORM_ROW_HEIGHT));
    Button edit = {.icon = "pencil",
                   .tip = tr("Open this map in the editor"),
                   .disabled = skirmish->seed_refused};
    if (ui_button(ui, rect_cut_right(&corner, corner.h), edit))
        game_go(game, (Destination){.to = SCREEN_EDITOR_WITHOUT_FILE,
                                    .level = mapgen_generate(&skirmish->recipe)});
}

static void close_skirmish(Screen *screen, Game *game)
{
    (void)game;
    text_field_free(&((SkirmishScreen *)screen)->seed);
    preview_free(((SkirmishScreen *)screen)->preview);
}

Screen *skirmish_screen(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Skirmish"), .frame = frame, .close = close_skirmish};
    SkirmishScreen *skirmish = NEW(SkirmishScreen);
    skirmish->screen.type = &TYPE;
    skirmish->recipe = game->last_skirmish.tribes > 0 ? game->last_skirmish : rolled_recipe();
    skirmish->recipe.strongholds |= game->last_skirmish.tribes == 0;
    skirmish->preview = preview_create(game->ui.canvas, &skirmish->recipe);
    show_seed(skirmish);
    return &skirmish->screen;
}
