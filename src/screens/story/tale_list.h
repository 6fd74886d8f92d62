#ifndef SCREENS_STORY_TALE_LIST_H
#define SCREENS_STORY_TALE_LIST_H

#include "screens/screen.h"

/* This dialog offers again each tale that the player has reached. */
Screen *tale_list_screen(void);

#endif
