#ifndef SCREENS_WORDS_VERDICT_H
#define SCREENS_WORDS_VERDICT_H

/* What is said of a match that is over. */

#include "match/post_mortem.h"

/* Says in a sentence how it ended. `player` may be NO_TRIBE. */
Phrase words_for_verdict(const Sim *sim, int player, Outcome outcome);

enum { MOST_MISTAKES = 3 };

typedef struct {
    const char *icon;
    Phrase text;
} Mistake;

typedef struct {
    Mistake items[MOST_MISTAKES];
    int count;
} Mistakes;

/* Says what went wrong, with the weightiest first. `sim` is the match as it ended. */
Mistakes words_for_mistakes(const Sim *sim, const PostMortem *facts);

#endif
