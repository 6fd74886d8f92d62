/* Host leads here where there is nothing to host on, as in a page from a host of plain files. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/screens.h"
#include "screens/together/fields.h"
#include "screens/together/offers.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 780, HEIGHT = 400, WORDS_HEIGHT = 126, GAP = 18, BUTTON_WIDTH = 180 };

typedef struct {
    Screen screen;
    TextField server;
} NoServer;

static void frame(Screen *screen, Game *game)
{
    NoServer *self = (NoServer *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_left(&footer, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    text_draw_centred(ui->canvas, ui_linen(ui, rect_inset(rect_cut_top(&box, WORDS_HEIGHT), 4, 4)),
                      words_for_getting_a_server(), PLAIN(18, COLOUR_INK, ALIGN_LEFT));
    rect_cut_top(&box, GAP);
    bool entered = server_row(game, &box, &self->server);
    bool named = self->server.text[0] && !self->server.refusal.text[0];
    Button host = {.label = tr("Host"), .primary = true, .disabled = !named};
    bool pressed = ui_button(ui, rect_cut_right(&footer, BUTTON_WIDTH), host);
    if ((pressed || (entered && named)) && offer_new_room(game))
        game_pop(game);
}

static void close_screen(Screen *screen, Game *game)
{
    (void)game;
    text_field_free(&((NoServer *)screen)->server);
}

Screen *no_server_screen(void)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("No server"), .frame = frame, .close = close_screen};
    NoServer *self = NEW(NoServer);
    self->screen.type = &TYPE;
    return &self->screen;
}
