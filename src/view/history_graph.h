#ifndef VIEW_HISTORY_GRAPH_H
#define VIEW_HISTORY_GRAPH_H

/* Draws a match's history as a graph over time. */

#include "gfx/canvas.h"
#include "match/history.h"

/* Shares are of all the warriors, stacked in bands, which stay legible in a low box. */
typedef enum { MEASURE_WARRIORS, MEASURE_VERTICES, MEASURE_SHARES } Measure;

/* Returns the round number at the top of a history's graph. It is even, so that half of it is
 * whole. */
int64_t graph_ceiling(const History *history, Measure measure);

/* Draws a line for each tribe, from tick 0 at the box's left to the last sample at its right. */
void graph_draw(Canvas *canvas, Rect box, const Level *level, const History *history,
                Measure measure);

/* Marks the turning point across a box that runs from tick 0 to `last_tick`, unless it is 0. */
void graph_mark_turn(Canvas *canvas, Rect box, int32_t tick, int32_t last_tick);

#endif
