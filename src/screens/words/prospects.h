#ifndef SCREENS_WORDS_PROSPECTS_H
#define SCREENS_WORDS_PROSPECTS_H

/* What players read about sending warriors to a place: how it will go, and what it will bring. */

#include "base/text.h"
#include "match/forecast.h"

Phrase words_for_forecast(Forecast forecast);
Phrase words_for_march_battle(MarchBattle battle);

/* Says what the level's triggers will give a player for taking a vertex, or returns an empty
 * phrase. What they will do against the player is left for the story to tell. `player` may be
 * NO_TRIBE. */
Phrase words_for_reward(const Sim *sim, int vertex, int player);

#endif
