#ifndef SCREENS_MATCH_MESSAGES_H
#define SCREENS_MATCH_MESSAGES_H

#include "screens/match/notifications.h"
#include "screens/screen.h"

/* Lists the story's cards so far, to be read again. */
Screen *messages_screen(const Notifications *notifications);

#endif
