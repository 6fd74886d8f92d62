#ifndef VIEW_BUILDINGS_H
#define VIEW_BUILDINGS_H

/* Draws a vertex as it stands on the map: its ring, its building, its flag and its signs of
 * life. */

#include "sim/sim.h"
#include "view/stage.h"

/* These are the seconds since each thing last happened to a vertex. */
typedef struct {
    float captured, upgraded, shaken;
} Ages;

#define BUILDING_SECONDS 1.1F

/* Draws the building's shadow, and the ring over that. */
void building_draw_ground(Stage *stage, const Sim *sim, int vertex, Ages ages);

void building_add_bodies(Stage *stage, const Sim *sim, int vertex, Ages ages);

/* Draws smoke, bees and firelight, over the bodies. */
void building_draw_life(Stage *stage, const Sim *sim, int vertex, Ages ages);

#endif
