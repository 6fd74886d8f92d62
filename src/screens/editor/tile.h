#ifndef SCREENS_EDITOR_TILE_H
#define SCREENS_EDITOR_TILE_H

/* The square buttons of the palette and the sidebar. */

#include "level/level.h"
#include "ui/button.h"

/* The label goes under the button's icon, or under a picture of `building` if it has no icon. */
bool tile_button(Ui *ui, Rect box, Button button, VertexKind building);

#endif
