#ifndef SCREENS_EDITOR_MAP_BOARD_H
#define SCREENS_EDITOR_MAP_BOARD_H

/* A document as it would stand at tick 0. Unlike a Scene, its buildings change at once while its
 * land lags behind. */

#include "level_edit/document.h"
#include "screens/editor/map/terrain.h"
#include "view/labels.h"
#include "view/viewport.h"

typedef struct {
    EditorTerrain *terrain;
    Viewport viewport;
    Stage stage;
    Labels labels;
    Marks marks;  /* For the owner to set. */
    Level *level; /* Its own copy, which lasts until the next board_follow. */
    Sim *sim;
    uint64_t revision, land_revision;
    float seconds_still; /* Since the revision changed. */
} Board;

/* The margins are what the interface hides of the window. */
Board board_create(Canvas *canvas, const Document *document, Margins margins);
void board_release(Board *board);

/* Catches up with the document, and moves the camera on. In a drag the land waits for a pause.
 * Returns whether it needs another frame at once. */
bool board_follow(Board *board, const Document *document, float seconds, bool dragging);

/* Glides to a view of the whole level. */
void board_frame_all(Board *board);

/* Moves the camera, unless it shows the point already. */
void board_bring_into_view(Board *board, Point point);

/* The land, and then what stands on it. Marks on the ground go between the two. */
void board_draw_land(Board *board);
void board_draw_places(Board *board);

/* A point of an edge's road, from 0 at its a to 1 at its b. It is straight until it is laid. */
vec2s board_road_point(const Board *board, int edge, float along);

/* What is under a point of the window. The handles of lakes and rivers count only with `waters`. */
Thing board_thing_at(const Board *board, vec2s point, bool waters);

#endif
