#include "screens/match/battle.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 360, BUTTONS = 6 };

typedef struct {
    Screen screen;
    Battle *battle;
} Pause;

static void frame(Screen *screen, Game *game)
{
    Battle *battle = ((Pause *)screen)->battle;
    Ui *ui = &game->ui;
    float height =
        2 * DIALOG_MARGIN + DIALOG_HEADING + BUTTONS * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP;
    Rect box = ui_dialog(ui, WIDTH, height, "Paused");
    if (ui_button(ui, ui_next_row(&box), (Button){"Resume", .primary = true, .key = KEY_BACK})) {
        ui_sound(ui, SOUND_RESUME);
        game_pop(game);
    }
    if (ui_button(ui, ui_next_row(&box), (Button){.label = "Restart"}))
        battle_restart(battle);
    if (ui_button(ui, ui_next_row(&box), (Button){.label = "Save"}))
        game_push(game, save_screen(battle));
    if (ui_button(ui, ui_next_row(&box), (Button){.label = "How to play"}))
        game_push(game, help_screen_for(&battle->sim->level->rules));
    if (ui_button(ui, ui_next_row(&box), (Button){.label = "Settings"}))
        game_push(game, settings_screen(game));
    if (ui_button(ui, ui_next_row(&box), (Button){.label = "Quit to menu"}))
        battle_leave(battle);
}

/* Saving draws over the canvas, so it comes between frames. */
static void shown(Screen *screen, Game *game)
{
    (void)game;
    battle_save(((Pause *)screen)->battle);
}

Screen *pause_screen(Battle *battle)
{
    static const ScreenType TYPE = {"Paused", frame, .shown = shown};
    Pause *pause = NEW(Pause);
    *pause = (Pause){{.type = &TYPE}, battle};
    ui_sound(&battle->game->ui, SOUND_PAUSE);
    return &pause->screen;
}
