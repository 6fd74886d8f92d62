#ifndef SCREENS_CAMPAIGN_CHART_H
#define SCREENS_CAMPAIGN_CHART_H

/* The chart is the painted map of the Vistula's lands. Every window shows the whole of its middle,
 * and places are measured from the corner of that. The rest of the painting fills the window. */

#include "ui/ui.h"

enum { CHART_PLACES = 30 };

typedef struct {
    Image painting; /* This is empty until it is first drawn. */
    int bands;      /* This many of the painting's files have been loaded. */
    vec2s origin;   /* The middle's corner is here in the window. */
    float zoom;     /* A unit is this many points across. */
} Chart;

/* Fits the middle into a box. */
void chart_frame(Chart *chart, Rect room);

/* Fills the window with the painting. */
void chart_draw(Chart *chart, Canvas *canvas);

void chart_write_names(const Chart *chart, Canvas *canvas);

/* Returns the room that each name takes, for LIST_FREE. */
RectList chart_name_boxes(const Chart *chart, Canvas *canvas);

/* Returns where in the window a mission is. Past CHART_PLACES, the places are used again. */
vec2s chart_place(const Chart *chart, int mission);

void chart_free(Chart *chart);

#endif
