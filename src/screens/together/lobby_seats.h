#ifndef SCREENS_TOGETHER_LOBBY_SEATS_H
#define SCREENS_TOGETHER_LOBBY_SEATS_H

#include "screens/screen.h"

/* Gives each seat of the level on offer a row, and each watcher one below them. The rows are taken
 * off the top of a column. */
void lobby_seats_frame(Game *game, Rect *column, const Level *level);

#endif
