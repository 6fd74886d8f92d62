#ifndef SUPPORT_BOARD_MATCHES_H
#define SUPPORT_BOARD_MATCHES_H

/* These play boards on a MatchRunner. */

#include "support/board.h"
#include "support/matches.h"

/* On this board red and green are allies against blue, and the computer plays no one. */
Level *alliance(const char *vertices, const char *edges);

MatchRunner *start_match(Level *level);

/* Checks that the match's record, written as JSON and read back, replays to the same verdict. */
void assert_replays_and_free(MatchRunner *match);

#endif
