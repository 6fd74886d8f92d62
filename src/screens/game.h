#ifndef SCREENS_GAME_H
#define SCREENS_GAME_H

/* Runs the stack of screens. The program calls these functions, and screens never do. */

#include "screens/screen.h"

Game *game_create(Canvas *canvas, Window *window, Audio *audio, Profile *profile);

/* Closes every screen, which saves a match in progress. */
void game_close_screens(Game *game);
void game_free(Game *game);

/* Runs and draws one frame. Returns false once there is no screen left. */
bool game_frame(Game *game, const Input *input, double elapsed);

/* Opens a level or a record in place of every screen, or loads a profile, or else shows why it
 * cannot. */
void open_dropped_file(Game *game, const char *path);

#endif
