#include "base/language.h"
#include "screens/screens.h"
#include "screens/settings/pages.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"

enum { WIDTH = 960, HEIGHT = 572, SECTION_GAP = 12, BACK_WIDTH = 160 };

typedef enum {
    TAB_GENERAL,
    TAB_KEYBOARD,
    TAB_CONTROLLER,
    TAB_NETWORK,
    TAB_PROFILE,
    TAB_COUNT
} SettingsTab;

typedef struct {
    Screen screen;
    SettingsTab tab;
    KeysPage keys;
    NetworkPage network;
} SettingsScreen;

static void tabs(SettingsScreen *settings, Ui *ui, Rect row)
{
    static const char *const TITLES[] = {TR_LATER("General"), TR_LATER("Keyboard"),
                                         TR_LATER("Controller"), TR_LATER("Network"),
                                         TR_LATER("Profile")};
    static const char *const ICONS[] = {"monitor", "keyboard", "controller", "allies", "save"};
    for (int tab = 0; tab < TAB_COUNT; tab++)
        if (ui_button(ui, rect_column(row, tab, TAB_COUNT, FORM_GAP),
                      (Button){.label = tr(TITLES[tab]),
                               .icon = ICONS[tab],
                               .chosen = settings->tab == (SettingsTab)tab}))
            settings->tab = (SettingsTab)tab;
}

static void frame(Screen *screen, Game *game)
{
    SettingsScreen *settings = (SettingsScreen *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    tabs(settings, ui, rect_cut_top(&box, ui_target(ui, FORM_ROW_HEIGHT)));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    Rect back = rect_cut_left(&footer, BACK_WIDTH);
    box = rect_inset(box, 0, ui->canvas->compact ? SECTION_GAP / 3 : SECTION_GAP);
    if (settings->tab == TAB_GENERAL)
        general_page(game, box);
    else if (settings->tab == TAB_NETWORK)
        network_page(&settings->network, game, box);
    else if (settings->tab == TAB_PROFILE)
        profile_page(game, box);
    else
        keys_page(&settings->keys, game, settings->tab == TAB_KEYBOARD ? ON_KEYBOARD : ON_PAD, box,
                  footer);
    if (ui_button(ui, back, (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
}

static void close_settings(Screen *screen, Game *game)
{
    (void)game;
    network_page_free(&((SettingsScreen *)screen)->network);
}

Screen *settings_screen(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Settings"), .frame = frame, .close = close_settings};
    (void)game;
    SettingsScreen *settings = NEW(SettingsScreen);
    settings->screen.type = &TYPE;
    return &settings->screen;
}
