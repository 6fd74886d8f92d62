#include "app/commands/map_options.h"

void map_options_read(Arguments *arguments, MapRecipe *recipe)
{
    const char *way = argument_text(arguments, "win");
    if (way)
        recipe->way_to_win = (WayToWin)argument_choice(arguments, "win", way, WAY_TO_WIN_NAMES);
    recipe->brief = argument_text(arguments, "brief");
    recipe->leshy = recipe->rusalka = argument_text(arguments, "creatures");
    recipe->floods = argument_text(arguments, "floods");
    recipe->strongholds = argument_text(arguments, "strongholds");
}

const char *map_option_given(Arguments *arguments)
{
    static const Option OPTIONS[] = {MAP_OPTIONS};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if (argument_text(arguments, OPTIONS[i].name))
            return OPTIONS[i].name;
    return NULL;
}
