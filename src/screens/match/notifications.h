#ifndef SCREENS_MATCH_NOTIFICATIONS_H
#define SCREENS_MATCH_NOTIFICATIONS_H

/* Tells the player what happens as the match goes on, in a line of news or on a card. */

#include "match/match.h"
#include "screens/destination.h"
#include "screens/help/features.h"
#include "screens/match/race_news.h"
#include "screens/toast.h"

enum { NO_TRIGGER = -1 };

/* A card that goes away by itself. */
typedef struct {
    int trigger; /* The card shows this trigger's text, or with NO_TRIGGER introduces `feature`. */
    Feature feature;
} Notification;

typedef struct {
    const Sim *sim;
    const Seat *seat;
    Toast *toast;
    LinesHeard *heard; /* A speaker's line that is noted here gets no second card. */

    LIST(Notification) waiting; /* The first is on the screen. */
    LIST(int) told;             /* The triggers that have spoken, in order. */
    float seconds;              /* The first card has been shown for this long. */
    Rect card, window;          /* Where the card is, and the window that it was placed in. */
    bool acted;                 /* The player has given an order since the card came. */
    bool storm_foretold;
    RaceNews race;
} Notifications;

/* In a resumed match, the triggers that have fired already count as told. */
Notifications notifications_create(const Sim *sim, const Seat *seat, Toast *toast,
                                   LinesHeard *heard);
void notifications_free(Notifications *notifications);

/* Call it whenever the match has moved on, even with no events. */
void notifications_observe(Notifications *notifications, Ui *ui, const EventList *events);

/* Queues a trigger's card. A trigger that repeats speaks only the first time. */
void notifications_tell(Notifications *notifications, int trigger);
void notifications_introduce(Notifications *notifications, Feature feature);

/* Returns the share of its speed at which time should run, which is low while a story is read. */
float notifications_pace(const Notifications *notifications);
void notifications_dismiss(Notifications *notifications);

#endif
