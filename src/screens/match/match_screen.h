#ifndef SCREENS_MATCH_MATCH_SCREEN_H
#define SCREENS_MATCH_MATCH_SCREEN_H

/* The screen on which a match is played. It owns the parts in this folder, and passes each of them
 * what it needs. */

#include "screens/match/lessons.h"
#include "screens/match/notifications.h"
#include "screens/screen.h"

/* Takes a match and replaces every screen with it. A new match opens on its briefing, if it has
 * one or is a skirmish with a player, and a resumed one opens on the pause menu. */
void match_screen_open(Game *game, MatchRunner *match, MatchOptions options);

/* Does the same on a land that has been made for the match's level, and takes that too. */
void match_screen_open_on(Game *game, MatchRunner *match, Land *land, MatchOptions options);

/* Returns a screen that makes the land over several frames, and then opens the match. */
Screen *match_curtain(Game *game, MatchRunner *match, MatchOptions options);

/* Makes the screen alone, with no dialog over it. */
Screen *match_screen(Game *game, MatchRunner *match, MatchOptions options);

/* The rest are for tools that look at a match from outside. The screen must be a match's. */
typedef struct {
    MatchRunner *match;
    const Seat *seat;
    const OrderInput *order_input;
    Lessons *lessons;
    Notifications *notifications;
} MatchScreenParts;

MatchScreenParts match_screen_parts(Screen *screen);
const Scene *match_screen_scene(const Screen *screen);

/* Returns the box of a key's button in the toolbar, which is empty if it has none. */
Rect match_screen_button(const Screen *screen, Key key);

#endif
