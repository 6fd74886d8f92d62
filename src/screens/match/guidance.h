#ifndef SCREENS_MATCH_GUIDANCE_H
#define SCREENS_MATCH_GUIDANCE_H

/* The state of what teaches and tells in a match. Its functions are in battle.h. */

#include "platform/keys.h"
#include "screens/hud/top_bar.h"
#include "screens/words/pieces.h"

enum {
    LESSON_CARD_HEIGHT = 96,
    UNDER_LESSON = TOP_BAR_HEIGHT + LESSON_CARD_HEIGHT + 12,
    NO_TRIGGER = -1
};

/* What a lesson wants of the player at this moment. */
typedef struct {
    int from, to;  /* The hand drags from one to the other, or taps `to`. May be NO_VERTEX. */
    Key control;   /* In the toolbar, or KEY_NONE. */
    bool marching; /* Warriors are already on their way. */
    bool ready;    /* It can be done now. */
} Task;

typedef struct {
    int step, count; /* They are over when the two are equal. */
    int first_order; /* In the record: those from here on were given during this step. */
    bool had_target; /* Its place was the player's side's when it began. */
    bool strayed;    /* The player did something else, so time no longer waits. */
    bool done;
    float seconds; /* Since it began, or since it was done. */
    Task task;
} Lessons;

/* A card that passes by itself. */
typedef struct {
    int trigger; /* Whose text it shows, or NO_TRIGGER if it introduces `piece`. */
    Piece piece;
} Notification;

typedef struct {
    LIST(Notification) waiting; /* The first is on the screen. */
    LIST(int) told;             /* Triggers, in the order in which they spoke. */
    float seconds;              /* For which the first has been shown. */
    Rect card, window;          /* Where it is, and the window for which that was chosen. */
    bool acted;                 /* The player has given an order since it came. */
} Notifications;

#endif
