#ifndef SCREENS_MATCH_LESSON_CARD_H
#define SCREENS_MATCH_LESSON_CARD_H

#include "screens/hud/top_bar.h"
#include "screens/match/lessons.h"

/* Returns how far down the window a card of the usual height reaches. */
float under_lesson_card(const Canvas *canvas);

/* Shows what the lesson says, and how to do it on the device in use. The card keeps within `room`.
 * `pressing` tells that a button or a finger is down on the map. */
void lesson_card_frame(Ui *ui, Lessons *lessons, Rect room, bool pressing);

#endif
