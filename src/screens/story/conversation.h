#ifndef SCREENS_STORY_CONVERSATION_H
#define SCREENS_STORY_CONVERSATION_H

/* Shows a level's lines before or after its match. The whole field stays in view, between the
 * speakers' portraits and above their card. */

#include "screens/screen.h"
#include "view/scene.h"

/* Opens over the present screen, unless there are no lines. All that it is given must outlive
 * it. */
void conversation_open(Game *game, const ClauseList *lines, Scene *scene, const Sim *sim);

#endif
