#ifndef GFX_DISPLAY_H
#define GFX_DISPLAY_H

/* A display shows draw lists: through a graphics card, in a window or on a surface in memory. */

#include "gfx/compositor.h"

/* Set one of the first three members. If several are set, the first is used. A surface must be in
 * the format that raster_paint needs. */
typedef struct {
    SDL_Renderer *renderer; /* It is given every draw of every frame. */
    SDL_Window *window;     /* Its own surface is painted, and only what changed is sent. */
    SDL_Surface *surface;

    Compositor compositor;
    Uint64 painting_time; /* The last frame on a surface took this many performance counts. */
    int era;              /* A texture that was uploaded in an earlier era has been lost. */
} Display;

/* Returns the display's size in pixels, as a box at (0, 0). */
SDL_Rect display_bounds(const Display *display);

void display_show(Display *display, const DrawList *list, JobQueue *jobs);

/* Frees what the display remembers, so that it paints and uploads everything again. */
void display_forget(Display *display);

#endif
