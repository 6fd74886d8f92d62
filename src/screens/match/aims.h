#ifndef SCREENS_MATCH_AIMS_H
#define SCREENS_MATCH_AIMS_H

/* Shows a mission's objectives, marks and difficulty in the dialogs over a match. */

#include "screens/screen.h"

#define UNEARNED_TINT 0xFF5C544BU /* This colours the star of a mark that has yet to be earned. */

/* Returns whether the level offers any mark other than the win. */
bool has_marks(const Level *level);
Phrase words_for_mark(const Level *level, MissionMark mark);

float aims_height(Canvas *canvas, float width, const Sim *sim);
void aims_draw(Canvas *canvas, Rect box, const Sim *sim, int player, MissionResult earlier_best);

/* Outside the campaign this draws nothing. */
void difficulty_control(Game *game, Rect box, MatchRunner *match);

#endif
