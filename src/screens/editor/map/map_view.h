#ifndef SCREENS_EDITOR_MAP_MAP_VIEW_H
#define SCREENS_EDITOR_MAP_MAP_VIEW_H

/* A map view shows a document as it would stand at tick 0. Unlike a Scene, it changes its buildings
 * at once and lets its land lag behind. */

#include "level_edit/document.h"
#include "screens/editor/map/terrain.h"
#include "view/labels.h"
#include "view/viewport.h"

typedef struct {
    EditorTerrain *terrain;
    Viewport viewport;
    Stage stage;
    Labels labels;
    Highlights highlights; /* The overlay sets these. */
    Level *level;          /* The view's own copy lasts until the next map_view_follow. */
    Sim *sim;
    uint64_t revision, land_revision;
    float seconds_still; /* This counts from the last change of the revision. */
} MapView;

/* The margins are what the interface hides of the window. */
MapView map_view_create(Canvas *canvas, const Document *document, Margins margins);
void map_view_release(MapView *map);

/* Catches up with the document, and moves the camera on. In a drag the land waits for a pause.
 * Returns whether it needs another frame at once. */
bool map_view_follow(MapView *map, const Document *document, float seconds, bool dragging);

/* Glides to a view of the whole level. */
void map_view_frame_all(MapView *map);

/* Moves the camera, unless it shows the point already. */
void map_view_bring_into_view(MapView *map, Point point);

/* The first draws the land, and the second what stands on it. Highlights go between. */
void map_view_draw_land(MapView *map);
void map_view_draw_places(MapView *map);

/* Returns a point of an edge's road, from 0 at its a to 1 at its b. The road is straight until the
 * land has it. */
vec2s map_view_road_point(const MapView *map, int edge, float along);

/* Returns what is under a point of the window. The handles of lakes, rivers and ridges count only
 * with `landforms`. */
Thing map_view_thing_at(const MapView *map, vec2s point, bool landforms);

#endif
