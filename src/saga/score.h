#ifndef SAGA_SCORE_H
#define SAGA_SCORE_H

#include "saga/run.h"

typedef enum {
    SCORE_BATTLES, /* Graver threats count for more. */
    SCORE_GREAT_FOES,
    SCORE_SPEED,
    SCORE_GLORY,
    SCORE_SEA,    /* This and the next are only for a run that is won. */
    SCORE_SPARED, /* It counts the lives and rewinds that are left. */
    SCORE_VOWS,   /* Each adds a tenth of all the rest. */
    SCORE_PART_COUNT,
} ScorePart;

typedef struct {
    int parts[SCORE_PART_COUNT];
    int total;
} SagaScore;

/* Returns the score so far. */
SagaScore saga_score(const SagaRun *run);

#endif
