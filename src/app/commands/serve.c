#include <SDL.h>

#include "app/commands/commands.h"
#include "app/session.h"
#include "base/os.h"
#include "transport/host.h"

enum { LAST_PORT = 65535, MILLISECONDS_BETWEEN_SIGNAL_CHECKS = 50 };

static void serve_until_signal(HostOptions options, Error *error)
{
    os_defer_ending();
    Host *host = host_start(options, error);
    if (!host)
        return;
    RoomLink link = host_link(host);
    command_print_line(text_format("{\"url\": \"%s\"}", link_text(&link).text), error);
    while (!error_is_set(error) && !os_asked_to_end())
        SDL_Delay(MILLISECONDS_BETWEEN_SIGNAL_CHECKS);
    host_stop(host, error);
}

static Status run(Arguments *arguments)
{
    int port = (int)argument_number(arguments, "port", 0, LAST_PORT, USUAL_PORT);
    const char *address = argument_text(arguments, "listen");
    if (address && !address[0])
        error_set(&arguments->misuse, "--listen needs an address");
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    const char *given_site = argument_text(arguments, "site");
    const char *given_state = argument_text(arguments, "state");
    char *data = data_folder();
    char *site = given_site ? text_copy(given_site) : host_find_site(data);
    char *state = given_state ? text_copy(given_state) : os_player_folder();

    /* A folder that cannot keep the rooms is found out now, and not when they would be lost. */
    Error error = {0};
    if (!state)
        error_set(&error, "there is no folder to keep rooms in: name one with --state");
    else if (given_site && !os_file_exists(phrase("%s/index.html", site).text))
        error_set(&error, "%s: has no index.html", site);
    else if (os_make_folder(state, &error) &&
             os_check_writable(phrase("%s/rooms.json", state).text, &error))
        serve_until_signal(
            (HostOptions){
                .address = address, .port = port, .site = site, .keep_in = state, .logs = true},
            &error);
    free(state);
    free(site);
    free(data);
    return command_end(&error);
}

const Command SERVE_COMMAND = {
    .name = "serve",
    .usage = "[--listen ADDRESS] [--port N] [--site FOLDER] [--state FOLDER]",
    .summary = "Runs rooms for playing together, with no window.",
    .options =
        {
            {.name = "listen",
             .value = "ADDRESS",
             .help = "listen there (127.0.0.1); " EVERY_ADDRESS " lets other machines in"},
            {.name = "port",
             .value = "N",
             .help = "listen on this port (7420); 0 picks a free one"},
            {.name = "site", .value = "FOLDER", .help = "serve the browser's build from there"},
            {.name = "state",
             .value = "FOLDER",
             .help = "keep rooms there while stopped (the player's folder)"},
        },
    .run = run,
};
