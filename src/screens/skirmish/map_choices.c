#include "screens/skirmish/map_choices.h"

#include "base/os.h"
#include "base/random.h"
#include "ui/form.h"

enum { ROLLED_SEEDS = 1000000, MOST_PLACES = 200, PLACES_STEP = 4 };

int64_t rolled_seed(void)
{
    return (int64_t)(hash_mix(0, (uint64_t)os_now()) % ROLLED_SEEDS);
}

/* The first tribe always has the first god, who is the easiest to learn. */
MapRecipe rolled_recipe(void)
{
    MapRecipe recipe = mapgen_recipe(rolled_seed());
    recipe.patrons[0] = (Patron)FIRST_PATRON;
    for (int t = 1; t < MAX_TRIBES; t++)
        recipe.patrons[t] = (Patron)(FIRST_PATRON + 1 + (recipe.seed + t) % (GOD_COUNT - 1));
    return recipe;
}

void tribes_stepper(Ui *ui, Rect box, MapRecipe *recipe)
{
    Phrase text = phrase("%d", recipe->tribes);
    Dial dial = {
        .value = recipe->tribes, .least = MIN_TRIBES, .most = MAX_TRIBES, .text = text.text};
    mapgen_set_tribes(recipe, ui_stepper(ui, box, dial));
}

void size_slider(Ui *ui, Rect box, MapRecipe *recipe, const char *tip)
{
    Phrase text = phrase("%d", recipe->vertices);
    Dial dial = {.value = recipe->vertices,
                 .least = mapgen_fewest_vertices(recipe->tribes),
                 .most = MOST_PLACES,
                 .text = text.text,
                 .key_step = PLACES_STEP,
                 .tip = tip};
    recipe->vertices = ui_slider(ui, box, dial);
}
