#include "app/offscreen.h"

bool offscreen_open(Offscreen *offscreen, SDL_Point size, const char *data_folder, Profile *profile,
                    JobQueue *jobs, Error *error)
{
    *offscreen = (Offscreen){0};
    offscreen->surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB888);
    if (!offscreen->surface)
        return error_set(error, "cannot draw: %s", SDL_GetError());
    offscreen->canvas =
        canvas_create((Display){.surface = offscreen->surface}, data_folder, jobs, error);
    if (offscreen->canvas)
        offscreen->game = game_create(offscreen->canvas, NULL, NULL, profile);
    return offscreen->game != NULL;
}

void offscreen_close(Offscreen *offscreen)
{
    if (offscreen->game)
        game_free(offscreen->game);
    canvas_free(offscreen->canvas);
    SDL_FreeSurface(offscreen->surface);
}

bool offscreen_frame(Offscreen *offscreen, const Input *input, double elapsed)
{
    canvas_begin_frame(offscreen->canvas, false);
    bool running = game_frame(offscreen->game, input, elapsed);
    canvas_end_frame(offscreen->canvas);
    return running;
}
