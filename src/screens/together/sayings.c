#include "screens/together/sayings.h"

#include "base/language.h"
#include "screens/together/visit.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { COLUMNS = 3, ROWS = SAYING_COUNT / COLUMNS + 1, WIDTH = 680 };
enum { HEIGHT = DIALOG_TRIM + ROWS * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP };

/* The digits say them too, so that a player with a hand on the keys hardly leaves the map. */
static void frame(Screen *screen, Game *game)
{
    Ui *ui = &game->ui;
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Rect row = {0};
    for (int i = 0; i < SAYING_COUNT; i++) {
        row = i % COLUMNS == 0 ? ui_next_row(&box) : row;
        Phrase label = phrase("%d  %s", i + 1, saying_words((Saying)i));
        Button button = {.label = label.text, .name = saying_words((Saying)i), .text_size = 19};
        if (ui_button(ui, rect_column(row, i % COLUMNS, COLUMNS, BUTTON_GAP), button) ||
            (int)ui->input->now.key == SDL_SCANCODE_1 + i) {
            client_signal(game->visit->client,
                          (Signal){.kind = SIGNAL_SAYING, .saying = (Saying)i});
            game_pop(game);
        }
    }
    if (ui_button(ui, rect_column(ui_next_row(&box), 1, COLUMNS, BUTTON_GAP),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
}

void sayings_button(Game *game, Rect box)
{
    static const ScreenType TYPE = {.title = TR_LATER("Say something"), .frame = frame};
    Button button = {.icon = "speech", .tip = tr(TYPE.title), .key = KEY_SAY};
    if (!ui_button(&game->ui, box, button))
        return;
    Screen *screen = NEW(Screen);
    screen->type = &TYPE;
    game_push(game, screen);
}
