#ifndef SCREENS_SKIRMISH_MAP_CHOICES_H
#define SCREENS_SKIRMISH_MAP_CHOICES_H

/* The skirmish screen and the editor both offer these choices. */

#include "mapgen/mapgen.h"
#include "ui/ui.h"

/* Each changes one number of the recipe. */
void tribes_stepper(Ui *ui, Rect box, MapRecipe *recipe);
void size_slider(Ui *ui, Rect box, MapRecipe *recipe, const char *tip);

/* Returns a recipe with a rolled seed, in which every tribe has a different patron. */
MapRecipe rolled_recipe(void);

/* Returns a different seed each time, which is short enough to pass on. */
int64_t rolled_seed(void);

#endif
