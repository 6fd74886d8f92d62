#ifndef LEVEL_KEEPSAKES_H
#define LEVEL_KEEPSAKES_H

/* The things that a tribe may carry, as one row each. docs/extending.md says how to add one. */

#include <stdbool.h>

#include "level/buildings.h"
#include "level/patrons.h"

/* The ways in which a keepsake can bend the rules. Each has a strength, which is N here. A
 * drawback may be a strength below 0. */
typedef enum {
    CHARM_FEAST,     /* N warriors join a place that it upgrades. */
    CHARM_GUESTS,    /* N% of an enemy's beaten defenders join the place that it takes. */
    CHARM_EMBERS,    /* It gains N more mana at each harvest while it has under EMBER_MANA. */
    CHARM_TOLL,      /* It gains N honey for a hundred enemies who attack its places. */
    CHARM_FOLLOWERS, /* N warriors join each army that its supply routes send. */
    CHARM_DREAD,     /* On a road, up to N of its warriors each put an enemy to flight. */
    CHARM_ARROWS,    /* Each army that attacks one of its manned places first loses N. */
    CHARM_GNAWING,   /* The fullest enemy place next to its own loses N every GNAWING_TICKS. */
    CHARM_RAMPARTS,  /* Its defenders count for N% more for each level above the first. */
    CHARM_SURPLUS,   /* It gains N honey for each warrior that a full place cannot raise. */
    CHARM_SPITE,     /* Those who take one of its places lose N%. */
    CHARM_REVELS,    /* N warriors join each place that raises them when it casts. */
    CHARM_PACE,      /* It marches N% faster. */
    CHARM_TRADE,     /* At each harvest its shrines give N honey too, and its apiaries N mana. */
    CHARM_ECHO,      /* It gains N% of the mana that an enemy spends. */
    CHARM_SWARM,     /* A place of level N or less rises by one when it takes it. */
    CHARM_RALLY,     /* N warriors join each of its places next to one that it takes. */
    CHARM_THRIFT,    /* Its spells cost N% less. */
    CHARM_WAX,       /* It gains N% of the mana that it spends, as honey. */
    CHARM_BLESSING,  /* It gains N mana when it upgrades. */
    CHARM_THUNDER,   /* The fullest enemy place next to its own loses N when it casts. */
    CHARM_TROPHIES,  /* It gains N mana when it takes a place. */
    CHARM_PLUNDER,   /* It gains N honey for each level of a place that it takes. */
    CHARM_PRIDE,     /* Its attackers count for N% more for each place of PROUD_LEVEL or above. */
    CHARM_STONES,    /* Its army first kills a defender for every two warriors, up to N. */
    CHARM_MUSTER,    /* N warriors join each army of MUSTER_SIZE or more as it attacks. */
    CHARM_ALARM,     /* N warriors join each of its places next to one that it loses. */
    CHARM_BIRTHS,    /* Each place that raises warriors and has under FEW_WARRIORS gains N. */
    CHARM_FURY,      /* Its attackers count for N% more. */
    CHARM_WALLS,     /* Its defenders count for N% more. */
    CHARM_ROOM,      /* Its caps on garrisons are N% higher. */
    CHARM_HOARD,     /* It starts with N more honey. */
    CHARM_LUXURY,    /* Its upgrades cost N% more. */
    CHARM_COUNT,
} Charm;

enum {
    EMBER_MANA = 100,
    GNAWING_TICKS = 100,
    PROUD_LEVEL = 3,
    MUSTER_SIZE = 20,
    FEW_WARRIORS = 10,
    BIRTH_TICKS = 2 * GNAWING_TICKS,
    MOST_CUT = 75, /* No heap of keepsakes takes more than this percentage off anything. */
};

/* How seldom the Saga offers a keepsake. The rarer are the stronger. */
typedef enum { RARITY_COMMON, RARITY_UNCOMMON, RARITY_RARE, RARITY_COUNT } Rarity;

/* A tribe's strengths are the sums of those of all that it carries, and of its patron's. */
typedef struct {
    Rarity rarity;
    int charms[CHARM_COUNT];
    int gifts[GIFT_COUNT];
} KeepsakeRule;

/* A row is an enumerator, a name for files, and a KeepsakeRule. Records hold only the name, so
 * neither it nor its strengths may change once it is released. */
/* clang-format off */
#define KEEPSAKE_ROWS(X)                                                                           \
    X(KEEPSAKE_SPOON, "spoon", .rarity = RARITY_UNCOMMON, .charms[CHARM_FEAST] = 10)               \
    X(KEEPSAKE_CUP, "cup", .rarity = RARITY_COMMON, .charms[CHARM_GUESTS] = 25)                    \
    X(KEEPSAKE_COAL, "coal", .rarity = RARITY_COMMON, .charms[CHARM_EMBERS] = 1)                   \
    X(KEEPSAKE_TALLY_STICK, "tally_stick", .rarity = RARITY_COMMON, .charms[CHARM_TOLL] = 50)      \
    X(KEEPSAKE_DINNER_POT, "dinner_pot", .rarity = RARITY_RARE, .charms[CHARM_FOLLOWERS] = 1)      \
    X(KEEPSAKE_WOLF_HAT, "wolf_hat", .rarity = RARITY_COMMON, .charms[CHARM_DREAD] = 15)           \
    X(KEEPSAKE_ARROWS, "arrows", .rarity = RARITY_UNCOMMON, .charms[CHARM_ARROWS] = 6)             \
    X(KEEPSAKE_MOUSE, "mouse", .rarity = RARITY_COMMON, .charms[CHARM_GNAWING] = 5)                \
    X(KEEPSAKE_LOAF, "loaf", .rarity = RARITY_COMMON, .gifts[GIFT_WILD_KIN] = 33)                  \
    X(KEEPSAKE_SHIELD, "shield", .rarity = RARITY_COMMON, .charms[CHARM_RAMPARTS] = 10)            \
    X(KEEPSAKE_SALT, "salt", .rarity = RARITY_COMMON,                                              \
      .charms[CHARM_SURPLUS] = 2, .charms[CHARM_HOARD] = 30)                                       \
    X(KEEPSAKE_RAM, "ram", .rarity = RARITY_COMMON, .charms[CHARM_SPITE] = 50)                     \
    X(KEEPSAKE_GARLAND, "garland", .rarity = RARITY_RARE, .charms[CHARM_REVELS] = 4)               \
    X(KEEPSAKE_FISH, "fish", .rarity = RARITY_COMMON, .charms[CHARM_PACE] = 25)                    \
    X(KEEPSAKE_AMBER, "amber", .rarity = RARITY_RARE, .charms[CHARM_TRADE] = 1)                    \
    X(KEEPSAKE_MIRROR, "mirror", .rarity = RARITY_RARE, .charms[CHARM_ECHO] = 50)                  \
    X(KEEPSAKE_HIVE, "hive", .rarity = RARITY_RARE,                                                \
      .charms[CHARM_SWARM] = 1, .charms[CHARM_LUXURY] = 50)                                        \
    X(KEEPSAKE_BRAND, "brand", .rarity = RARITY_UNCOMMON, .charms[CHARM_RALLY] = 5)                \
    X(KEEPSAKE_GUSLI, "gusli", .rarity = RARITY_UNCOMMON, .charms[CHARM_THRIFT] = 25)              \
    X(KEEPSAKE_CANDLE, "candle", .rarity = RARITY_UNCOMMON, .charms[CHARM_WAX] = 25)               \
    X(KEEPSAKE_BELL, "bell", .rarity = RARITY_COMMON, .charms[CHARM_BLESSING] = 25)                \
    X(KEEPSAKE_THUNDERSTONE, "thunderstone", .rarity = RARITY_COMMON, .charms[CHARM_THUNDER] = 15) \
    X(KEEPSAKE_URN, "urn", .rarity = RARITY_COMMON, .gifts[GIFT_ANCESTORS] = 100)                  \
    X(KEEPSAKE_IDOL, "idol", .rarity = RARITY_UNCOMMON, .charms[CHARM_TROPHIES] = 15)              \
    X(KEEPSAKE_TONGS, "tongs", .rarity = RARITY_COMMON, .gifts[GIFT_CRAFT] = 20)                   \
    X(KEEPSAKE_KEY, "key", .rarity = RARITY_UNCOMMON, .charms[CHARM_PLUNDER] = 4)                  \
    X(KEEPSAKE_MEAD_HORN, "mead_horn", .rarity = RARITY_UNCOMMON, .charms[CHARM_PRIDE] = 20)       \
    X(KEEPSAKE_AXE, "axe", .rarity = RARITY_COMMON, .gifts[GIFT_FORKED_LIGHTNING] = 17)            \
    X(KEEPSAKE_SKATES, "skates", .rarity = RARITY_COMMON, .gifts[GIFT_HOME_SPEED] = 60)            \
    X(KEEPSAKE_SLING, "sling", .rarity = RARITY_UNCOMMON, .charms[CHARM_STONES] = 3)               \
    X(KEEPSAKE_DRUM, "drum", .rarity = RARITY_COMMON, .charms[CHARM_MUSTER] = 9)                   \
    X(KEEPSAKE_NEEDLE, "needle", .rarity = RARITY_COMMON, .gifts[GIFT_MENDING] = 35)               \
    X(KEEPSAKE_STRAW_DOLL, "straw_doll", .rarity = RARITY_COMMON, .gifts[GIFT_KILLING_COLD] = 4)   \
    X(KEEPSAKE_GOOSE, "goose", .rarity = RARITY_COMMON, .charms[CHARM_ALARM] = 8)                  \
    X(KEEPSAKE_CRADLE, "cradle", .rarity = RARITY_UNCOMMON, .charms[CHARM_BIRTHS] = 3)             \
    X(KEEPSAKE_FERN, "fern", .rarity = RARITY_RARE,                                                \
      .charms[CHARM_THRIFT] = 50, .charms[CHARM_ROOM] = -50)                                       \
    X(KEEPSAKE_TUSK, "tusk", .rarity = RARITY_UNCOMMON,                                            \
      .charms[CHARM_FURY] = 30, .charms[CHARM_WALLS] = -25)                                        \
    X(KEEPSAKE_MILLSTONE, "millstone", .rarity = RARITY_COMMON,                                    \
      .charms[CHARM_WALLS] = 75, .charms[CHARM_PACE] = -10)                                        \
    X(KEEPSAKE_CROWN, "crown", .rarity = RARITY_UNCOMMON,                                          \
      .charms[CHARM_HOARD] = 90, .charms[CHARM_LUXURY] = 30)
/* clang-format on */

typedef enum { KEEPSAKE_NONE, KEEPSAKE_ROWS(ROW_ENUMERATOR) KEEPSAKE_COUNT } Keepsake;

enum {
    FIRST_KEEPSAKE = KEEPSAKE_NONE + 1,
    FIRST_SAGA_KEEPSAKE = KEEPSAKE_GUSLI, /* A mission gives each one before it, and none after. */
    MOST_KEEPSAKES = 12,
};

/* The first is "none", which a level says by leaving the key out. */
extern const char *const KEEPSAKE_NAMES[];
extern const KeepsakeRule KEEPSAKE_RULES[KEEPSAKE_COUNT];

/* What a charm gives, or takes. One that gives both honey and mana answers honey. */
Yield charm_yield(Charm charm);

/* One that is here twice counts twice. */
typedef struct {
    int count;
    Keepsake items[MOST_KEEPSAKES];
} KeepsakeList;

int keepsake_list_count(const KeepsakeList *list, Keepsake keepsake);

/* A full list takes no more. */
void keepsake_list_add(KeepsakeList *list, Keepsake keepsake);

/* Takes out every one of them. */
void keepsake_list_remove(KeepsakeList *list, Keepsake keepsake);

/* Each returns the first that has it, and not as a drawback, or KEEPSAKE_NONE. */
Keepsake keepsake_list_find_charm(const KeepsakeList *list, Charm charm);
Keepsake keepsake_list_find_gift(const KeepsakeList *list, Gift gift);

#endif
