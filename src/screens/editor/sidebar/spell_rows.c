#include "screens/editor/sidebar/spell_rows.h"

#include "base/language.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spells.h"

void spell_rows(SidebarForm *form, SpellList *spells)
{
    form_note(form, phrase(tr("Chosen: %d of at most %d."), spells->count, MOST_SPELLS).text,
              COLOUR_MUTED);
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        Patron god = SPELL_RULES[spell].patron;
        if (spell == 0 || god != SPELL_RULES[spell - 1].patron)
            form_note(form, patron_title(god), COLOUR_GOLD);
        bool allowed = spell_list_has(spells, spell);
        Phrase about = words_for_spell(spell);
        form_tip(form, about.text);
        if (form_switch(form, spell_title(spell), allowed) != allowed)
            spell_list_set(spells, spell, !allowed);
    }
}
