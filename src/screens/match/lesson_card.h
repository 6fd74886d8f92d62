#ifndef SCREENS_MATCH_LESSON_CARD_H
#define SCREENS_MATCH_LESSON_CARD_H

#include "screens/hud/top_bar.h"
#include "screens/match/lessons.h"

enum { LESSON_CARD_HEIGHT = 96, UNDER_LESSON = TOP_BAR_HEIGHT + LESSON_CARD_HEIGHT + 12 };

/* Shows what the lesson says, and how to do it on the device in use. `pressing` tells that a
 * button or a finger is down on the map. */
void lesson_card_frame(Ui *ui, Lessons *lessons, bool pressing);

#endif
