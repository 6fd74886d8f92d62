#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

/* A match record is both a save and a replay: the level and the orders are enough to rebuild
 * any moment, and the checksums prove that it was rebuilt truly. */

#include "ai/ai.h"

enum { CHECKSUM_PERIOD_TICKS = 200 };

typedef struct {
    int32_t tick;
    Order order;
} TimedOrder;

typedef LIST(TimedOrder) TimedOrderList;

typedef struct {
    Level *level;
    char *mission;       /* Its name in the campaign, or NULL. */
    int64_t seed;        /* Drives the opponents. */
    bool rewound;        /* It branched off an earlier match. */
    bool strongest_wins; /* Only older records lack this: see sim_let_first_enemy_win. */
    Control controls[MAX_TRIBES];
    Difficulty difficulty;    /* How hard the hero's enemies now play. */
    Difficulty gentlest;      /* The least that it has been since the match began. */
    TimedOrderList orders;    /* As they were given, whether the rules took them or not. */
    LIST(uint64_t) checksums; /* Of the state as the counter reached each period's end. */
    int32_t last_tick;
    uint64_t last_checksum; /* Taken after any orders given at last_tick. */
    bool overworked;        /* It would fail record_check_work, so it is not worth writing. */
} Record;

/* The record of a match yet to start, played by those whom the level names. Takes the level. */
Record *record_create(Level *level);
Record *record_copy(const Record *record);
void record_free(Record *record);

/* Makes the record end at this state of its match, before any orders of that tick. */
void record_cut(Record *record, const Sim *sim);

/* Fails, naming the tick, once a match is too much work to replay: see sim_is_overworked. */
bool record_check_work(const Sim *sim, Error *error);

/* The first tribe that a person plays, or NO_TRIBE. */
int record_player(const Record *record);

#endif
