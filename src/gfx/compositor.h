#ifndef GFX_COMPOSITOR_H
#define GFX_COMPOSITOR_H

/* The compositor paints a draw list on a surface that still holds the last one. It cuts the surface
 * into tiles, and paints only those whose visible draws have changed. */

#include "gfx/draw_list.h"

typedef struct {
    uint64_t shown, wanted; /* These are hashes of the draws that can be seen in the tile. */
    int first;              /* The draws before this one are hidden. */
} CompositorTile;

/* This lists the draws that touch one row of tiles. */
typedef LIST(int) CompositorRow;

/* A compositor of all zeros has painted nothing yet. */
typedef struct {
    int width, height, columns, rows;
    CompositorTile *tiles;
    CompositorRow *row_draws;
    LIST(SDL_Rect) damage; /* The last call painted these boxes. */
} Compositor;

/* The surface must be in the format that raster_paint needs. */
void compositor_paint(Compositor *compositor, const DrawList *list, SDL_Surface *surface);

/* Frees all that the compositor holds, so that the next call paints everything. */
void compositor_reset(Compositor *compositor);

#endif
