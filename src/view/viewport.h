#ifndef VIEW_VIEWPORT_H
#define VIEW_VIEWPORT_H

/* A viewport steers the camera. It gives the opening view, smooth zoom, and panning that stays over
 * the land. */

#include "gfx/canvas.h"
#include "land/land.h"

/* The opening view leaves this many points under the lowest ring, for its badge. */
#define BADGE_ROOM 42.0F

#define ZOOM_STEP 1.2F

/* The opening view leaves these points free for the panels that are drawn over the map. */
typedef struct {
    float left, top, right, bottom;
    bool is_overview; /* Nothing is played in this view, so a level may shrink further to fit it. */
} Margins;

typedef struct {
    Camera camera;
    Margins margins;
    vec2s home; /* The view opens here when the whole level cannot fit. */

    Rect vertices, land; /* These bounds are in map units. */
    float point;         /* A point is this many pixels across. */
    bool framing;        /* The camera keeps to the opening view, whatever the window's size. */
    float wanted_scale;
    vec2s pivot; /* This pixel stays still while the view zooms. */
} Viewport;

Viewport viewport_create(const Level *level, const Land *land);

/* Follows the canvas's size and moves the zoom on. Returns whether it is still moving. */
bool viewport_update(Viewport *viewport, const Canvas *canvas, float seconds);

/* These three take places and distances in points. */
void viewport_pan(Viewport *viewport, vec2s by);
void viewport_zoom(Viewport *viewport, float steps, vec2s about);
vec2s viewport_to_map(const Viewport *viewport, vec2s at);

void viewport_look_at(Viewport *viewport, vec2s map);

/* Glides back to the opening view. */
void viewport_frame(Viewport *viewport);

/* Returns the part of the canvas inside the margins. */
Rect viewport_clear_part(const Viewport *viewport);

/* Returns whether the camera has come to rest on the opening view. */
bool viewport_is_at_opening(const Viewport *viewport);

bool viewport_shows_all(const Viewport *viewport);

/* Returns `way` without those of its two parts that lead to no place beyond the margins. */
vec2s viewport_way_to_more(const Viewport *viewport, vec2s way);

#endif
