#ifndef SCREENS_STORY_TALE_SCREEN_H
#define SCREENS_STORY_TALE_SCREEN_H

/* Tells a tale over its moving scene. The ending is followed by the credits. */

#include "screens/screen.h"
#include "screens/story/tales.h"

Screen *tale_screen(Game *game, Tale tale);

bool tale_was_told(const Game *game, Tale tale);
void tale_remember(Game *game, Tale tale);

/* Opens a tale over the present screen, unless the player has had it before. */
void tale_tell_once(Game *game, Tale tale);

/* Does the same for the chapter of the mission with this name, which may be NULL. */
void tale_tell_chapter_once(Game *game, const char *mission);

#endif
