#ifndef VIEW_PRESENTATION_SPELLS_H
#define VIEW_PRESENTATION_SPELLS_H

/* How each spell reads, looks and sounds, as one row each. Its rules are in level/spells.h. */

#include "platform/audio/audio.h"
#include "view/effects/lasting.h"
#include "view/presentation/help_page.h"

#define COLOUR_SPELL_CAPTION 0xFFDCC2FFU

/* Its texts are in English: pass them through tr. Its functions translate for themselves. */
typedef struct {
    const char *title, *full_title;
    const char *icon;
    Phrase (*describe)(const SpellRule *rule);

    /* These ask for its first place and its second. With none, its god is said to strike. */
    const char *prompts[2];

    Sound sound;
    bool sounds_each_strike; /* It is heard at every strike, and not once as it lands. */

    /* Any of these may be NULL. */
    const EffectStyle *effect; /* It plays at each struck place, or else at all of the caster's. */
    const EffectStyle *army_effect;    /* It plays at each struck army. */
    const EffectStyle *landing_effect; /* It plays once, at the source or else at the target. */
    const EffectStyle *arrival_effect; /* It plays where warriors are set down. */
    const LastingStyle *lasting;

    HelpPage page; /* Only its advice and demo are given. With no demo there is none. */
} SpellPresentation;

const SpellPresentation *spell_presentation(Spell spell);

/* Both are in the player's language. */
const char *spell_title(Spell spell);
Phrase words_for_spell(Spell spell);

/* The same for a tribe that follows a patron, or PATRON_NONE. */
Phrase words_for_spell_under(Spell spell, Patron patron);

/* The key that casts one of a tribe's spells. */
Key spell_key(const SpellList *spells, Spell spell);

/* The picture that shows the spells which levels have by default. */
extern const DemoScript DEFAULT_SPELLS_DEMO;

/* What strongholds add to a generated map, for the skirmish screen and for the command line. */
extern const char SAY_STRONGHOLDS[], STRONGHOLDS_OPTION_HELP[];

#endif
