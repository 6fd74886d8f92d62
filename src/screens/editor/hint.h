#ifndef SCREENS_EDITOR_HINT_H
#define SCREENS_EDITOR_HINT_H

/* The hint is the line under the map. It tells of a problem, or of what the tool does next. */

#include "screens/editor/map/map_input.h"

/* `picking` is the field that clicks are filling in, or NULL. */
void hint_draw(Canvas *canvas, Rect box, const MapInput *input, const Field *picking,
               bool shows_selection);

#endif
