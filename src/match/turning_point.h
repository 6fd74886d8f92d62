#ifndef MATCH_TURNING_POINT_H
#define MATCH_TURNING_POINT_H

/* Finds, in the background, the moment at which a match was won or lost. It plays the match on from
 * many moments with opponents in every seat, and looks for where one side's chances changed for
 * good. The answer depends only on the record. See docs/opponents.md. */

#include "base/jobs.h"
#include "match/blow.h"
#include "match/record.h"

enum { MOST_MOMENTS = 64 };

typedef struct {
    int32_t tick;
    int chance; /* The side won this many in a hundred of the playouts from here. */
} Moment;

typedef struct {
    bool won;
    Moment moments[MOST_MOMENTS]; /* They run from tick 0 to the end. */
    int moment_count;             /* It is 0 if the record would not replay. */

    bool was_open; /* The first few moments leant little towards the ending. */

    /* If it did not turn, the rest is all zeros. */
    bool turned;
    int32_t tick;        /* By now it had turned, */
    int32_t rewind_tick; /* and from here there was still time to do otherwise. */
    int chance_before, chance_after;
    Blow blow;
} TurningPoint;

typedef struct TurningSearch TurningSearch;

/* Measures a tribe's chances in a match whose last state is `end`, or with NO_TRIBE the winner's.
 * Returns NULL if there is then no winner. */
TurningSearch *turning_search_start(const Record *record, const Sim *end, int tribe,
                                    JobQueue *jobs);

/* Cancels whatever remains. The search may be NULL. */
void turning_search_free(TurningSearch *search);

/* Returns NULL until the search is over. The answer lasts as long as the search. */
const TurningPoint *turning_search_answer(const TurningSearch *search);

#endif
