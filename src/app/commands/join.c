#include <stdlib.h>

#include "app/commands/commands.h"
#include "app/commands/remote_player.h"
#include "app/desktop.h"
#include "screens/game.h"
#include "screens/together/offers.h"
#include "store/record_file.h"

static double read_haste(Arguments *arguments)
{
    const char *text = argument_text(arguments, "speed");
    if (!text)
        return 1;
    char *end = NULL;
    double haste = strtod(text, &end);
    if (*end || !(haste >= LEAST_HASTE && haste <= MOST_HASTE))
        error_set(&arguments->misuse, "--speed takes a number from %g to %g, not \"%s\"",
                  LEAST_HASTE, MOST_HASTE, text);
    return haste;
}

static Control read_control(Arguments *arguments)
{
    const char *who = argument_text(arguments, "control");
    if (!who || text_equal_ignoring_case(who, "stdio"))
        return CONTROL_HUMAN;
    Names opponents = CONTROL_NAMES + CONTROL_CLASSIC;
    int index = names_find(opponents, who);
    if (index < 0)
        error_set(&arguments->misuse, "--control: \"%s\" is not one of stdio, %s", who,
                  names_listed(opponents).text);
    return (Control)(CONTROL_CLASSIC + index);
}

static void must_go_with(Arguments *arguments, const char *option, const char *other)
{
    if (argument_text(arguments, option) && !argument_text(arguments, other))
        error_set(&arguments->misuse, "--%s goes with --%s", option, other);
}

static RemotePlayerOptions read_options(Arguments *arguments)
{
    const char *level = argument_text(arguments, "open");
    const char *who = argument_text(arguments, "control");
    const char *name = argument_text(arguments, "name");
    RemotePlayerOptions options = {.client = {.name = name ? name : who,
                                              .opens = level != NULL,
                                              .starts_itself = who != NULL,
                                              .haste = read_haste(arguments)},
                                   .co_op = argument_text(arguments, "co-op") != NULL,
                                   .control = read_control(arguments),
                                   .record_path = argument_text(arguments, "record")};
    must_go_with(arguments, "speed", "open");
    must_go_with(arguments, "co-op", "open");
    must_go_with(arguments, "record", "control");
    argument_must_spare(arguments, "record", level);
    RoomLink *link = &options.client.link;
    if (link_read(arguments->files[0], link, &arguments->misuse) && !level && !link->room.text[0])
        error_set(&arguments->misuse, "that address names no room: open one with --open LEVEL");
    if (level)
        link->room = token_create();
    return options;
}

static Record *read_offer(const char *path, bool needs_seat, Error *error)
{
    Record *offer = record_file_read(path, &(bool){false}, error);
    if (!offer || !needs_seat || record_player(offer) != NO_TRIBE)
        return offer;
    record_free(offer);
    error_set(error, "%s: no tribe is \"human\", so there is no seat to take", path);
    return NULL;
}

static void open_in_window(Game *game, void *context)
{
    RemotePlayerOptions *options = context;
    if (!open_room(game, options->client) || !options->offer)
        return;
    if (offer_record(game, options->offer, options->co_op))
        command_print_link(&options->client.link, &game->failure);
    options->offer = NULL;
}

static Status run(Arguments *arguments)
{
    RemotePlayerOptions options = read_options(arguments);
    bool has_window = !argument_text(arguments, "control");
    SDL_Point size = argument_size(arguments, (SDL_Point){0});
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    Error error = {0};
    if (options.record_path && !record_file_may_write(options.record_path, &error))
        return command_fail(&error);
    const char *level = argument_text(arguments, "open");
    if (level && !(options.offer = read_offer(level, !has_window, &error)))
        return command_fail(&error);
    if (has_window) {
        Status status = desktop_run(size, open_in_window, &options);
        record_free(options.offer);
        return status;
    }
    remote_player_run(options, &error);
    return command_end(&error);
}

const Command JOIN_COMMAND = {
    .name = "join",
    .usage = "LINK [--control WHO [--record OUT]] [--open LEVEL [--speed X] [--co-op]] [--name "
             "NAME] [--size WxH]",
    .summary = "Joins a room by its link, or opens one on a server.",
    .least_files = 1,
    .most_files = 1,
    .options =
        {
            {.name = "control",
             .value = "WHO",
             .help = "play with no window: classic, easy, normal, hard, master or stdio"},
            {.name = "record", .value = "OUT", .help = "write the match record"},
            {.name = "open",
             .value = "LEVEL",
             .help = "open a room on the server at LINK, and print the room's link"},
            {.name = "speed", .value = "X", .help = "multiply the 20 ticks a second, by up to 50"},
            {.name = "co-op", .help = "give the first human tribe two seats"},
            {.name = "name", .value = "NAME", .help = "what the others see"},
            SIZE_OPTION,
        },
    .run = run,
};
