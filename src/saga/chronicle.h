#ifndef SAGA_CHRONICLE_H
#define SAGA_CHRONICLE_H

/* What a player has done in all their runs, as the hall shows it. Anyone may read its fields. */

#include "saga/run.h"

enum { CHRONICLE_MOST_RUNS = 100 };

/* How one row of the river went. A great foe's is how the last try went. */
typedef enum { ROW_UNREACHED, ROW_MET, ROW_WON, ROW_LOST } RowFate;

/* A run that is over. */
typedef struct {
    int64_t seed, started;
    Patron patron;
    int vow, day;
    bool won;
    int score, battles_won, battles_lost;
    int32_t ticks; /* Its battles took this long in all. */
    RowFate rows[SAGA_ROWS];
    KeepsakeList keepsakes;
} SagaSummary;

typedef struct {
    int runs, wins;
    int best_score;
    int open_vow; /* The hardest that the player may swear, from 0 to SAGA_VOWS. */
    bool kept_every_vow;
} PatronTally;

/* The first try at a Saga of the day. */
typedef struct {
    int day, score;
    bool won;
} DailyResult;

/* All zeros is the chronicle of a player who has not yet played. */
typedef struct {
    LIST(SagaSummary) runs; /* The latest is first, and only CHRONICLE_MOST_RUNS are kept. */
    LIST(DailyResult) days; /* The latest is first. */
    PatronTally patrons[PATRON_COUNT];
    bool found[KEEPSAKE_COUNT]; /* The player has carried these. */
    bool met[MEETING_COUNT];
    bool beaten[CHARACTER_COUNT]; /* The player has won a battle against these chiefs. */
} Chronicle;

void chronicle_free(Chronicle *chronicle);

SagaSummary saga_summary(const SagaRun *run);

/* Notes what a run has found, and its result once it is over. Noting it again changes nothing, and
 * a run that never left the springs has no result. */
void chronicle_note(Chronicle *chronicle, const SagaRun *run);

/* Adds all that another chronicle knows. */
void chronicle_merge(Chronicle *chronicle, const Chronicle *other);

/* Whether this run is over and among those kept. */
bool chronicle_has_run(const Chronicle *chronicle, const SagaRun *run);

/* Returns NULL unless that day's Saga has been played to its end. */
const DailyResult *chronicle_day(const Chronicle *chronicle, int day);

/* The days in a row whose Saga was played to its end, won or lost, up to today or yesterday. */
int chronicle_streak(const Chronicle *chronicle, int today);
int chronicle_longest_streak(const Chronicle *chronicle);

#endif
