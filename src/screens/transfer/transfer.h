#ifndef SCREENS_TRANSFER_TRANSFER_H
#define SCREENS_TRANSFER_TRANSFER_H

/* Moves the player's levels, matches and whole profile out of the game and into it. Each function
 * tells the player how it went. */

#include "screens/screen.h"

void download_level(Game *game, const Level *level);
void download_match(Game *game, const Save *save);
void download_profile(Game *game);

/* Lets the player choose a file, which then goes to load_file. */
void choose_file_to_load(Game *game);

/* Adds a level, a record or a profile to the player's own. */
void load_file(Game *game, const char *path);

#endif
