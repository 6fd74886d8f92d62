#ifndef LEVEL_SPELLS_H
#define LEVEL_SPELLS_H

/* The rules of every spell, as one row each. docs/extending.md says how to add one. */

#include <stdbool.h>

#include "level/patrons.h"

/* What a spell is aimed at. The last three take two places, `from` and `to`. */
typedef enum {
    TARGET_FOREIGN, /* It is aimed at a place that is wild or an enemy's. */
    TARGET_ENEMY,
    TARGET_OWN,
    TARGET_ANY,
    TARGET_NONE,         /* It is not aimed, and strikes no place. */
    TARGET_ROAD,         /* The two are a road's ends, either way round. It strikes no place. */
    TARGET_OUT_OF_ENEMY, /* It goes from an enemy's place down an open road. */
    TARGET_NEAR_OWN,     /* It goes from the caster's place to any within two roads. */
} SpellTarget;

/* Which places a spell strikes. All belong to the owner of the place that it is aimed at. */
typedef enum { AREA_TARGET, AREA_NEIGHBOURS, AREA_WHOLE_TRIBE, AREA_NONE } SpellArea;

/* Which armies a spell strikes. Only the edge that an army is on counts, and not its route. */
typedef enum {
    ARMIES_NONE,
    ARMIES_INBOUND,     /* All that are marching into the place. */
    ARMIES_OWN_INBOUND, /* Those of them that are the caster's. */
    ARMIES_ENEMIES_ON_ROAD,
    ARMIES_ENEMIES_AROUND, /* Enemies on any of the place's roads. */
    ARMIES_WHOLE_TRIBE,    /* All that belong to the place's owner. */
} SpellArmies;

typedef enum {
    ACTION_KILL,    /* What it strikes loses warriors, and nothing more happens. */
    ACTION_CONVERT, /* Places pass to the caster, with the warriors who are left. */
    ACTION_FREEZE,  /* Places yield nothing and shoot nothing for `ticks`. */
    ACTION_BURN,    /* A place loses a level, and the next strike is on its fullest neighbour. */
    ACTION_YIELD,   /* Places give a harvest of honey, or of warriors for the target. */
    ACTION_WALL,    /* For `ticks`, defenders count `percent` more, and enemy spells pass by. */
    ACTION_RAISE,   /* Places of a lower level than the target rise by one. */
    ACTION_CARRY,   /* `percent` of the garrison at `from`, or of all the caster's, land at `to`. */
    ACTION_EXPEL,   /* `percent` of the garrison at `from` march to `to`, and are struck. */
    ACTION_CLOSE,   /* The road is closed for `ticks`. */
    ACTION_HASTEN,  /* The caster's armies march HASTE_SPEED times as fast for `ticks`. */
    ACTION_EMBOLDEN,  /* Armies count for `percent` more in the battle at their edge's end. */
    ACTION_TURN_BACK, /* Armies return to the place that they last left. */
    ACTION_HOLD,      /* Armies stand still for `ticks`. */
} SpellAction;

enum {
    HASTE_SPEED = 2,
    GUST_COURAGE = 25, /* A patron's haste adds this percentage to the attacks that it catches. */
    MOST_BURNT_PLACES = 5,
};

/* Which levels have a spell. Each value includes those before it. */
typedef enum {
    OFFER_WHEN_LISTED,      /* A level that lists it under "spells" has it. */
    OFFER_WITH_STRONGHOLDS, /* So has a map made with strongholds, or a blank one in the editor. */
    OFFER_BY_DEFAULT,       /* So has a level that lists none. */
} SpellOffer;

typedef struct {
    Patron patron; /* A god's three rows are in order: small, middle and great. */
    int mana;
    int delay;                     /* It is announced, and lands so many ticks later. */
    int patron_mana, patron_delay; /* If given, they hold for a tribe that has a patron. */
    SpellAction action;
    SpellTarget target;
    SpellArea area;
    SpellArmies armies;
    int kills, kills_percent; /* Each struck place loses both, but one warrior always survives. */
    int army_kills_percent;   /* Each struck army loses this, rounded up. */
    int percent;              /* The action says what this is. */
    int ticks;
    int every; /* If given, it strikes again this often until its `ticks` are over. */
    SpellOffer offer;
    int slot; /* The key that it keeps, counted from 1, or 0 for none: see spell_list_slot. */
} SpellRule;

/* A row is an enumerator, a name for files, a number for packed orders, and a SpellRule. Players'
 * files hold the name and the number, so neither may ever change. Times are in ticks. */
/* clang-format off */
#define SPELL_ROWS(X)                                                                              \
    X(SPELL_WAR_CRY, "war_cry", 5, .patron = PATRON_PERUN, .mana = 50,                             \
      .action = ACTION_EMBOLDEN, .percent = 50, .area = AREA_NONE, .armies = ARMIES_OWN_INBOUND)   \
    X(SPELL_THUNDERBOLT, "thunderbolt", 0, .patron = PATRON_PERUN, .mana = 100, .patron_mana = 125,\
      .action = ACTION_KILL, .kills = 100, .offer = OFFER_BY_DEFAULT, .slot = 1)                   \
    X(SPELL_TEMPEST, "tempest", 6, .patron = PATRON_PERUN, .mana = 200, .delay = 60,               \
      .action = ACTION_KILL, .kills_percent = 15, .army_kills_percent = 15, .target = TARGET_ANY,  \
      .armies = ARMIES_ENEMIES_AROUND, .ticks = 300, .every = 20)                                  \
    X(SPELL_BRIARS, "briars", 7, .patron = PATRON_VELES, .mana = 65,                               \
      .action = ACTION_CLOSE, .ticks = 200, .army_kills_percent = 40,                              \
      .target = TARGET_ROAD, .area = AREA_NONE, .armies = ARMIES_ENEMIES_ON_ROAD)                  \
    X(SPELL_UNDER_ROAD, "under_road", 8, .patron = PATRON_VELES, .mana = 85, .delay = 40,          \
      .action = ACTION_CARRY, .percent = 100, .target = TARGET_NEAR_OWN)                           \
    X(SPELL_EARTHQUAKE, "earthquake", 1, .patron = PATRON_VELES, .mana = 300, .patron_mana = 130,  \
      .patron_delay = 60, .action = ACTION_KILL, .kills = 50, .area = AREA_WHOLE_TRIBE,            \
      .offer = OFFER_BY_DEFAULT, .slot = 2)                                                        \
    X(SPELL_PULLED_THREAD, "pulled_thread", 9, .patron = PATRON_MOKOSH, .mana = 30,                \
      .action = ACTION_TURN_BACK, .target = TARGET_ANY, .area = AREA_NONE,                         \
      .armies = ARMIES_INBOUND)                                                                    \
    X(SPELL_PLENTY, "plenty", 10, .patron = PATRON_MOKOSH, .mana = 95,                             \
      .action = ACTION_YIELD, .ticks = 200, .every = 20, .target = TARGET_OWN,                     \
      .area = AREA_NEIGHBOURS)                                                                     \
    X(SPELL_TAKEOVER, "takeover", 2, .patron = PATRON_MOKOSH, .mana = 500, .patron_mana = 100,     \
      .patron_delay = 60, .action = ACTION_CONVERT, .kills_percent = 50,                           \
      .offer = OFFER_BY_DEFAULT, .slot = 3)                                                        \
    X(SPELL_WIND, "wind", 3, .patron = PATRON_STRIBOG, .mana = 60,                                 \
      .action = ACTION_HASTEN, .ticks = 300, .target = TARGET_NONE,                                \
      .offer = OFFER_WITH_STRONGHOLDS, .slot = 4)                                                  \
    X(SPELL_GALE, "gale", 11, .patron = PATRON_STRIBOG, .mana = 65,                                \
      .action = ACTION_EXPEL, .percent = 75, .army_kills_percent = 30,                             \
      .target = TARGET_OUT_OF_ENEMY)                                                               \
    X(SPELL_WHIRLWIND, "whirlwind", 12, .patron = PATRON_STRIBOG, .mana = 145, .delay = 60,        \
      .action = ACTION_CARRY, .percent = 80, .target = TARGET_ANY)                                 \
    X(SPELL_ICE_GRIP, "ice_grip", 13, .patron = PATRON_MARZANNA, .mana = 55,                       \
      .action = ACTION_HOLD, .ticks = 80, .target = TARGET_ROAD, .area = AREA_NONE,                \
      .armies = ARMIES_ENEMIES_ON_ROAD)                                                            \
    X(SPELL_FROST, "frost", 4, .patron = PATRON_MARZANNA, .mana = 120, .patron_mana = 155,         \
      .action = ACTION_FREEZE, .ticks = 400, .target = TARGET_ENEMY,                               \
      .area = AREA_NEIGHBOURS, .offer = OFFER_WITH_STRONGHOLDS, .slot = 5)                         \
    X(SPELL_LONG_WINTER, "long_winter", 14, .patron = PATRON_MARZANNA, .mana = 225,                \
      .delay = 60, .action = ACTION_FREEZE, .ticks = 280, .every = 40,                             \
      .army_kills_percent = 5, .target = TARGET_ENEMY, .area = AREA_WHOLE_TRIBE,                   \
      .armies = ARMIES_WHOLE_TRIBE)                                                                \
    X(SPELL_HEARTH_WALL, "hearth_wall", 15, .patron = PATRON_SVAROG, .mana = 55,                   \
      .action = ACTION_WALL, .percent = 70, .ticks = 200, .target = TARGET_OWN)                    \
    X(SPELL_SUN_HAMMER, "sun_hammer", 16, .patron = PATRON_SVAROG, .mana = 140,                    \
      .action = ACTION_RAISE, .target = TARGET_OWN, .area = AREA_NEIGHBOURS)                       \
    X(SPELL_WILDFIRE, "wildfire", 17, .patron = PATRON_SVAROG, .mana = 210, .delay = 60,           \
      .action = ACTION_BURN, .kills_percent = 50, .ticks = MOST_BURNT_PLACES * 40,                 \
      .every = 40, .target = TARGET_ENEMY)
/* clang-format on */

typedef enum { SPELL_ROWS(ROW_ENUMERATOR) SPELL_COUNT } Spell;

extern const char *const SPELL_NAMES[];

/* What a spell costs a given tribe is sim_spell_cost. */
extern const SpellRule SPELL_RULES[SPELL_COUNT];

static inline bool spell_has_target(Spell spell)
{
    return SPELL_RULES[spell].target != TARGET_NONE;
}

/* Whether it is aimed with two places, `from` and `to`. */
static inline bool spell_has_source(Spell spell)
{
    return SPELL_RULES[spell].target >= TARGET_ROAD;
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
SpellList spells_of_patron(Patron patron);
bool spell_list_has(const SpellList *list, Spell spell);

/* Puts a spell in or takes it out, keeping the order of the rows. A full list takes no more. */
void spell_list_set(SpellList *list, Spell spell, bool wanted);

/* Which key casts a spell of the list, counted from 0. Where every spell in the list has a slot
 * of its own they keep those, and otherwise they take the keys in the list's order. */
int spell_list_slot(const SpellList *list, Spell spell);

/* Whether it is the last and greatest of its god's spells. */
bool spell_is_great(Spell spell);

#endif
