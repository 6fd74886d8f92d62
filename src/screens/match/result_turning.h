#ifndef SCREENS_MATCH_RESULT_TURNING_H
#define SCREENS_MATCH_RESULT_TURNING_H

/* The strip of a result that tells where the match turned, and offers to go back to just before. It
 * keeps its place and its one control while the answer is worked out. */

#include "match/turning_point.h"
#include "screens/match/attempt.h"

enum { NO_REWIND = -1 };

typedef struct {
    const Attempt *attempt;
    TurningSearch *search; /* It is NULL if there is nobody whose chances to measure. */
    int32_t rewind_tick;   /* It stands until a turning point is found, and may be NO_REWIND. */
    int32_t turning_tick;  /* It is 0 until one is found. */
} ResultTurning;

ResultTurning result_turning_start(const Attempt *attempt, JobQueue *jobs);
void result_turning_free(ResultTurning *turning);

/* Returns whether the player asked to rewind. */
bool result_turning_frame(ResultTurning *turning, Ui *ui, Rect box, bool offers_rewind);

#endif
