#include "screens/skirmish/remembered.h"

#include "screens/skirmish/map_choices.h"

void recipe_take_rules(MapRecipe *recipe, const MapRecipe *from)
{
    recipe->way_to_win = from->way_to_win;
    recipe->strongholds = from->strongholds;
    recipe->leshy = from->leshy;
    recipe->rusalka = from->rusalka;
    recipe->floods = from->floods;
}

static MapRecipe with_rules_and_region(MapRecipe recipe, const MapRecipe *from)
{
    recipe_take_rules(&recipe, from);
    recipe.keeps_region = from->keeps_region;
    recipe.region = from->keeps_region ? from->region : recipe.region;
    return recipe;
}

MapRecipe remembered_for_room(const Game *game)
{
    MapRecipe last = profile_settings(game->profile).skirmish;
    last.strongholds |= last.tribes == 0;
    return with_rules_and_region(rolled_recipe(), &last);
}

MapRecipe remembered_skirmish(const Game *game)
{
    MapRecipe last = profile_settings(game->profile).skirmish;
    MapRecipe recipe = remembered_for_room(game);
    if (last.tribes == 0)
        return recipe;
    recipe.vertices = last.vertices;
    recipe.tribes = last.tribes;
    for (int t = 0; t < last.tribes; t++) {
        recipe.controls[t] = last.controls[t];
        recipe.patrons[t] = last.patrons[t];
        recipe.teams[t] = last.teams[t];
    }
    return recipe;
}

void remember_skirmish(Game *game, const MapRecipe *recipe)
{
    Settings settings = profile_settings(game->profile);
    settings.skirmish = *recipe;
    profile_set_settings(game->profile, settings);
}

void remember_for_room(Game *game, const MapRecipe *recipe)
{
    MapRecipe skirmish = with_rules_and_region(remembered_skirmish(game), recipe);
    remember_skirmish(game, &skirmish);
}
