#include "app/commands/commands.h"
#include "app/desktop.h"
#include "base/os.h"
#include "screens/screen.h"
#include "store/record_file.h"

typedef struct {
    MatchRunner *match;
    const char *record_path;
} PlayOptions;

static void open_match(Game *game, void *context)
{
    PlayOptions *play = context;
    game_go(game, (Destination){.to = SCREEN_MATCH,
                                .match = play->match,
                                .options.record_path = play->record_path});
    play->match = NULL;
}

static Status run(Arguments *arguments)
{
    SDL_Point size = argument_size(arguments, (SDL_Point){0});
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    /* A long match takes seconds to load, and a signal during that time must not cost its
     * record. */
    os_defer_ending();
    Error error = {0};
    bool was_record = false;
    PlayOptions play = {.match = match_file_open(arguments->files[0], &was_record, &error),
                        .record_path = argument_text(arguments, "record")};
    if (!play.match)
        return command_fail(&error);
    if (!was_record)
        argument_must_spare(arguments, "record", arguments->files[0]);
    Status status = arguments_misused(arguments) ? STATUS_BAD_USAGE
                    : play.record_path && !record_file_may_write(play.record_path, &error)
                        ? command_fail(&error)
                        : desktop_run(size, open_match, &play);
    match_free(play.match);
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .usage = "FILE [--size WxH] [--record OUT]",
    .summary = "Plays a level or a saved match in a window.",
    .least_files = 1,
    .most_files = 1,
    .options =
        {
            SIZE_OPTION,
            {.name = "record",
             .value = "OUT",
             .help = "write the match, if it has begun, when it or the program ends"},
        },
    .run = run,
};
