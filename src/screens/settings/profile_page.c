#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/settings/pages.h"
#include "screens/transfer/transfer.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { GAP = 12, PADDING = 24, ICON_SIZE = 56 };

/* Draws a card that explains its button, and returns whether that was pressed. */
static bool card(Ui *ui, Rect box, Button button, const char *explanation)
{
    patch_draw(ui->canvas, box);
    box = rect_inset(box, PADDING, PADDING);
    vector_icon(ui->canvas, button.icon, rect_centre(rect_cut_top(&box, ICON_SIZE + GAP)),
                ICON_SIZE, COLOUR_GOLD);
    Rect place = rect_cut_bottom(&box, BUTTON_HEIGHT);
    text_draw_centred(ui->canvas, box, explanation, PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE));
    return ui_button(ui, place, (Button){.label = button.label});
}

void profile_page(Game *game, Rect box)
{
    if (card(&game->ui, rect_column(box, 0, 2, GAP),
             (Button){.label = tr("Download my profile"), .icon = "save"},
             tr("One file holds your progress, settings, matches and levels. Keep it safe, or take "
                "it to another browser or computer.")))
        download_profile(game);
    if (card(&game->ui, rect_column(box, 1, 2, GAP),
             (Button){.label = tr("Load a profile"), .icon = "load"},
             tr("What the file holds is added to what you have here. Nothing of yours is lost or "
                "replaced.")))
        choose_file_to_load(game);
}
