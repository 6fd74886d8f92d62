#ifndef SCREENS_EDITOR_MAP_OVERLAY_H
#define SCREENS_EDITOR_MAP_OVERLAY_H

/* The overlay shows the selection, the problems and what the tool is about to do. */

#include "screens/editor/map/map_input.h"

/* The first draws under the buildings, and the second over them. `unfolded` is the clause whose
 * form is showing, or NULL. */
void overlay_draw_ground(MapView *map, const MapInput *input, const Clause *unfolded);
void overlay_draw_air(const MapInput *input, const Clause *unfolded);

#endif
