#include "screens/replay/take_command.h"

#include "base/language.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { WIDTH = 720, COLUMNS = 2, EMBLEM_ROOM = 52 };

static void take_command(const Replay *replay, Game *game, int tribe, Stakes stakes)
{
    MatchRunner *match = replay_branch(replay, tribe);
    if (stakes.held)
        sagas_rewind(game->profile, stakes.saga, match);
    game_go(game, (Destination){.to = SCREEN_MATCH,
                                .match = match,
                                .options = {.halted = true, .stakes = stakes}});
}

typedef struct {
    Screen screen;
    const Replay *replay;
} TribeChoice;

static void choose_tribe(Screen *screen, Game *game)
{
    const Replay *replay = ((TribeChoice *)screen)->replay;
    const Level *level = replay_sim(replay)->level;
    Ui *ui = &game->ui;
    int rows = (level->tribe_count + COLUMNS - 1) / COLUMNS;
    int height = DIALOG_TRIM + BUTTON_HEIGHT + rows * (BUTTON_HEIGHT + BUTTON_GAP);
    Rect box = ui_dialog(ui, WIDTH, (float)height, tr(screen->type->title));
    Rect pair = {0};
    for (int t = 0; t < level->tribe_count; t++) {
        pair = t % COLUMNS == 0 ? ui_next_row(&box) : pair;
        Rect row = rect_column(pair, t % COLUMNS, COLUMNS, BUTTON_GAP);
        emblem_draw(ui->canvas, rect_centre(rect_cut_left(&row, EMBLEM_ROOM)), arms_of(level, t),
                    0.9F);
        if (ui_button(ui, row,
                      (Button){.label = owner_name(level, t).text,
                               .disabled = replay_sim(replay)->tribes[t].out}))
            take_command(replay, game, t, (Stakes){0});
    }
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Cancel"), .key = KEY_BACK}))
        game_pop(game);
}

static Screen *tribe_choice_screen(const Replay *replay)
{
    static const ScreenType TYPE = {.title = TR_LATER("Choose a tribe"), .frame = choose_tribe};
    TribeChoice *choice = NEW(TribeChoice);
    *choice = (TribeChoice){.screen.type = &TYPE, .replay = replay};
    return &choice->screen;
}

bool take_command_button(Game *game, Rect box, const Replay *replay, Stakes stakes)
{
    int player = record_player(replay_record(replay));
    const Sim *sim = replay_sim(replay);
    bool too_late = sim->finished || (player != NO_TRIBE && sim->tribes[player].out);
    const char *offer = stakes.held ? tr("Spend a rewind, and play on from this moment.")
                                    : tr("Play on from this moment. The replay stays as it is.");
    Button button = {.label = tr("Take command"),
                     .icon = "swords",
                     .text_size = 18,
                     .primary = true,
                     .disabled = too_late,
                     .key = KEY_CONFIRM,
                     .tip = tr("Take command"),
                     .tip_body = too_late ? tr("It is all over by now. Go back a little.") : offer};
    if (!ui_button(&game->ui, box, button))
        return false;
    if (player == NO_TRIBE)
        game_push(game, tribe_choice_screen(replay));
    else
        take_command(replay, game, player, stakes);
    return true;
}
