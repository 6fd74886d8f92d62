#ifndef SCREENS_MATCH_AIMS_H
#define SCREENS_MATCH_AIMS_H

/* Shows a mission's objectives, stars and difficulty in the dialogs over a match. */

#include "screens/screen.h"

/* Returns whether the level offers any star other than the win. */
bool has_stars(const Level *level);
Phrase words_for_star(const Level *level, MissionStar star);

/* Writes on linen, and takes its room off the top of a column. */
void aims_draw(Canvas *canvas, Rect *column, const Sim *sim, int player,
               MissionResult earlier_best);

/* Outside the campaign this draws nothing. */
void difficulty_control(Game *game, Rect box, MatchRunner *match);

#endif
