#ifndef SCREENS_CAMPAIGN_CARD_H
#define SCREENS_CAMPAIGN_CARD_H

/* The card tells of the mission that is chosen on the campaign screen. */

#include "screens/screen.h"

/* Returns a mission's title in the player's language or, if its file is faulty, the file's name. */
const char *card_title(const Mission *mission);

/* Draws a star, `size` points across. */
void card_draw_star(Canvas *canvas, vec2s at, float size, bool earned);

/* `portrait` goes in whatever room the words leave, and may be empty. */
void card_draw(Game *game, Rect box, int index, const Image *portrait);

#endif
