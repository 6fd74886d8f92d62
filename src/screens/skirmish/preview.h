#ifndef SCREENS_SKIRMISH_PREVIEW_H
#define SCREENS_SKIRMISH_PREVIEW_H

/* A preview shows the map that a recipe gives. A large one takes several frames to make, so a job
 * makes it while the last map stays in view. */

#include "mapgen/mapgen.h"
#include "ui/ui.h"

typedef struct Preview Preview;

Preview *preview_create(Canvas *canvas, const MapRecipe *recipe);
void preview_free(Preview *preview);
void preview_frame(Preview *preview, Ui *ui, Rect box, const MapRecipe *recipe);

/* These show a copy of a finished level instead. Give each level a `serial` of its own, above 0. */
Preview *preview_create_of_level(Canvas *canvas, const Level *level, int serial);
void preview_level_frame(Preview *preview, Ui *ui, Rect box, const Level *level, int serial);

/* Returns the level in view, which may lag behind the recipe. It lasts until the next frame. */
const Level *preview_level(const Preview *preview);

/* Returns whether two recipes differ at most in who plays each tribe. */
bool recipes_look_alike(const MapRecipe *a, const MapRecipe *b);

#endif
