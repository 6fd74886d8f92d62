#ifndef APP_LOOP_H
#define APP_LOOP_H

/* The loop turns SDL's events into frames. It never sleeps: after each turn it says when it wants
 * the next, and its driver does the waiting. All times are those of clock_seconds. */

#include "app/control_report.h"
#include "screens/game.h"

typedef struct {
    Game *game;
    Input input;
    ControlReport report;
    double last_frame, last_event;
    double due;    /* The display can take another frame at this time. */
    double wanted; /* The screen needs another at this time, even if the player does nothing. */
} Loop;

/* A driver that the display paces, as in a browser, may ignore this and give every turn it has. */
typedef struct {
    double earliest; /* A turn before this would draw a frame that the display cannot show. */
    double latest;   /* The turn is wanted by this time, or as soon as there is an event. */
} NextTurn;

Loop loop_start(Game *game);

/* Takes the waiting events, and runs one frame if they or the screen call for it. Returns false
 * once the game has quit. */
bool loop_turn(Loop *loop, NextTurn *next);

#endif
