#ifndef SCREENS_WORDS_RACE_H
#define SCREENS_WORDS_RACE_H

/* What players read of how a race is going. `player` may be NO_TRIBE, and `side` is any one of a
 * side's tribes. */

#include "gfx/canvas.h"
#include "sim/race.h"

/* Returns its team's name, or else its own. */
Phrase words_for_side(const Sim *sim, int side);

/* Names the tribe, and mentions any allies. */
Phrase words_for_winners(const Sim *sim, int side);

Phrase words_for_lead(const Sim *sim, int player);

/* Says that a side has begun to gain, or with NO_TRIBE that none is gaining any more. */
Phrase words_for_gaining(const Sim *sim, int player, int side);

/* Says that the dragon has taken a side's bait, and that so many more would kill him. */
Phrase words_for_bait(const Sim *sim, int player, int side, int wanted);

/* Says how soon a side's clock will run out. */
Phrase words_for_last_seconds(const Sim *sim, int player, int side);

/* Returns nothing unless a side has won the level's race. */
Phrase words_for_race_won(const Sim *sim);

/* Returns the colour of news that favours a side, which may be NO_TRIBE. */
Colour colour_of_news(const Sim *sim, int player, int side);

#endif
