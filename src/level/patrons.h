#ifndef LEVEL_PATRONS_H
#define LEVEL_PATRONS_H

/* The gods whom a tribe may follow, as one row each. A spell's own row says whose it is. */

#include "base/rows.h"

/* The standing advantages that a tribe may have. Each has a strength, which is a percentage. */
typedef enum {
    GIFT_FORKED_LIGHTNING, /* Foreign garrisons next to a place that it takes lose this share. */
    GIFT_WILD_KIN,         /* This share of a wild garrison joins it on being beaten. */
    GIFT_MENDING,          /* This share of those who fall defending its places live. */
    GIFT_HOME_SPEED,       /* It marches this much faster between its side's places. */
    GIFT_KILLING_COLD,     /* Armies marching on its places lose this share every COLD_TICKS. */
    GIFT_CRAFT,            /* Its upgrades cost this much less, and throw sparks. */
    GIFT_ANCESTORS,        /* It gains this much mana for a hundred who fall defending. */
    GIFT_COUNT,
} Gift;

enum {
    COLD_TICKS = 40,
    SPARKS_PERCENT = 25,    /* Enemy armies on the roads of an upgraded place lose this. */
    ANCESTORS_PERCENT = 50, /* Every patron gives GIFT_ANCESTORS at this strength. */
    PATRON_MANA = 3,        /* Every patron gives this at each harvest. */
};

typedef struct {
    Gift gift;
    int strength;
} PatronRule;

/* A row is an enumerator, a name for files, which may never change, and a PatronRule. */
/* clang-format off */
#define PATRON_ROWS(X)                                                                             \
    X(PATRON_PERUN, "perun", .gift = GIFT_FORKED_LIGHTNING, .strength = 13)                        \
    X(PATRON_VELES, "veles", .gift = GIFT_WILD_KIN, .strength = 30)                                \
    X(PATRON_MOKOSH, "mokosh", .gift = GIFT_MENDING, .strength = 35)                               \
    X(PATRON_STRIBOG, "stribog", .gift = GIFT_HOME_SPEED, .strength = 100)                         \
    X(PATRON_MARZANNA, "marzanna", .gift = GIFT_KILLING_COLD, .strength = 4)                       \
    X(PATRON_SVAROG, "svarog", .gift = GIFT_CRAFT, .strength = 20)
/* clang-format on */

typedef enum { PATRON_NONE, PATRON_ROWS(ROW_ENUMERATOR) PATRON_COUNT } Patron;

enum { FIRST_PATRON = PATRON_NONE + 1, GOD_COUNT = PATRON_COUNT - FIRST_PATRON };

/* The first is "none", which a level says by leaving the key out. */
extern const char *const PATRON_NAMES[];

/* The row of PATRON_NONE has a strength of 0. */
extern const PatronRule PATRON_RULES[PATRON_COUNT];

#endif
