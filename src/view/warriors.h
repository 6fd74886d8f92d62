#ifndef VIEW_WARRIORS_H
#define VIEW_WARRIORS_H

/* Warriors on the roads: columns on the march, and the melee where they meet. */

#include "sim/sim.h"
#include "view/stage.h"

/* `ticks_walked` on the present edge includes the part of a tick that has passed. */
vec2s army_head(const Stage *stage, const Army *army, float ticks_walked);

/* Draws its shadows and adds its bodies. */
void army_add_column(Stage *stage, const Sim *sim, const Army *army, float ticks_walked);

typedef struct {
    RoadSpot spot;     /* Headed the way that the first side faces. */
    Colour colours[2]; /* 0 for a side with no one to show. */
    int32_t losses;
    uint64_t seed;
} Melee;

#define MELEE_SECONDS 1.7F

/* Two ranks trade blows, fall and fade. */
void melee_add_bodies(Stage *stage, const Melee *melee, float age);

#endif
