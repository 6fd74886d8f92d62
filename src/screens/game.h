#ifndef SCREENS_GAME_H
#define SCREENS_GAME_H

/* Runs the stack of screens. The program calls these functions, and screens never do. */

#include "net/client.h"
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

/* Does visit_join from the main menu, which it opens in place of every screen. */
bool open_room(Game *game, ClientOptions options);

/* Shows the level in a code over the screens, even those that have only just been asked for. */
void open_code(Game *game, const char *text);

#endif
