#ifndef VIEW_PRESENTATION_KEEPSAKES_H
#define VIEW_PRESENTATION_KEEPSAKES_H

/* How each keepsake reads and looks, as one row each. Its rules are in level/keepsakes.h. */

#include "base/text.h"
#include "gfx/cutout.h"
#include "level/keepsakes.h"

/* These are in the player's language, and none takes KEEPSAKE_NONE. */
const char *keepsake_title(Keepsake keepsake);
const char *keepsake_story(Keepsake keepsake);
Phrase words_for_keepsake(Keepsake keepsake);
const char *rarity_title(Rarity rarity);

/* The picture is as large as fits in the box. The look's name is ignored. */
void keepsake_draw(Canvas *canvas, Rect box, Keepsake keepsake, Cutout look);

#endif
