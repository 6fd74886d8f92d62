#ifndef SCREENS_CAMPAIGN_OUTFIT_ROW_H
#define SCREENS_CAMPAIGN_OUTFIT_ROW_H

/* Two buttons, which show the patron and the keepsakes that would go on a mission, and lead to
 * where they are chosen. */

#include "screens/screen.h"
#include "store/player/hall.h"

void outfit_row_frame(Game *game, Rect row, const Hall *hall, const Level *mission);

#endif
