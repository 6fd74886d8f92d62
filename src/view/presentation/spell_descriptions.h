#ifndef VIEW_PRESENTATION_SPELL_DESCRIPTIONS_H
#define VIEW_PRESENTATION_SPELL_DESCRIPTIONS_H

/* Each says what a spell does, with the numbers of its rules. A spell's row chooses one. */

#include "base/text.h"
#include "level/spells.h"

Phrase describe_bolt(const SpellRule *rule);
Phrase describe_shaking(const SpellRule *rule);
Phrase describe_conversion(const SpellRule *rule);
Phrase describe_haste(const SpellRule *rule);
Phrase describe_gust(const SpellRule *rule);
Phrase describe_freeze(const SpellRule *rule);
Phrase describe_war_cry(const SpellRule *rule);
Phrase describe_tempest(const SpellRule *rule);
Phrase describe_briars(const SpellRule *rule);
Phrase describe_under_road(const SpellRule *rule);
Phrase describe_pulled_thread(const SpellRule *rule);
Phrase describe_plenty(const SpellRule *rule);
Phrase describe_gale(const SpellRule *rule);
Phrase describe_whirlwind(const SpellRule *rule);
Phrase describe_ice_grip(const SpellRule *rule);
Phrase describe_long_winter(const SpellRule *rule);
Phrase describe_hearth_wall(const SpellRule *rule);
Phrase describe_sun_hammer(const SpellRule *rule);
Phrase describe_wildfire(const SpellRule *rule);

#endif
