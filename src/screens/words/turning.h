#ifndef SCREENS_WORDS_TURNING_H
#define SCREENS_WORDS_TURNING_H

/* What is said of the moment at which a match was won or lost. */

#include "match/turning_point.h"

typedef struct {
    Phrase heading, detail;
} TurningWords;

/* `player` is the tribe whose chances were measured, or NO_TRIBE for one who only watched. */
TurningWords words_for_turning_point(const Level *level, const TurningPoint *point, int player);

#endif
