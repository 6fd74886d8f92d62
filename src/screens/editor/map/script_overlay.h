#ifndef SCREENS_EDITOR_MAP_SCRIPT_OVERLAY_H
#define SCREENS_EDITOR_MAP_SCRIPT_OVERLAY_H

/* These show on the map the places that a clause names. */

#include "screens/editor/map/map_view.h"

/* Draws its path and rings its places. Call it before the buildings are drawn. */
void clause_mark_places(MapView *map, const Clause *clause);

/* Puts its icon on the first edge of its path, or else beside each of its places. */
void clause_draw_signs(const MapView *map, const Clause *clause, Colour rim);

#endif
