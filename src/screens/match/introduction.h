#ifndef SCREENS_MATCH_INTRODUCTION_H
#define SCREENS_MATCH_INTRODUCTION_H

/* Shows each feature to a player once, the first time that a level has it. */

#include "screens/match/notifications.h"
#include "screens/screen.h"

/* Opens a page for each new feature, over the screen that is on top. */
void introduce_on_pages(Game *game, const Level *level, int tribe);

/* Queues a card for each new feature, to be shown as the match runs. */
void introduce_in_passing(Game *game, const Level *level, int tribe, Notifications *notifications);

#endif
