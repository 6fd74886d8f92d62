#ifndef SCREENS_EDITOR_MAP_MAP_INPUT_H
#define SCREENS_EDITOR_MAP_MAP_INPUT_H

/* The map's input turns clicks and drags into edits, and moves the view. */

#include "level_edit/move.h"
#include "screens/editor/map/map_view.h"
#include "screens/editor/tool.h"
#include "screens/hud/map_control.h"

/* The map is the editor's first control, and holds the focus while it is worked on. */
enum { MAP_CONTROL };

typedef enum {
    DRAG_NONE,
    DRAG_PRESS, /* The pointer has not moved far yet, so this may still be a click. */
    DRAG_MOVE,
    DRAG_BOX,
    DRAG_JOIN,
    DRAG_LAKE,
    DRAG_COURSE,
} MapDragKind;

typedef struct {
    MapDragKind kind;
    Thing thing; /* The drag began on this, or has made it. */
    vec2s start; /* This is in map units, as the view may move during the drag. */
    Move move;
} MapDrag;

/* Two clicks can do what a drag does. */
typedef struct {
    bool set;
    int vertex;
    Point at;
} FirstClick;

/* One frame's input may ask these things of the rest of the editor. */
typedef struct {
    const char *refusal; /* This says why nothing was done, or is NULL. */
    bool selected;       /* Something was made or selected, and its form should show. */
    int picked;          /* This is the vertex that was clicked while picking, or NO_VERTEX. */
} MapOutcome;

/* Start it with the first four members, which must outlive it, and zeros. */
typedef struct {
    Ui *ui;
    Document *document;
    MapView *map;
    const Tool *tool;

    MapControl view;
    bool picking; /* Clicks are choosing places for a clause, whatever the tool. */
    bool over_map;
    Thing pointed;
    MapDrag drag;
    FirstClick first_click;
    MapOutcome outcome;
} MapInput;

MapOutcome map_input_update(MapInput *input, bool picking);

/* Takes back a drag or a first click, and returns whether there was one. */
bool map_input_cancel(MapInput *input);

/* Lakes, rivers and ridges have handles only under the tools that can use them. */
bool map_input_reaches_landforms(const MapInput *input);

/* Returns where the tool would put something, after snapping. */
Point map_input_target(const MapInput *input);

#endif
