#include "app/commands/commands.h"
#include "app/desktop.h"
#include "screens/screen.h"
#include "store/record_file.h"

static Replay *open_file(const char *path, Error *error)
{
    bool was_record = false;
    Record *record = record_file_read(path, &was_record, error);
    if (!record)
        return NULL;
    Replay *replay = NULL;
    if (was_record) {
        replay = replay_open(record, error);
    } else {
        record_free(record);
        error_set(error, "is a level, not a match record: open it with `vistulans play`");
    }
    if (!replay)
        error_prefix(error, path);
    return replay;
}

static void open_viewer(Game *game, void *context)
{
    Replay **replay = context;
    game_go(game, (Destination){.to = SCREEN_REPLAY, .replay = *replay});
    *replay = NULL;
}

static Status run(Arguments *arguments)
{
    SDL_Point size = argument_size(arguments, (SDL_Point){0});
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    Error error = {0};
    Replay *replay = open_file(arguments->files[0], &error);
    Status status = replay ? desktop_run(size, open_viewer, (void *)&replay) : command_fail(&error);
    replay_free(replay);
    return status;
}

const Command WATCH_COMMAND = {
    .name = "watch",
    .usage = "FILE [--size WxH]",
    .summary = "Opens a match record in the replay viewer.",
    .least_files = 1,
    .most_files = 1,
    .options = {SIZE_OPTION},
    .run = run,
};
