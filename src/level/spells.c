#include "level/spells.h"

#include <stddef.h>
#include <stdint.h>

#define RULE(id, name, code, ...) {__VA_ARGS__},
#define CODE(id, name, code, ...) code,
#define CASE_OF_CODE(id, name, code, ...)                                                          \
    case code:                                                                                     \
        return id;

_Static_assert(SPELL_COUNT <= UINT8_MAX, "an order holds its spell in a byte");

const char *const SPELL_NAMES[] = {SPELL_ROWS(ROW_NAME) NULL};
const SpellRule SPELL_RULES[SPELL_COUNT] = {SPELL_ROWS(RULE)};

int spell_code(Spell spell)
{
    static const int CODES[] = {SPELL_ROWS(CODE)};
    return CODES[spell];
}

/* The switch makes the compiler refuse two rows with one number. */
Spell spell_with_code(int code)
{
    switch (code) {
        SPELL_ROWS(CASE_OF_CODE)
    }
    return SPELL_COUNT;
}

SpellList spells_offered(SpellOffer offer)
{
    SpellList list = {0};
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        spell_list_set(&list, spell, SPELL_RULES[spell].offer >= offer);
    return list;
}

SpellList spells_of_patron(Patron patron)
{
    SpellList list = {0};
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        if (SPELL_RULES[spell].patron == patron)
            spell_list_set(&list, spell, true);
    return list;
}

bool spell_is_great(Spell spell)
{
    Patron patron = SPELL_RULES[spell].patron;
    SpellList list = spells_of_patron(patron);
    return patron != PATRON_NONE && list.items[list.count - 1] == spell;
}

bool spell_list_has(const SpellList *list, Spell spell)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i] == spell)
            return true;
    return false;
}

void spell_list_set(SpellList *list, Spell spell, bool wanted)
{
    if (wanted && list->count == MOST_SPELLS)
        return;
    SpellList changed = {0};
    for (Spell other = 0; other < SPELL_COUNT; other++)
        if (other == spell ? wanted : spell_list_has(list, other))
            changed.items[changed.count++] = other;
    *list = changed;
}

int spell_list_slot(const SpellList *list, Spell spell)
{
    bool all_have_slots = true;
    int place = 0;
    for (int i = 0; i < list->count; i++) {
        all_have_slots &= SPELL_RULES[list->items[i]].slot > 0;
        place = list->items[i] == spell ? i : place;
    }
    return all_have_slots ? SPELL_RULES[spell].slot - 1 : place;
}
