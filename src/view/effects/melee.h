#ifndef VIEW_EFFECTS_MELEE_H
#define VIEW_EFFECTS_MELEE_H

/* The fight where an army meets another. */

#include "view/stage.h"

typedef struct {
    RoadSpot spot; /* Headed the way that the first side faces. */
    Colour colours[2];
    int32_t losses;
    uint64_t seed;
} Melee;

typedef struct {
    RoadSpot spot; /* He faces its heading. */
    float aside;
    Colour colour;
    float falls_at; /* He fights for this many seconds. */
    int first_step;
    float opacity;
} Fighter;

void fighter_add_body(Stage *stage, Fighter fighter, float age);

#define MELEE_SECONDS 1.7F

/* Two ranks trade blows, fall and fade. */
void melee_add_bodies(Stage *stage, const Melee *melee, float age);

#endif
