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
    char *mission;       /* This is its name in the campaign, or NULL. */
    int64_t seed;        /* The seed drives the opponents. */
    bool rewound;        /* It branched off an earlier match. */
    bool strongest_wins; /* Only older records lack this: see sim_let_first_enemy_win. */
    Control controls[MAX_TRIBES];
    Difficulty difficulty;    /* The people's enemies now play this hard. */
    Difficulty gentlest;      /* The difficulty has been no lower since the match began. */
    TimedOrderList orders;    /* They are kept as given, whether or not the rules took them. */
    LIST(uint64_t) checksums; /* One is taken as the counter reaches each period's end. */
    int32_t last_tick;
    uint64_t last_checksum; /* It is taken after any orders given at last_tick. */
    bool overworked;        /* It would fail record_check_work, so it is not worth writing. */
} Record;

/* Takes a level, and returns the record of a match yet to start, played by those whom it names. */
Record *record_create(Level *level);
Record *record_copy(const Record *record);
void record_free(Record *record);

/* Makes the record end at this state of its match, before any orders of that tick. */
void record_cut(Record *record, const Sim *sim);

/* Makes it the record of the same match yet to start. */
void record_rewind(Record *record);

/* Fails, naming the tick, once a match is too much work to replay: see sim_is_overworked. */
bool record_check_work(const Sim *sim, Error *error);

/* Returns the tribe that a person who opens this record plays or follows, or NO_TRIBE. Once a match
 * is running, ask its Seat. */
int record_player(const Record *record);

#endif
