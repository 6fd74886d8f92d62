#ifndef VIEW_PRESENTATION_SPELL_WORDS_H
#define VIEW_PRESENTATION_SPELL_WORDS_H

/* What a player reads before casting. It is worded from a spell's action and from the forecast, so
 * a new spell needs no caption of its own. */

#include "match/forecast.h"

/* Adds to words_for_spell what it costs a tribe, and how long it takes to land. */
Phrase words_for_spell_in_full(Spell spell, const TribeRules *rules);

/* Says what one cast will do, after the spell's title. */
Phrase words_for_cast(Spell spell, const CastForecast *forecast);

/* Says who will then hold the target, or nothing where the cast has no fight to change. */
Phrase words_for_cast_outcome(const Sim *sim, Order cast, const CastForecast *forecast);

#endif
