#ifndef SAGA_RIVER_H
#define SAGA_RIVER_H

/* The branching river down which a run goes. Its seed alone decides it. */

#include "level/level.h"
#include "saga/meetings.h"
#include "saga/twists.h"

/* The rows go from the springs to the sea, and each reach ends with a great foe. */
enum { SAGA_REACHES = 3, SAGA_ROWS = 11, SAGA_LANES = 3 };

typedef enum { STOP_BATTLE, STOP_MEETING, STOP_GREAT_FOE } StopKind;

/* A stronger enemy gives rarer keepsakes and a higher score. */
typedef enum { THREAT_SLIGHT, THREAT_EVEN, THREAT_GRAVE, THREAT_COUNT } Threat;

extern const char *const THREAT_NAMES[];

/* What a win gives besides the choice of a keepsake. The last three add to the run's stores. */
typedef enum {
    PRIZE_NONE,
    PRIZE_LIFE,
    PRIZE_REWIND,
    PRIZE_WARRIORS,
    PRIZE_HONEY,
    PRIZE_MANA,
    PRIZE_COUNT,
} Prize;

/* How many of its thing each prize gives. */
extern const int PRIZE_AMOUNTS[PRIZE_COUNT];

typedef struct {
    const char *id, *people; /* Show the second through tr_story. */
    Character chief;
    Temperament temperament;
    Banner banner;
    Patron patron;
    KeepsakeList keepsakes; /* Only saga_enemy gives all of these, */
    Control skill;          /* and this, as vows change them. */
} SagaEnemy;

/* The great foes come after the common enemies, in the order of their reaches. */
enum { COMMON_ENEMIES = 8, ENEMY_COUNT = COMMON_ENEMIES + SAGA_REACHES };
extern const SagaEnemy SAGA_ENEMIES[ENEMY_COUNT];

typedef struct {
    StopKind kind;
    int row, lane;
    unsigned ways; /* It has a bit for each lane of the next row. No two ways cross. */
    Region region;
    Season season;
    Meeting meeting; /* Only a meeting has this. None comes twice on one river. */

    /* Only battles and great foes have the rest. */
    const char *title; /* Show it through tr_story. */
    SagaEnemy enemy;
    Threat threat;
    Twist twist;
    Prize prize;
} SagaStop;

typedef struct {
    int count;
    SagaStop stops[SAGA_LANES];
} SagaRow;

typedef struct {
    SagaRow rows[SAGA_ROWS];
} SagaRiver;

void saga_river_draw(SagaRiver *river, int64_t seed);

/* Reaches are numbered from 0 at the springs. */
int saga_reach_of(int row);

#endif
