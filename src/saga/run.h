#ifndef SAGA_RUN_H
#define SAGA_RUN_H

/* One run of the Saga, which docs/saga.md describes. It is plain data that may be copied, and its
 * seed, patron, vow, choices and results decide all of it. Anyone may read its fields. */

#include <time.h>

#include "saga/river.h"

enum { SAGA_LIVES = 3, SAGA_REWINDS = 2, SAGA_OFFERED = 3, GLORY_FOR_LEAVING = 40 };

/* This allows for a stop in each row, and for every life to be lost to a great foe. */
enum { SAGA_MOST_VISITS = 32 };

typedef enum {
    SAGA_ON_RIVER,   /* The player chooses a stop: see saga_is_open and saga_go. */
    SAGA_IN_BATTLE,  /* See saga_battle_record and saga_settle. */
    SAGA_AT_MEETING, /* See saga_encounter and saga_meet. */
    SAGA_AT_PRIZE,   /* See `offer` and saga_take. */
    SAGA_WON,
    SAGA_LOST,
} SagaPhase;

extern const char *const SAGA_PHASE_NAMES[];

/* A stop that the player has chosen. A great foe has one for each try. */
typedef struct {
    int row, lane;
    int draft; /* This one of a battle's possible maps was found to be winnable. */
    bool won;
    int32_t ticks;
    Keepsake taken;
} SagaVisit;

/* The player starts every battle with these. */
typedef struct {
    int warriors, honey, mana;
} SagaStores;

typedef struct {
    int64_t seed;
    Patron patron;
    int vow;
    int day;         /* The Saga of the day has its date's digits, as in 20270102, and others 0. */
    bool practice;   /* It is a second try at the Saga of the day, and counts for nothing. */
    int64_t started; /* This time, as os_now gives it, tells it from other runs of its seed. */
    SagaRiver river;

    SagaPhase phase;
    int steps; /* Every change adds one, so the later of two copies has more. */
    int visit_count;
    SagaVisit visits[SAGA_MOST_VISITS];
    Baggage baggage; /* The lives, the rewinds and the keepsakes are here. */
    SagaStores stores;
    KeepsakeList offer;
} SagaRun;

SagaRun saga_start(int64_t seed, Patron patron, int vow);

/* A day is its date's digits. Its Saga has a patron of its own, and no vow. */
int saga_day_of(const struct tm *date);
SagaRun saga_start_daily(int day);

bool saga_is_over(const SagaRun *run);

const SagaStop *saga_visited(const SagaRun *run, int visit);

/* The stop that was chosen last, or NULL at the springs. */
const SagaStop *saga_stop(const SagaRun *run);

/* The row in which the player chooses next. It is SAGA_ROWS once the sea is reached. */
int saga_next_row(const SagaRun *run);

/* Whether the player may now go to this lane of that row. */
bool saga_is_open(const SagaRun *run, int lane);

/* Each of the rest does nothing in the wrong phase, or with a choice that is not open. */

/* Goes to a stop. A battle's draft comes from saga/scout.h, and a meeting ignores it. */
void saga_go(SagaRun *run, int lane, int draft);

/* A win gives the stop's prize and an offer of keepsakes. Any other end costs a life and the
 * prize, and the run goes on downriver, unless it is a great foe that bars the way. */
void saga_settle(SagaRun *run, bool won, int32_t ticks);

/* Returns whether there was one to spend. */
bool saga_spend_rewind(SagaRun *run);

/* Takes one of the offer, or with KEEPSAKE_NONE leaves them all for GLORY_FOR_LEAVING. */
void saga_take(SagaRun *run, Keepsake keepsake);

/* What the meeting at which the run stands puts to it. */
Encounter saga_encounter(const SagaRun *run);

/* Takes one of that encounter's options, and goes back to the river. */
void saga_meet(SagaRun *run, int option);

/* Ends the run as lost, in any phase before its end. */
void saga_abandon(SagaRun *run);

#endif
