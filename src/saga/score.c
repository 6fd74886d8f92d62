#include "saga/score.h"

#include "base/number.h"

enum {
    GREAT_FOE_POINTS = 300,
    SEA_POINTS = 500,
    LIFE_POINTS = 150,
    REWIND_POINTS = 50,
    PAR_SECONDS = 300, /* A win gains a point for every two seconds under this. */
    PERCENT_PER_VOW = 10,
};

static const int THREAT_POINTS[THREAT_COUNT] = {60, 100, 160};

SagaScore saga_score(const SagaRun *run)
{
    SagaScore score = {.parts[SCORE_GLORY] = run->baggage.glory};
    for (int i = 0; i < run->visit_count; i++) {
        SagaVisit visit = run->visits[i];
        const SagaStop *stop = saga_visited(run, i);
        if (!visit.won)
            continue;
        if (stop->kind == STOP_GREAT_FOE)
            score.parts[SCORE_GREAT_FOES] += GREAT_FOE_POINTS;
        else
            score.parts[SCORE_BATTLES] += THREAT_POINTS[stop->threat];
        score.parts[SCORE_SPEED] += MAX(PAR_SECONDS - visit.ticks / TICKS_PER_SECOND, 0) / 2;
    }
    if (run->phase == SAGA_WON) {
        score.parts[SCORE_SEA] = SEA_POINTS;
        score.parts[SCORE_SPARED] =
            run->baggage.lives * LIFE_POINTS + run->baggage.rewinds * REWIND_POINTS;
    }
    for (int part = 0; part < SCORE_VOWS; part++)
        score.total += score.parts[part];
    score.total = MAX(score.total, 0);
    score.parts[SCORE_VOWS] = score.total * run->vow * PERCENT_PER_VOW / 100;
    score.total += score.parts[SCORE_VOWS];
    return score;
}
