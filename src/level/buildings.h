#ifndef LEVEL_BUILDINGS_H
#define LEVEL_BUILDINGS_H

/* The rules of every kind of vertex, as one row each. docs/extending.md says how to add one. */

#include "base/rows.h"

/* What an owned building gives at each harvest, one for each of its levels. Warriors stay in the
 * building, up to its cap, and the rest go to the tribe. */
typedef enum { YIELD_WARRIORS, YIELD_MANA, YIELD_HONEY, YIELD_NOTHING, YIELD_COUNT } Yield;

/* What a building does in a fight, and so what its strength measures. */
typedef enum {
    POWER_NONE,
    POWER_WALLS,   /* Its defenders count for this percentage of their number. */
    POWER_ARCHERS, /* It is a tower, and each of its volleys kills this many. */
    POWER_ARMS,    /* Its tribe's attackers count for this many percent more. */
} BuildingPower;

typedef struct {
    Yield yield;
    BuildingPower power;
    int strength, strength_per_level;
} BuildingRule;

/* A row is an enumerator, a name for files, which may never change, and a BuildingRule. */
/* clang-format off */
#define BUILDING_ROWS(X)                                                                           \
    X(KIND_VILLAGE, "village", .yield = YIELD_WARRIORS)                                            \
    X(KIND_SHRINE, "shrine", .yield = YIELD_MANA)                                                  \
    X(KIND_APIARY, "apiary", .yield = YIELD_HONEY)                                                 \
    X(KIND_GORD, "gord", .yield = YIELD_NOTHING,                                                   \
      .power = POWER_WALLS, .strength = 125, .strength_per_level = 25)                             \
    X(KIND_WATCHTOWER, "watchtower", .yield = YIELD_NOTHING,                                       \
      .power = POWER_ARCHERS, .strength_per_level = 1)                                             \
    X(KIND_FORGE, "forge", .yield = YIELD_NOTHING,                                                 \
      .power = POWER_ARMS, .strength = 10, .strength_per_level = 10)
/* clang-format on */

typedef enum { BUILDING_ROWS(ROW_ENUMERATOR) KIND_COUNT } VertexKind;

/* What level files and their schema call Rules.garrison_cap. */
#define GARRISON_CAP_KEY "village_cap"
#define GARRISON_CAP_ABOUT "What a village grows to, for each level."

extern const char *const KIND_NAMES[];
extern const BuildingRule BUILDING_RULES[KIND_COUNT];

static inline int building_strength(VertexKind kind, int level)
{
    return BUILDING_RULES[kind].strength + BUILDING_RULES[kind].strength_per_level * level;
}

/* The first row with a yield, or with a power. Every yield and power has one. */
VertexKind building_with_yield(Yield yield);
VertexKind building_with_power(BuildingPower power);

#endif
