#ifndef SCREENS_MATCH_BRIEFING_H
#define SCREENS_MATCH_BRIEFING_H

/* The briefing tells the level's story, who is on which side, and the aims. The pause menu repeats
 * it. */

#include "screens/match/attempt.h"

/* Returns the width that the aims take, or 0 if the level has none. */
float briefing_aims_room(const Level *level);
float briefing_height(Canvas *canvas, float width, const Sim *sim);
void briefing_draw(Canvas *canvas, Rect box, const Attempt *attempt);

/* A player who has just read the story on the campaign's card is shown the field instead. */
bool briefing_shows_field(const Attempt *attempt);
Screen *briefing_screen(Attempt *attempt, Stage *stage);

#endif
