#ifndef SAGA_TWISTS_H
#define SAGA_TWISTS_H

/* What makes one of the Saga's battles unlike a plain duel. */

typedef enum {
    TWIST_OPEN_FIELD,
    TWIST_HOLY_PLACES,
    TWIST_WAVES,
    TWIST_FLOODS,
    TWIST_LESHY,
    TWIST_RUSALKA,
    TWIST_STRONGHOLDS,
    TWIST_KINSMEN,    /* Two allied tribes face the player. */
    TWIST_THREE_WAYS, /* A third tribe fights both. */
    TWIST_ALLY,       /* It is two against two. */
    TWIST_TITHE,      /* The player must gather honey. */
    TWIST_CART,       /* The player must escort a cart. */
    TWIST_SEAT,       /* The player must take the chief's own home. */

    /* Each of these belongs to one great foe. */
    TWIST_DRAGON,
    TWIST_MICE,
    TWIST_LONGSHIPS,
    TWIST_COUNT,
} Twist;

enum { COMMON_TWISTS = TWIST_DRAGON };

extern const char *const TWIST_NAMES[];

/* A few words, and a sentence or two, in the player's language. */
const char *twist_title(Twist twist);
const char *twist_about(Twist twist);

#endif
