#ifndef WEB_DRIVER_H
#define WEB_DRIVER_H

/* What the page asks of the game. It takes the place of app/desktop.c: main returns as soon as the
 * session is open, and the page then gives the loop a turn for each frame of the display. */

#include "app/session.h"

/* Returns false once the game has no screen left. */
bool driver_turn(Session *session);

/* Shows a notice in the player's language. Returns false if another is still on show. */
bool driver_tell(Session *session, const char *english);

/* These hand over a file that was dropped on the page, and one that the player chose to load. */
void driver_receive(Session *session, const char *path);
void driver_load(Session *session, const char *path);

/* Hands over what the player pasted as a level's code. */
void driver_load_code(Session *session, const char *text);

/* Opens the level or the room that a link in the page's address names, or says why it cannot. */
void driver_follow(Session *session, const char *link);

/* A hidden tab has no frames. Called now and then, this keeps its player in a lobby, as while they
 * pass the link on. In a match it does nothing, so that an opponent minds their tribe. */
void driver_keep_place(Session *session);

void driver_repaint(Session *session);
void driver_leave_fullscreen(Session *session);

/* Writes the settings and the progress again, merged with those of another tab. */
void driver_save_again(Session *session);

/* Both leave everything saved. The game can go on after the first. */
void driver_pause(Session *session);
void driver_close(Session *session);

#endif
