#ifndef APP_SESSION_H
#define APP_SESSION_H

/* The game in a real window, with sound and the player's files. A driver opens a session, pushes
 * its first screen, calls loop_turn until the game has quit, and closes it. */

#include "app/command.h"
#include "app/loop.h"

#define SIZE_OPTION                                                                                \
    {                                                                                              \
        "size", "WxH", "the size in pixels, such as 1920x1080", 0                                  \
    }

/* Returns the --size option, or the fallback where it is absent. */
SDL_Point argument_size(Arguments *arguments, SDL_Point fallback);

/* Returns the folder of assets and levels beside the program, for the caller to free. */
char *data_folder(void);

typedef struct {
    Window window;
    JobQueue *jobs;
    Game *game;
    Loop loop;
} Session;

/* A size of 0 by 0 suits the desktop. Returns NULL if no window can be opened. */
Session *session_open(SDL_Point size, Error *error);

/* Saves what is unsaved, reports any failure, frees the session and returns the exit status. */
Status session_close(Session *session);

#endif
