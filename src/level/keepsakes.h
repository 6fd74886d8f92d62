#ifndef LEVEL_KEEPSAKES_H
#define LEVEL_KEEPSAKES_H

/* The things that a tribe may carry, as one row each. docs/extending.md says how to add one. */

#include "level/patrons.h"

/* The ways in which a keepsake can bend the rules. Each has a strength, which is N here. */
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
    CHARM_COUNT,
} Charm;

enum { EMBER_MANA = 100, GNAWING_TICKS = 100 };

/* A tribe's strengths are the sums of those of all that it carries, and of its patron's. */
typedef struct {
    int charms[CHARM_COUNT];
    int gifts[GIFT_COUNT];
} KeepsakeRule;

/* A row is an enumerator, a name for files, and a KeepsakeRule. Records hold only the name, so
 * neither it nor its rule may change once it is released. */
/* clang-format off */
#define KEEPSAKE_ROWS(X)                                                                           \
    X(KEEPSAKE_SPOON, "spoon", .charms[CHARM_FEAST] = 10)                                          \
    X(KEEPSAKE_CUP, "cup", .charms[CHARM_GUESTS] = 25)                                             \
    X(KEEPSAKE_COAL, "coal", .charms[CHARM_EMBERS] = 1)                                            \
    X(KEEPSAKE_TALLY_STICK, "tally_stick", .charms[CHARM_TOLL] = 50)                               \
    X(KEEPSAKE_DINNER_POT, "dinner_pot", .charms[CHARM_FOLLOWERS] = 1)                             \
    X(KEEPSAKE_WOLF_HAT, "wolf_hat", .charms[CHARM_DREAD] = 15)                                    \
    X(KEEPSAKE_ARROWS, "arrows", .charms[CHARM_ARROWS] = 6)                                        \
    X(KEEPSAKE_MOUSE, "mouse", .charms[CHARM_GNAWING] = 5)                                         \
    X(KEEPSAKE_LOAF, "loaf", .gifts[GIFT_WILD_KIN] = 33)                                           \
    X(KEEPSAKE_SHIELD, "shield", .charms[CHARM_RAMPARTS] = 10)                                     \
    X(KEEPSAKE_SALT, "salt", .charms[CHARM_SURPLUS] = 1)                                           \
    X(KEEPSAKE_RAM, "ram", .charms[CHARM_SPITE] = 50)                                              \
    X(KEEPSAKE_GARLAND, "garland", .charms[CHARM_REVELS] = 4)                                      \
    X(KEEPSAKE_FISH, "fish", .charms[CHARM_PACE] = 25)                                             \
    X(KEEPSAKE_AMBER, "amber", .charms[CHARM_TRADE] = 1)                                           \
    X(KEEPSAKE_MIRROR, "mirror", .charms[CHARM_ECHO] = 50)                                         \
    X(KEEPSAKE_HIVE, "hive", .charms[CHARM_SWARM] = 1)                                             \
    X(KEEPSAKE_BRAND, "brand", .charms[CHARM_RALLY] = 5)
/* clang-format on */

typedef enum { KEEPSAKE_NONE, KEEPSAKE_ROWS(ROW_ENUMERATOR) KEEPSAKE_COUNT } Keepsake;

enum { FIRST_KEEPSAKE = KEEPSAKE_NONE + 1, MOST_KEEPSAKES = 12 };

/* The first is "none", which a level says by leaving the key out. */
extern const char *const KEEPSAKE_NAMES[];
extern const KeepsakeRule KEEPSAKE_RULES[KEEPSAKE_COUNT];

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

/* Returns the first that has a charm, or KEEPSAKE_NONE. */
Keepsake keepsake_list_find_charm(const KeepsakeList *list, Charm charm);

#endif
