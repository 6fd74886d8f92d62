#ifndef SCREENS_EDITOR_TILE_H
#define SCREENS_EDITOR_TILE_H

/* Tiles are the square buttons of the palette and the sidebar. */

#include "screens/words/words.h"
#include "ui/button.h"

/* Returns a button that shows a topic, and explains it in its tip. */
Button topic_button(Topic topic);

/* The label goes under the button's icon, or under a picture of `building` if it has no icon. */
bool tile_button(Ui *ui, Rect box, Button button, VertexKind building);

#endif
