#include "app/commands/commands.h"
#include "app/desktop.h"
#include "base/os.h"
#include "screens/screen.h"
#include "store/level_file.h"

/* With no file it goes on with the last level that was never saved, if there is one. */
static OwnLevel level_to_edit(Profile *profile, const char *path)
{
    OwnLevel own = own_level_open(profile, path);
    OwnLevelList all = path ? (OwnLevelList){0} : own_levels_list(profile);
    for (int i = 0; i < all.count && !own.unsaved; i++) {
        if (!all.items[i].path) {
            own_level_free(&own);
            own = all.items[i];
            all.items[i] = (OwnLevel){0};
        }
    }
    own_levels_free(&all);
    return own;
}

static void open_editor(Game *game, void *path)
{
    game_go(game,
            (Destination){.to = SCREEN_EDITOR, .own_level = level_to_edit(game->profile, path)});
}

/* What is wrong is told before a window opens, and before there is any work to lose. */
static bool can_be_edited(const char *path, Error *error)
{
    if (os_file_exists(path)) {
        level_free(unfinished_level_file_read(path, error));
        return !error_is_set(error);
    }
    return os_check_writable(path, error);
}

static Status run(Arguments *arguments)
{
    SDL_Point size = argument_size(arguments, (SDL_Point){0});
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    char *path = arguments->file_count > 0 ? arguments->files[0] : NULL;
    Error error = {0};
    if (path && !can_be_edited(path, &error))
        return command_fail(&error);
    return desktop_run(size, open_editor, path);
}

const Command EDIT_COMMAND = {
    .name = "edit",
    .usage = "[FILE] [--size WxH]",
    .summary = "Opens a level in the editor. A FILE that does not exist starts a new one there.",
    .most_files = 1,
    .options = {SIZE_OPTION},
    .run = run,
};
