#ifndef SAGA_VOWS_H
#define SAGA_VOWS_H

/* The hardships that a player may swear to bear. A run's vow is a number from 0, for none, to
 * SAGA_VOWS, and each vow keeps all those before it. */

enum { SAGA_VOWS = 10 };

/* What vows change. Each is 0 in a run without any. */
typedef enum {
    HARDSHIP_FEWER_LIVES,
    HARDSHIP_FEWER_REWINDS,
    HARDSHIP_FEWER_OFFERED,
    HARDSHIP_ENEMY_WARRIORS, /* Every enemy starts with so many more. */
    HARDSHIP_ENEMY_HONEY,
    HARDSHIP_ENEMY_MANA,
    HARDSHIP_ENEMY_KEEPSAKES,
    HARDSHIP_ENEMY_PLACES,
    HARDSHIP_GREAT_FOE_WARRIORS,
    HARDSHIP_ENEMY_SKILL, /* Enemies play so many steps higher on the ladder. */
    HARDSHIP_COUNT,
} Hardship;

int vow_hardship(int vow, Hardship hardship);

/* The name of a vow from 1 up, and the hardship that it adds, in the player's language. */
const char *vow_title(int vow);
const char *vow_about(int vow);

#endif
