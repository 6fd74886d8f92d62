#ifndef SCREENS_MATCH_GIVE_UP_H
#define SCREENS_MATCH_GIVE_UP_H

#include "screens/match/attempt.h"

/* Returns whether it was pressed for the second time. `asked` remembers the first. */
bool give_up_twice(Ui *ui, Rect box, bool *asked);

/* Surrenders at the second press, and closes the menu that it is in. */
void give_up_button(Game *game, Attempt *attempt, Rect box, bool *asked);

#endif
