#ifndef LEVEL_SPELLS_H
#define LEVEL_SPELLS_H

/* The rules of every spell, as one row each. docs/extending.md says how to add one. */

#include <stdbool.h>

#include "base/rows.h"

typedef enum {
    ACTION_KILL,    /* The places that it strikes lose warriors, and nothing more happens. */
    ACTION_CONVERT, /* They pass to the caster, with the warriors who are left. */
    ACTION_FREEZE,  /* They yield nothing and shoot nothing for `ticks`. */
    ACTION_HASTEN,  /* The caster's armies march HASTE_SPEED times as fast for `ticks`. */
} SpellAction;

enum { HASTE_SPEED = 2 };

typedef enum {
    TARGET_FOREIGN, /* It is aimed at a place that is wild or an enemy's. */
    TARGET_ENEMY,
    TARGET_NONE, /* It is not aimed, and strikes no place. */
} SpellTarget;

/* Which places a spell strikes. All belong to the owner of the place that it is aimed at. */
typedef enum { AREA_TARGET, AREA_NEIGHBOURS, AREA_WHOLE_TRIBE } SpellArea;

/* Which levels have a spell. Each value includes those before it. */
typedef enum {
    OFFER_WHEN_LISTED,      /* A level that lists it under "spells" has it. */
    OFFER_WITH_STRONGHOLDS, /* So has a map made with strongholds, or a blank one in the editor. */
    OFFER_BY_DEFAULT,       /* So has a level that lists none. */
} SpellOffer;

typedef struct {
    int mana;
    SpellAction action;
    SpellTarget target;
    SpellArea area;
    int kills, kills_percent; /* Each struck place loses both, but one warrior always survives. */
    int ticks;
    SpellOffer offer;
    int slot; /* The key that it keeps, counted from 1, or 0 for none: see spell_list_slot. */
} SpellRule;

/* A row is an enumerator, a name for files, a number for packed orders, and a SpellRule. Players'
 * files hold the name and the number, so neither may ever change. */
/* clang-format off */
#define SPELL_ROWS(X)                                                                              \
    X(SPELL_THUNDERBOLT, "thunderbolt", 0, .mana = 100, .action = ACTION_KILL, .kills = 100,       \
      .offer = OFFER_BY_DEFAULT, .slot = 1)                                                        \
    X(SPELL_EARTHQUAKE, "earthquake", 1, .mana = 300, .action = ACTION_KILL, .kills = 50,          \
      .area = AREA_WHOLE_TRIBE, .offer = OFFER_BY_DEFAULT, .slot = 2)                              \
    X(SPELL_TAKEOVER, "takeover", 2, .mana = 500, .action = ACTION_CONVERT, .kills_percent = 50,   \
      .offer = OFFER_BY_DEFAULT, .slot = 3)                                                        \
    X(SPELL_WIND, "wind", 3, .mana = 60, .action = ACTION_HASTEN, .ticks = 15 * TICKS_PER_SECOND,  \
      .target = TARGET_NONE, .offer = OFFER_WITH_STRONGHOLDS, .slot = 4)                           \
    X(SPELL_FROST, "frost", 4, .mana = 120, .action = ACTION_FREEZE,                               \
      .ticks = 20 * TICKS_PER_SECOND, .target = TARGET_ENEMY, .area = AREA_NEIGHBOURS,             \
      .offer = OFFER_WITH_STRONGHOLDS, .slot = 5)
/* clang-format on */

typedef enum { SPELL_ROWS(ROW_ENUMERATOR) SPELL_COUNT } Spell;

extern const char *const SPELL_NAMES[];

/* What a spell costs a given tribe is sim_spell_cost. */
extern const SpellRule SPELL_RULES[SPELL_COUNT];

static inline bool spell_has_target(Spell spell)
{
    return SPELL_RULES[spell].target != TARGET_NONE;
}

/* A spell's number in packed orders, and the spell with a number, or SPELL_COUNT for none. */
int spell_code(Spell spell);
Spell spell_with_code(int code);

/* The most that one tribe may have, which is how many keys and toolbar slots there are. */
enum { MOST_SPELLS = 5 };

typedef struct {
    int count;
    Spell items[MOST_SPELLS];
} SpellList;

SpellList spells_offered(SpellOffer offer);
bool spell_list_has(const SpellList *list, Spell spell);

/* Puts a spell in or takes it out, keeping the order of the rows. A full list takes no more. */
void spell_list_set(SpellList *list, Spell spell, bool wanted);

/* Which key casts a spell of the list, counted from 0. Where every spell in the list has a slot
 * of its own they keep those, and otherwise they take the keys in the list's order. */
int spell_list_slot(const SpellList *list, Spell spell);

#endif
