#ifndef GFX_COMPOSITOR_H
#define GFX_COMPOSITOR_H

/* The compositor paints a draw list on a surface that still holds the last one. It paints only
 * round the draws that have changed, and only those that can be seen. */

#include "base/jobs.h"
#include "gfx/draw_history.h"

typedef struct CompositorBand CompositorBand;

/* A compositor of all zeros has painted nothing yet. */
typedef struct {
    int width, height, columns, rows;
    CompositorBand *bands; /* Each is a row of tiles. */
    DrawHistory *history;
    LIST(SDL_Rect) damage; /* The last call painted these boxes. */
} Compositor;

/* The surface must be in the format that raster_paint needs. The queue's spare threads help
 * when much has changed. */
void compositor_paint(Compositor *compositor, const DrawList *list, SDL_Surface *surface,
                      JobQueue *jobs);

/* Returns how many pixels the last call painted. */
int compositor_damaged_pixels(const Compositor *compositor);

/* Frees all that the compositor holds, so that the next call paints everything. */
void compositor_reset(Compositor *compositor);

#endif
