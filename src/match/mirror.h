#ifndef MATCH_MIRROR_H
#define MATCH_MIRROR_H

/* A MatchRunner with a Mirror follows a match that is run elsewhere. Its record, history and
 * outcome are what has been confirmed. Its `sim` is a copy played a little ahead, on which the
 * person's own orders show at once. A screen drives it like any other, but:
 *
 * - Setting the pause, the speed or the difficulty only asks. The fields change if that is granted.
 * - A seat's pace is ignored, and time goes on for a player who is out.
 * - The tick may go back a little when time stops.
 * - match_step, match_order and match_intend are not for it. */

#include "match/match.h"

enum { NOT_ASKED = -1 };

typedef struct {
    int paused, speed, difficulty; /* Each may be NOT_ASKED. */
} MirrorRequests;

extern const MirrorRequests NO_REQUESTS;

typedef struct {
    int32_t tick;
    Event event;
} ForeseenEvent;

struct Mirror {
    Sim *confirmed;
    bool in_step; /* It has caught up, and takes orders. */

    /* Whoever feeds the mirror sets these two. */
    double tick_rate; /* It is 0 while time stands. */
    double lead;      /* An order takes this many seconds to be given and confirmed. */

    /* The feeder passes these on. */
    TimedOrderList wishes; /* These are the person's orders that are not yet settled. */
    int wishes_sent;       /* This many of them have gone. */
    MirrorRequests requests;

    double clock, due_clock;      /* The tick that is shown runs towards the one that should be. */
    LIST(ForeseenEvent) foreseen; /* These have been shown, and are not yet confirmed. */
    int revisions;
};

/* Takes the record of a match, and forgets all but its start. */
MatchRunner *mirror_start(Record *record);

/* Goes back to tick 0, to be told the whole match again. What is shown stays until then. */
void mirror_restart(MatchRunner *match);

/* Plays the next confirmed orders, and goes on to a tick. Fails if they are out of sequence, pass
 * the match's end or are too much work. */
bool mirror_follow(MatchRunner *match, const TimedOrderList *orders, int32_t tick);

/* Drops the oldest wishes, which have now been either followed or refused. */
void mirror_settle(MatchRunner *match, int wishes);

/* Makes what is shown anew from what is confirmed. Call it on having caught up. */
void mirror_show(MatchRunner *match);

/* Drops every wish, and takes no more until the next mirror_show. */
void mirror_lose_touch(MatchRunner *match);

/* Makes it an ordinary match, at the last confirmed tick. */
void mirror_end(MatchRunner *match);

/* The runner calls these two, in place of applying an order and of playing ticks. */
Refusal mirror_wish(MatchRunner *match, Order order);
int mirror_advance(MatchRunner *match, float seconds);

#endif
