#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

/* A MatchRunner plays one match with no screen. It owns the state, the clock, the seats, the
 * opponents and the queue of orders, and it keeps the record. Anyone may read its fields, and
 * changes them only through these functions. */

#include "ai/ai.h"
#include "match/history.h"
#include "match/pacer.h"
#include "match/record.h"
#include "sim/sim.h"

/* How a match stands for one tribe. */
typedef enum {
    OUTCOME_UNDECIDED,
    OUTCOME_VICTORY,
    OUTCOME_DEFEAT, /* A tribe that is out is defeated even while the others fight on. */
    OUTCOME_DRAW,
    OUTCOME_DECIDED, /* This is what an onlooker is told once someone has won. */
} Outcome;

extern const char *const OUTCOME_NAMES[];

/* One person's place at a match. Its `tribe` is the only answer to "who am I". */
typedef struct {
    int tribe;           /* An onlooker has NO_TRIBE. */
    float pace;          /* See match_limit_pace. */
    EventList unseen;    /* These events wait for the next match_collect_events. */
    EventList collected; /* The last call returned these. */
} Seat;

typedef struct Mirror Mirror;

typedef struct {
    Record *record; /* Only match_record brings its ending up to date. */
    Sim *sim;
    History history;
    EventList events; /* These have happened since the last step began. */
    int64_t refused;

    Pacer pacer;
    bool paused;
    LIST(Seat *) seats;

    Ai *ai;
    OrderList queued[MAX_TRIBES]; /* Each tribe gives these in the next step. */
    OrderList own_orders;         /* The runner is about to give these itself: see own_orders.h. */
    int32_t decided_tick;         /* The opponents last thought at this tick. */

    Mirror *mirror;     /* It is NULL unless the match is run elsewhere: see mirror.h. */
    int other_holders;  /* See match_share. */
    int orders_resumed; /* See match_resume_step. */
} MatchRunner;

/* Takes the record of a match yet to start. */
MatchRunner *match_start(Record *record);

/* Takes a record and replays it to its last tick, or to `tick` if that is earlier, in which
 * case the rest is dropped. The match is then ready to play on. If a checksum does not match,
 * this frees the record, says at which tick and returns NULL. */
MatchRunner *match_resume(Record *record, int32_t tick, Error *error);

/* Does the work of match_resume one tick at a time, on a match that match_start has just made.
 * Returns true while there is more to do. If it sets the error, the match can only be freed. */
bool match_resume_step(MatchRunner *match, Error *error);

/* Returns the same match, which now lasts until match_free has been called once more. */
MatchRunner *match_share(MatchRunner *match);

/* Frees the seats too. */
void match_free(MatchRunner *match);

/* Seats a person, who takes the tribe over from the computer, or shares it with those who play it
 * already. On the hero's side the person shares the objectives. With NO_TRIBE the person only
 * watches. The seat lasts as long as the match. */
Seat *match_join(MatchRunner *match, int tribe);

/* Says who plays a tribe from now on. An opponent who minds a seat's tribe never surrenders it. */
void match_set_control(MatchRunner *match, int tribe, Control control);

/* Adds to what every seat will collect. */
void match_tell_seats(MatchRunner *match, Event event);

/* Returns what has happened since this seat last asked. The list lasts until it asks again. */
const EventList *match_collect_events(Seat *seat);

/* Applies a person's order at once. A refused order is not recorded. */
Refusal match_order_from(MatchRunner *match, const Seat *seat, Order order);

/* Applies a script's order at once, and records it even if the rules refuse it. */
Refusal match_order(MatchRunner *match, Order order);

/* Queues an order for its tribe's turn in the next step, as opponents and bots do. */
void match_intend(MatchRunner *match, Order order);

/* Lets real time pass, and plays the ticks that fall due. Returns how many it played. */
int match_advance(MatchRunner *match, float seconds);

/* Plays one tick whatever the clock says: each tribe's queued orders, and then the rules. */
void match_step(MatchRunner *match);

void match_set_paused(MatchRunner *match, bool paused);

/* The speed is an index into SPEEDS, and is clamped to them. */
void match_set_speed(MatchRunner *match, int speed);

/* Slows the clock to a share of its speed while a person reads: 0 holds time, and 1 lets it go.
 * The slowest seat sets the pace. */
void match_limit_pace(Seat *seat, float pace);

/* The new difficulty takes effect from the next tick. */
void match_set_difficulty(MatchRunner *match, Difficulty difficulty);

/* Returns the state that the record leads to, which a mirror's `sim` runs ahead of. */
const Sim *match_confirmed_sim(const MatchRunner *match);

/* Whether the match has ended, or every tribe that a seat plays is out. */
bool match_is_over(const MatchRunner *match);

/* Whether match_advance would let time pass. */
bool match_is_running(const MatchRunner *match);

/* Pass NO_TRIBE to ask for an onlooker. */
Outcome match_outcome_for(const MatchRunner *match, int tribe);

/* Returns a number that changes with every tick and order, and is 0 until the match begins. */
uint64_t match_version(const MatchRunner *match);

/* Returns the record up to now. */
const Record *match_record(MatchRunner *match);

#endif
