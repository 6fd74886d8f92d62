#include "screens/together/map_chooser.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/skirmish/map_form.h"
#include "screens/skirmish/preview.h"
#include "screens/skirmish/remembered.h"
#include "screens/skirmish/ways_to_win.h"
#include "screens/together/offers.h"
#include "screens/together/visit.h"
#include "screens/words/words.h"
#include "ui/form.h"
#include "ui/list_row.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum { WIDTH = 1160, HEIGHT = 660, FORM_WIDTH = 530, GAP = 16, BUTTON_WIDTH = 170 };
enum { SWITCH_WIDTH = 340 };

typedef enum { SOURCE_SKIRMISH, SOURCE_CAMPAIGN, SOURCE_OWN, SOURCE_COUNT } MapSource;

typedef struct {
    Screen screen;
    MapSource source;
    MapForm form;
    int mission, own;        /* These are chosen in the two lists. */
    OwnLevelList own_levels; /* Only those that can be played are kept. */
    bool co_op;
    Preview *preview;
    Scroll scrolls[SOURCE_COUNT];
} MapChooser;

/* Returns NULL for a skirmish map, and for a list that has nothing to play. */
static const Level *chosen_level(const MapChooser *chooser, const Campaign *campaign)
{
    if (chooser->source == SOURCE_CAMPAIGN && chooser->mission < campaign->missions.count)
        return campaign->missions.items[chooser->mission].level;
    if (chooser->source == SOURCE_OWN && chooser->own < chooser->own_levels.count)
        return chooser->own_levels.items[chooser->own].saved;
    return NULL;
}

static void tabs(MapChooser *chooser, Ui *ui, Rect row)
{
    static const char *const TITLES[] = {TR_LATER("Skirmish"), TR_LATER("Campaign"),
                                         TR_LATER("My levels")};
    for (int source = 0; source < SOURCE_COUNT; source++)
        if (ui_button(ui, rect_column(row, source, SOURCE_COUNT, FORM_GAP),
                      (Button){.label = tr(TITLES[source]),
                               .text_size = 18,
                               .chosen = chooser->source == (MapSource)source}))
            chooser->source = (MapSource)source;
}

static void skirmish_rows(MapForm *form, Ui *ui, Rect *column)
{
    Rect top = *column;
    map_form_rows(form, ui, column);
    map_form_daily_button(form, ui, rect_cut_top(column, BUTTON_HEIGHT));
    map_form_draw_note(form, ui, top);
}

static bool level_row(Ui *ui, Rect *column, const char *label, const char *icon, bool chosen)
{
    Rect row = rect_cut_top(column, ui_target(ui, FORM_ROW_HEIGHT));
    rect_cut_top(column, FORM_GAP / 2.0F);
    return ui_list_row(ui, row, (Button){.label = label, .icon = icon, .chosen = chosen}).clicked;
}

static void mission_rows(MapChooser *chooser, Game *game, Rect *column)
{
    const Campaign *campaign = game->campaign;
    for (int i = 0; i < campaign->missions.count; i++) {
        const Level *level = campaign->missions.items[i].level;
        if (!level || !campaign_is_open(campaign, game->profile, i))
            continue;
        Phrase label = phrase("%d. %s", i + 1, words_for_title(level->title).text);
        if (level_row(&game->ui, column, label.text, "flag", i == chooser->mission))
            chooser->mission = i;
    }
}

static void own_level_rows(MapChooser *chooser, Ui *ui, Rect *column)
{
    if (chooser->own_levels.count == 0)
        text_draw_paragraph(ui->canvas, *column,
                            tr("Finish a level in the editor and save it, and it will be here."),
                            PLAIN(18, COLOUR_MUTED, ALIGN_LEFT));
    for (int i = 0; i < chooser->own_levels.count; i++) {
        const Level *level = chooser->own_levels.items[i].saved;
        if (level_row(ui, column, words_for_title(level->title).text, "map", i == chooser->own)) {
            chooser->own = i;
            chooser->co_op = level->objectives.count > 0;
        }
    }
}

static void list_frame(MapChooser *chooser, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    Scroll *scroll = &chooser->scrolls[chooser->source];
    Rect column = ui_scroll_begin(ui, scroll, box);
    if (chooser->source == SOURCE_SKIRMISH)
        skirmish_rows(&chooser->form, ui, &column);
    else if (chooser->source == SOURCE_CAMPAIGN)
        mission_rows(chooser, game, &column);
    else
        own_level_rows(chooser, ui, &column);
    ui_scroll_end(ui, scroll, column);
}

static bool offer_chosen(const MapChooser *chooser, Game *game)
{
    if (chooser->source == SOURCE_SKIRMISH) {
        remember_for_room(game, &chooser->form.recipe);
        return offer_recipe(game, chooser->form.recipe, chooser->co_op);
    }
    if (chooser->source == SOURCE_CAMPAIGN)
        return offer_mission(game, &game->campaign->missions.items[chooser->mission]);
    return offer_level(game, chosen_level(chooser, game->campaign), chooser->co_op);
}

static void footer_frame(MapChooser *chooser, Game *game, Rect row)
{
    Ui *ui = &game->ui;
    bool playable = chooser->source == SOURCE_SKIRMISH
                        ? !chooser->form.seed_refused
                        : chosen_level(chooser, game->campaign) != NULL;
    Button choose = {.label = tr("Choose"), .primary = true, .disabled = !playable};
    if (ui_button(ui, rect_cut_right(&row, BUTTON_WIDTH), choose) && offer_chosen(chooser, game))
        game_pop(game);
    if (ui_button(ui, rect_cut_left(&row, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    bool always = chooser->source == SOURCE_CAMPAIGN;
    Button co_op = {.label = tr("Two lead one tribe"),
                    .text_size = 19,
                    .is_switch = true,
                    .chosen = chooser->co_op || always,
                    .disabled = always,
                    .tip = tr("Two lead one tribe"),
                    .tip_body = tr("Both give orders to the same warriors. The campaign is always "
                                   "played so, and both earn its stars.")};
    chooser->co_op ^= ui_button(ui, rect_cut_right(&row, SWITCH_WIDTH), co_op);
}

static void frame(Screen *screen, Game *game)
{
    MapChooser *chooser = (MapChooser *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    footer_frame(chooser, game, rect_cut_bottom(&box, BUTTON_HEIGHT));
    rect_cut_bottom(&box, GAP);
    Rect list = rect_cut_left(&box, FORM_WIDTH);
    rect_cut_left(&box, GAP);
    tabs(chooser, ui, rect_cut_top(&list, ui_target(ui, FORM_ROW_HEIGHT)));
    rect_cut_top(&list, GAP);
    list_frame(chooser, game, list);

    if (chooser->source == SOURCE_SKIRMISH)
        ways_to_win_frame(ui, &box, &chooser->form.recipe);
    offer_seat_defenders(game, &chooser->form.recipe, chooser->co_op);
    const Level *level = chosen_level(chooser, game->campaign);
    int place = chooser->source == SOURCE_CAMPAIGN ? chooser->mission : chooser->own;
    if (level)
        preview_level_frame(chooser->preview, ui, box, level,
                            place * SOURCE_COUNT + (int)chooser->source);
    else if (chooser->source == SOURCE_SKIRMISH)
        preview_frame(chooser->preview, ui, box, &chooser->form.recipe);
}

static void close_chooser(Screen *screen, Game *game)
{
    (void)game;
    MapChooser *chooser = (MapChooser *)screen;
    preview_free(chooser->preview);
    own_levels_free(&chooser->own_levels);
    map_form_free(&chooser->form);
}

static OwnLevelList playable_levels(Profile *profile)
{
    OwnLevelList levels = own_levels_list(profile);
    for (int i = levels.count - 1; i >= 0; i--) {
        OwnLevel *own = &levels.items[i];
        if (own->saved && level_finish(own->saved, &(Error){0}))
            continue;
        own_level_free(own);
        LIST_REMOVE(&levels, i);
    }
    return levels;
}

Screen *map_chooser(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Choose a map"), .frame = frame, .close = close_chooser};
    const Client *client = game->visit->client;
    int mission = campaign_find(game->campaign, client_offered(client)->mission);
    MapChooser *chooser = NEW(MapChooser);
    *chooser = (MapChooser){
        .screen.type = &TYPE,
        .source = mission >= 0 ? SOURCE_CAMPAIGN : SOURCE_SKIRMISH,
        .form = map_form_create(offered_recipe(game)),
        .mission = mission >= 0 ? mission : campaign_next(game->campaign, game->profile),
        .own_levels = playable_levels(game->profile),
        .co_op = mission < 0 && client_roster(client)->shared_tribe != NO_TRIBE};
    chooser->preview = preview_create(game->ui.canvas, &chooser->form.recipe);
    return &chooser->screen;
}
