#ifndef APP_COMMANDS_MAP_OPTIONS_H
#define APP_COMMANDS_MAP_OPTIONS_H

/* `generate` and `arena` share these options, which say what a generated map has on it. */

#include "app/command.h"
#include "mapgen/mapgen.h"
#include "view/presentation/spells.h"

/* clang-format off */
#define MAP_OPTIONS                                                                                \
    {.name = "win", .value = "WAY", .help = "conquest, holy_places, dragon or waves (conquest)"},  \
    {.name = "brief", .help = "shorten that way to win"},                                          \
    {.name = "creatures", .help = "add a leshy and a rusalka for each tribe"},                     \
    {.name = "floods", .help = "make some roads into fords that flood"},                           \
    {.name = "strongholds", .help = STRONGHOLDS_OPTION_HELP}
/* clang-format on */

void map_options_read(Arguments *arguments, MapRecipe *recipe);

/* Returns the name of one of these options that was given, or NULL. */
const char *map_option_given(Arguments *arguments);

#endif
