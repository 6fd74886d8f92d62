#include "app/commands/commands.h"
#include "app/desktop.h"
#include "screens/screen.h"

static void open_menu(Game *game, void *context)
{
    (void)context;
    game_go(game, (Destination){.to = SCREEN_HOME});
}

static Status run(Arguments *arguments)
{
    SDL_Point size = argument_size(arguments, (SDL_Point){0});
    return arguments_misused(arguments) ? STATUS_BAD_USAGE : desktop_run(size, open_menu, NULL);
}

const Command MENU_COMMAND = {
    .name = "menu",
    .usage = "[--size WxH]",
    .summary = "Opens the main menu. It is what runs when no command is given.",
    .options = {SIZE_OPTION},
    .run = run,
};
