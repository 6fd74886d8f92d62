#include "store/player/skirmish_settings.h"

static void read_tribe(Node node, MapRecipe *recipe, int tribe)
{
    static const char *const KEYS[] = {"control", "patron", "team", NULL};
    node_object(&node, KEYS);
    recipe->controls[tribe] = (Control)node_choice_or(node_field(&node, "control"), CONTROL_NAMES,
                                                      (int)recipe->controls[tribe]);
    recipe->patrons[tribe] =
        (Patron)node_choice_or(node_field(&node, "patron"), PATRON_NAMES, PATRON_NONE);
    recipe->teams[tribe] = node_int_or(node_field(&node, "team"), NO_TEAM, MAX_TRIBES, NO_TEAM);
}

MapRecipe skirmish_settings_from_json(Node node)
{
    static const char *const KEYS[] = {"win",    "vertices", "strongholds", "creatures",
                                       "floods", "region",   "tribes",      NULL};
    if (!node.value)
        return (MapRecipe){0};
    node_object(&node, KEYS);
    MapRecipe recipe = mapgen_recipe(0);
    recipe.way_to_win =
        (WayToWin)node_choice_or(node_field(&node, "win"), WAY_TO_WIN_NAMES, WIN_BY_CONQUEST);
    recipe.vertices = node_int_or(node_field(&node, "vertices"), MAPGEN_MIN_VERTICES, MAX_VERTICES,
                                  recipe.vertices);
    recipe.strongholds = node_flag(node_field(&node, "strongholds"));
    recipe.leshy = recipe.rusalka = node_flag(node_field(&node, "creatures"));
    recipe.floods = node_flag(node_field(&node, "floods"));
    Node region = node_field(&node, "region");
    recipe.keeps_region = region.value != NULL;
    recipe.region = (Region)node_choice_or(region, REGION_NAMES, (int)recipe.region);
    Node tribes = node_field(&node, "tribes");
    if (tribes.value)
        recipe.tribes = node_array(&tribes, MIN_TRIBES, MAX_TRIBES, "tribes");
    for (int t = 0; tribes.value && t < recipe.tribes; t++)
        read_tribe(node_item(&tribes, t), &recipe, t);
    return recipe;
}

json_t *skirmish_settings_to_json(const MapRecipe *recipe)
{
    if (recipe->tribes == 0)
        return NULL;
    json_t *tribes = json_array();
    for (int t = 0; t < recipe->tribes; t++)
        json_array_append_new(
            tribes, json_pack("{ss ss si}", "control", CONTROL_NAMES[recipe->controls[t]], "patron",
                              PATRON_NAMES[recipe->patrons[t]], "team", recipe->teams[t]));
    return json_pack("{ss si sb sb sb ss* so}", "win", WAY_TO_WIN_NAMES[recipe->way_to_win],
                     "vertices", recipe->vertices, "strongholds", recipe->strongholds, "creatures",
                     recipe->leshy, "floods", recipe->floods, "region",
                     recipe->keeps_region ? REGION_NAMES[recipe->region] : NULL, "tribes", tribes);
}
