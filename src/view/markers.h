#ifndef VIEW_MARKERS_H
#define VIEW_MARKERS_H

/* Draws a vertex's marker: its garrison on its owner's shape, with its kind and level at the
 * foot. */

#include "sim/sim.h"
#include "view/stage.h"

typedef struct {
    int32_t garrison; /* A fight may make this less than the sim's. */
    unsigned highlights;
    float size;
    bool has_foot;
    float since_capture; /* The marker swells for a moment when it changes hands. */
} MarkerLook;

/* Returns the width and height of a marker. */
vec2s marker_size(MarkerLook look);

void marker_draw(Stage *stage, const Sim *sim, int vertex, Rect box, MarkerLook look);

/* Ties a label that found no room at its vertex's ring to it, by a row of dots. */
void marker_draw_tether(const Stage *stage, const Sim *sim, int vertex, Rect box);

#endif
