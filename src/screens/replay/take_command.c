#include "base/language.h"
#include "screens/replay/viewer.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { WIDTH = 400, EMBLEM_ROOM = 52 };

static void take_command(const Viewer *viewer, Game *game, int tribe)
{
    MatchRunner *match = replay_branch(viewer->replay, tribe);
    game_go(game, (Destination){.to = SCREEN_MATCH, .match = match, .options.halted = true});
}

typedef struct {
    Screen screen;
    const Viewer *viewer;
} TribeChoice;

static void choose_tribe(Screen *screen, Game *game)
{
    const Viewer *viewer = ((TribeChoice *)screen)->viewer;
    const Level *level = viewer->sim->level;
    Ui *ui = &game->ui;
    int height = DIALOG_TRIM + BUTTON_HEIGHT + level->tribe_count * (BUTTON_HEIGHT + BUTTON_GAP);
    Rect box = ui_dialog(ui, WIDTH, (float)height, tr(screen->type->title));
    for (int t = 0; t < level->tribe_count; t++) {
        Rect row = ui_next_row(&box);
        emblem_draw(ui->canvas, rect_centre(rect_cut_left(&row, EMBLEM_ROOM)), arms_of(level, t),
                    0.9F);
        if (ui_button(ui, row,
                      (Button){owner_name(level, t).text, .disabled = viewer->sim->tribes[t].out}))
            take_command(viewer, game, t);
    }
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Cancel"), .key = KEY_BACK}))
        game_pop(game);
}

static Screen *tribe_choice_screen(const Viewer *viewer)
{
    static const ScreenType TYPE = {.title = TR_LATER("Choose a tribe"), .frame = choose_tribe};
    TribeChoice *choice = NEW(TribeChoice);
    *choice = (TribeChoice){{.type = &TYPE}, viewer};
    return &choice->screen;
}

void take_command_button(Viewer *viewer, Game *game, Rect box)
{
    const Sim *sim = viewer->sim;
    bool too_late =
        sim->finished || (viewer->player != NO_TRIBE && sim->tribes[viewer->player].out);
    Button button = {.label = tr("Take command"),
                     .icon = "swords",
                     .text_size = 18,
                     .primary = true,
                     .disabled = too_late,
                     .key = KEY_CONFIRM,
                     .tip = tr("Take command"),
                     .tip_body = too_late
                                     ? tr("It is all over by now. Go back a little.")
                                     : tr("Play on from this moment. The replay stays as it is.")};
    if (!ui_button(&game->ui, box, button))
        return;
    viewer->playing = false;
    if (viewer->player == NO_TRIBE)
        game_push(game, tribe_choice_screen(viewer));
    else
        take_command(viewer, game, viewer->player);
}
