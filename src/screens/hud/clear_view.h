#ifndef SCREENS_HUD_CLEAR_VIEW_H
#define SCREENS_HUD_CLEAR_VIEW_H

/* Keeps the opening view's vertices out from under the objectives, at the least cost in size. */

#include "view/scene.h"

typedef struct {
    Margins least;      /* These make room for the bars that run the length of an edge. */
    Rect right_panel;   /* A second panel may stand in the top right corner. */
    Rect window, panel; /* The view was last fitted to these. */
} ClearView;

/* Sets the scene's margins. It does nothing unless the window or the panel has changed. */
void clear_view_fit(ClearView *view, Scene *scene, Rect panel);

#endif
