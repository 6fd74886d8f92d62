#ifndef SUPPORT_RUNS_H
#define SUPPORT_RUNS_H

/* These play boards on a MatchRunner. */

#include "match/match.h"
#include "support/board.h"

/* On this board red and green are allies against blue, and the computer plays no one. */
Level *alliance(const char *vertices, const char *edges);

MatchRunner *start_match(Level *level);

/* Steps until the counter reads `tick` or the match ends. */
void play_to(MatchRunner *match, int32_t tick);

/* Checks that the match's record, written as JSON and read back, replays to the same verdict. */
void assert_replays_and_free(MatchRunner *match);

#endif
