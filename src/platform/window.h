#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

/* The game has one window, drawn by the quickest renderer that this machine has. */

#include <SDL.h>

#include "base/error.h"

enum { MIN_WINDOW_WIDTH = 1024, MIN_WINDOW_HEIGHT = 600 };

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* It is NULL where painting the window's surface is quicker. */
    bool waits_for_display; /* Presenting a frame paces the game by itself. */
    SDL_Point opening_size;
    SDL_Point size; /* It had this size when it was last noted and did not fill the screen. */
} Window;

/* Either size may be 0 by 0. With neither, the window takes most of the desktop. */
typedef struct {
    SDL_Point size;      /* The window gets exactly this. */
    SDL_Point last_size; /* Failing that it gets this, or as much as the desktop has room for. */
    const char *icon_path;
} WindowOptions;

/* Starts SDL and opens a window. It fails where there is no display, and must be closed even
 * then. */
bool window_open(Window *window, WindowOptions options, Error *error);
void window_close(Window *window);

/* Returns the least time to leave between frames. */
double window_frame_seconds(const Window *window);

/* Returns the number of pixels across one of the units that the pointer is reported in. */
float window_pixel_density(const Window *window);

/* Returns whether the window is about as small as a phone's screen. */
bool window_is_small(const Window *window);

bool window_is_visible(const Window *window);

/* Brings `size` up to date. */
void window_note_size(Window *window);

/* Keys type text only while this is on. At other times a dead key is a key like any other. */
void window_take_text(bool wanted);

/* Holds the screensaver off, or lets it run. */
void window_keep_display_on(bool wanted);

void window_set_title(Window *window, const char *title);
void window_set_fullscreen(Window *window, bool fullscreen);

/* Returns the seconds since some fixed moment. */
double clock_seconds(void);

#endif
