#ifndef SCREENS_SKIRMISH_PREVIEW_H
#define SCREENS_SKIRMISH_PREVIEW_H

/* A picture of the map that a recipe gives. A large one takes several frames to make, so that is
 * done on another thread while the last map stays in view. */

#include "mapgen/mapgen.h"
#include "ui/ui.h"

typedef struct Preview Preview;

Preview *preview_create(Canvas *canvas, const MapRecipe *recipe);
void preview_free(Preview *preview);
void preview_frame(Preview *preview, Ui *ui, Rect box, const MapRecipe *recipe);

/* The level in view, which may be some changes behind. Valid until the next preview_frame. */
const Level *preview_level(const Preview *preview);

/* Whether two recipes differ at most in who plays each tribe. */
bool recipes_look_alike(const MapRecipe *a, const MapRecipe *b);

#endif
