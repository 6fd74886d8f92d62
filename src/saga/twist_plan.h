#ifndef SAGA_TWIST_PLAN_H
#define SAGA_TWIST_PLAN_H

/* How each twist's map is made. Private to this folder. */

#include "mapgen/mapgen.h"
#include "saga/twists.h"

/* The player's tribe is the first, and the chief's is the second. */
enum { PLAYER_TRIBE, CHIEF_TRIBE };

typedef struct {
    const char *title, *about; /* The second is also the battle's briefing. */
    MapRecipe recipe;          /* It has only what the twist decides. */
} TwistPlan;

extern const TwistPlan TWIST_PLANS[TWIST_COUNT];

#endif
