#ifndef SCREENS_MATCH_RESULT_H
#define SCREENS_MATCH_RESULT_H

#include "screens/match/attempt.h"

/* Tells how a match that is over went, and offers the ways on from it. */
Screen *result_screen(Attempt *attempt, Game *game);

#endif
