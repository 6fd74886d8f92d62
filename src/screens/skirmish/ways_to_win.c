#include "screens/skirmish/ways_to_win.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "ui/button.h"
#include "ui/form.h"
#include "view/presentation/buildings.h"

enum { TITLE_SIZE = 17, ABOUT_SIZE = 16, ABOUT_HEIGHT = 46, ICON_ROOM = 24, GAP = FORM_GAP / 2 };

static const Topic TOPICS[WAY_TO_WIN_COUNT] = {
    [WIN_BY_CONQUEST] = {.title = TR_LATER("Conquest"),
                         .icon = "swords",
                         .about =
                             TR_LATER("Defeat every enemy. The last side left wins the land.")},
    [WIN_BY_HOLY_PLACES] =
        {.title = TR_LATER("Holy places"),
         .icon = "sun",
         .about = TR_LATER(
             "Hold more holy places than anyone else. The first to do so for long enough wins.")},
    [WIN_BY_DRAGON] =
        {.title = TR_LATER("Dragon hunt"),
         .icon = "dragon",
         .about = TR_LATER(
             "Hold the sheepfold when the dragon wakes, and he takes your bait. Three baits win.")},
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

/* A compact window has room to name only the chosen way, so this may return NULL. */
static const char *label_of(const Canvas *canvas, WayToWin way, WayToWin chosen)
{
    return way == chosen || !canvas->compact ? tr(TOPICS[way].title) : NULL;
}

static float label_width(Canvas *canvas, const char *label)
{
    return label ? ICON_ROOM + text_width(canvas, label, BOLD(TITLE_SIZE, 0, ALIGN_LEFT)) : 0;
}

void ways_to_win_frame(Ui *ui, Rect *column, MapRecipe *recipe)
{
    Rect row = rect_cut_top(column, ui_target(ui, FORM_ROW_HEIGHT));
    WayToWin shown = recipe->way_to_win;
    float spare = row.w - (WAY_TO_WIN_COUNT - 1) * GAP;
    for (WayToWin way = 0; way < WAY_TO_WIN_COUNT; way++)
        spare -= label_width(ui->canvas, label_of(ui->canvas, way, shown));
    for (WayToWin way = 0; way < WAY_TO_WIN_COUNT; way++) {
        Button button = {.label = label_of(ui->canvas, way, shown),
                         .name = tr(TOPICS[way].title),
                         .icon = TOPICS[way].icon,
                         .text_size = TITLE_SIZE,
                         .chosen = way == shown};
        float width = floorf(label_width(ui->canvas, button.label) + spare / WAY_TO_WIN_COUNT);
        if (ui_button(ui, rect_cut_left(&row, width), button))
            choose(recipe, way);
        rect_cut_left(&row, GAP);
    }
    text_draw_centred(ui->canvas, rect_cut_top(column, ABOUT_HEIGHT),
                      tr(TOPICS[recipe->way_to_win].about),
                      PLAIN(ABOUT_SIZE, COLOUR_LINEN, ALIGN_CENTRE));
}
