#include "base/language.h"
#include "screens/game.h"
#include "screens/screens.h"
#include "screens/transfer/transfer.h"
#include "store/player/transfer.h"
#include "store/record_file.h"

static bool is_editing(const Game *game)
{
    for (int i = 0; i < game->screens.count; i++)
        if (screen_is_editor(game->screens.items[i]))
            return true;
    return false;
}

static bool edit(Game *game, const char *path)
{
    OwnLevel own = own_level_open(game->profile, path);
    bool readable = own.saved != NULL;
    Level *copy = readable && game->drops_are_copies ? level_copy(own.saved) : NULL;
    own_level_free(&own);
    if (!readable)
        return false;
    /* First, as the editor may have the same file open, with a draft yet to write. */
    game_close_screens(game);
    game_go(game, copy ? (Destination){.to = SCREEN_EDITOR_WITHOUT_FILE, .level = copy}
                       : (Destination){.to = SCREEN_EDITOR,
                                       .own_level = own_level_open(game->profile, path)});
    return true;
}

static bool watch(Game *game, Record *record, Error *error)
{
    Replay *replay = replay_open(record, error);
    if (!replay)
        return false;
    game_close_screens(game);
    game_go(game, (Destination){.to = SCREEN_REPLAY, .replay = replay});
    return true;
}

/* A level goes to the editor if that is open or the level is unfinished, and is otherwise played.
 * A match that is over is watched. Nothing is lost by closing the screens: a match saves itself,
 * and the editor leaves its draft. */
void open_dropped_file(Game *game, const char *path)
{
    if (transfer_is_profile_or_code(path)) {
        load_file(game, path);
        return;
    }
    Error error = {0};
    bool was_record = false;
    MatchRunner *match = match_file_open(path, &was_record, &error);
    bool opened = !was_record && (!match || is_editing(game)) && edit(game, path);
    if (!opened && match &&
        match_outcome_for(match, record_player(match->record)) != OUTCOME_UNDECIDED) {
        opened = watch(game, record_copy(match_record(match)), &error);
    } else if (!opened && match) {
        game_close_screens(game);
        game_go(game, (Destination){.to = SCREEN_MATCH, .match = match});
        return;
    }
    match_free(match);
    if (opened)
        return;
    error_prefix(&error, tr("That file cannot be opened"));
    toast_notice(&game->toast, &error);
}
