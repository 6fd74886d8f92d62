#include "screens/skirmish/ways_to_win.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "ui/button.h"
#include "ui/form.h"
#include "view/presentation/buildings.h"

enum { TITLE_SIZE = 17, ABOUT_SIZE = 16, ABOUT_HEIGHT = 46, LEAST_WIDTH_FOR_ICONS = 600 };

static const Topic TOPICS[WAY_TO_WIN_COUNT] = {
    [WIN_BY_CONQUEST] = {.title = TR_LATER("Conquest"),
                         .icon = "swords",
                         .about =
                             TR_LATER("Defeat every enemy. The last side left wins the land.")},
    [WIN_BY_HOLY_PLACES] = {.title = TR_LATER("Holy places"),
                            .icon = "mana",
                            .about =
                                TR_LATER("Your clock runs while you hold the most holy places. "
                                         "The first to run out wins.")},
    [WIN_BY_DRAGON] = {.title = TR_LATER("Dragon hunt"),
                       .icon = "dragon",
                       .about =
                           TR_LATER("Hold the sheepfold as the dragon wakes, to feed him bait. "
                                    "The first to feed him enough wins.")},
    [WIN_BY_HOLDING_OUT] = {.title = TR_LATER("Hold out"),
                            .icon = "shield",
                            .about = TR_LATER("The last tribe attacks in ever greater waves. The "
                                              "rest are allies, and must keep their homes.")},
};

/* No person leads the waves, so a player who sat there changes places with the first tribe. */
static void choose(MapRecipe *recipe, WayToWin way)
{
    recipe->way_to_win = way;
    int raiders = mapgen_raiders(recipe);
    if (raiders == NO_TRIBE || recipe->controls[raiders] != CONTROL_HUMAN)
        return;
    recipe->controls[raiders] = recipe->controls[0];
    recipe->controls[0] = CONTROL_HUMAN;
}

void ways_to_win_frame(Ui *ui, Rect *column, MapRecipe *recipe)
{
    Rect row = rect_cut_top(column, ui_target(ui, FORM_ROW_HEIGHT));
    for (WayToWin way = 0; way < WAY_TO_WIN_COUNT; way++) {
        Button button = {.label = tr(TOPICS[way].title),
                         .icon = row.w >= LEAST_WIDTH_FOR_ICONS ? TOPICS[way].icon : NULL,
                         .text_size = TITLE_SIZE,
                         .chosen = recipe->way_to_win == way};
        if (ui_button(ui, rect_column(row, (int)way, WAY_TO_WIN_COUNT, FORM_GAP / 2.0F), button))
            choose(recipe, way);
    }
    text_draw_centred(ui->canvas, rect_cut_top(column, ABOUT_HEIGHT),
                      tr(TOPICS[recipe->way_to_win].about),
                      PLAIN(ABOUT_SIZE, COLOUR_LINEN, ALIGN_CENTRE));
}
