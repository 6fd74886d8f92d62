#ifndef SCREENS_MATCH_BRIEFING_H
#define SCREENS_MATCH_BRIEFING_H

/* The briefing tells the level's story, who is on which side, and the aims. It stands round the
 * field and hides none of it. The pause menu repeats it. */

#include "screens/match/attempt.h"

/* Both write on linen, and take their room off the top of a column. */
void briefing_draw_story(Canvas *canvas, Rect *column, const Attempt *attempt);
void briefing_draw_sides(Canvas *canvas, Rect *column, const Attempt *attempt);

/* While it is on top it sets the scene's margins, which its owner must then set again. */
Screen *briefing_screen(const Game *game, Attempt *attempt, Scene *scene);

#endif
