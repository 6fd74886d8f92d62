#ifndef SAGA_TWIST_PLAN_H
#define SAGA_TWIST_PLAN_H

/* How each twist's map is made. Private to this folder. */

#include "mapgen/mapgen.h"
#include "saga/twists.h"

typedef struct {
    const char *title, *about; /* The second is also the battle's briefing. */
    MapRecipe recipe;          /* It has only what the twist decides. */

    /* Adds what the generator cannot, while each tribe holds only its home. It may be NULL. */
    void (*stage)(Level *level);

    /* These head starts make one twist about as hard as another: see head_start.h. */
    int own_start, enemy_start;
} TwistPlan;

extern const TwistPlan TWIST_PLANS[TWIST_COUNT];

#endif
