#ifndef APP_DESKTOP_H
#define APP_DESKTOP_H

/* The game in a real window, with sound and the player's files. */

#include "app/command.h"
#include "screens/game.h"

#define SIZE_OPTION                                                                                \
    {                                                                                              \
        "size", "WxH", "the size in pixels, such as 1920x1080", 0                                  \
    }

/* The --size option, or the fallback where it is absent. */
SDL_Point argument_size(Arguments *arguments, SDL_Point fallback);

/* The folder of assets and levels beside the program, for the caller to free. */
char *data_folder(void);

/* Puts up the first screen. */
typedef void (*Opening)(Game *game, void *context);

/* Opens the window and runs until the player quits. A size of 0 by 0 suits the desktop. */
Status desktop_run(SDL_Point size, Opening open, void *context);

#endif
