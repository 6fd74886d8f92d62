#ifndef APP_OFFSCREEN_H
#define APP_OFFSCREEN_H

/* An Offscreen draws the game into memory with the same code as a window, and makes no sound. */

#include "screens/game.h"

typedef struct {
    SDL_Surface *surface;
    Canvas *canvas;
    Game *game;
} Offscreen;

/* Close it even on failure. The profile may be NULL if no match will be run. */
bool offscreen_open(Offscreen *offscreen, SDL_Point size, const char *data_folder, Profile *profile,
                    JobQueue *jobs, Error *error);
void offscreen_close(Offscreen *offscreen);

/* Leaves the frame's picture in the surface. Returns false once the game has quit. */
bool offscreen_frame(Offscreen *offscreen, const Input *input, double elapsed);

#endif
