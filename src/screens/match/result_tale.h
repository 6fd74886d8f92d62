#ifndef SCREENS_MATCH_RESULT_TALE_H
#define SCREENS_MATCH_RESULT_TALE_H

/* The linen card of a result, which has the closing word, and under it what was won or what went
 * wrong. */

#include "screens/match/result_stars.h"
#include "screens/words/verdict.h"
#include "ui/scroll.h"
#include "view/faces.h"

typedef struct {
    const Attempt *attempt;
    Awards awards;
    Mistakes mistakes;
    Phrase reckoning; /* It says what the battle means for its saga, if it has one. */
    Scroll scroll;    /* A level's own ending may be too long for the card. */
} ResultTale;

/* Returns who has the closing word, which is the beekeeper unless the level names another. */
Face tale_teller(const ResultTale *tale);

void tale_frame(ResultTale *tale, Ui *ui, Rect box, float seconds);

#endif
