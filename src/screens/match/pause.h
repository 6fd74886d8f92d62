#ifndef SCREENS_MATCH_PAUSE_H
#define SCREENS_MATCH_PAUSE_H

#include "screens/match/attempt.h"
#include "screens/match/lessons.h"
#include "screens/match/notifications.h"

Screen *pause_screen(Attempt *attempt, Lessons *lessons, const Notifications *notifications);

#endif
