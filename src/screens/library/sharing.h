#ifndef SCREENS_LIBRARY_SHARING_H
#define SCREENS_LIBRARY_SHARING_H

/* Levels leave the game and enter it as codes. Each function tells the player how it went. */

#include "screens/screen.h"

/* Offers a copy of the level as a code, a link or a file. */
void share_level(Game *game, const Level *level);

/* Adds the level whose code is in this text to the player's own, and offers to play it. */
void load_code(Game *game, const char *text);

/* Does load_code with the clipboard, which in a page may take a while. */
void paste_code(Game *game);

#endif
