#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/settings/pages.h"
#include "screens/together/fields.h"
#include "ui/panel.h"

enum { MOST_WORDS_HEIGHT = 190 };

void network_page(NetworkPage *page, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    name_row(game, &box, &page->name);
    server_row(game, &box, &page->server);
    box.h = fminf(box.h, MOST_WORDS_HEIGHT);
    text_draw_centred(ui->canvas, ui_linen(ui, rect_inset(box, 4, 4)),
                      tr("Host opens your rooms on this server, so that friends anywhere can reach "
                         "them. To get one, run “vistulans serve” on a computer that you can all "
                         "reach. Nothing is sent to it until you press Host."),
                      PLAIN(18, COLOUR_INK, ALIGN_LEFT));
}

void network_page_free(NetworkPage *page)
{
    text_field_free(&page->name);
    text_field_free(&page->server);
}
