#ifndef SCREENS_CAMPAIGN_CARD_H
#define SCREENS_CAMPAIGN_CARD_H

/* What the campaign screen tells of the chosen mission. */

#include "screens/screen.h"

/* Its title in the player's language or, if its file is faulty, the file's name. */
const char *card_title(const Mission *mission);

/* `portrait` goes in whatever room the words leave, and may be empty. */
void card_draw(Game *game, Rect box, int index, const Image *portrait);

#endif
