#ifndef VIEW_COLUMNS_H
#define VIEW_COLUMNS_H

/* Draws armies on the march. To the rules an army is a point. Here it is the head of a column of
 * warriors, which leaves one gate as the army sets out and reaches the next as it arrives. */

#include "sim/sim.h"
#include "view/stage.h"

/* When an army has gone, the rest of its column walks on to where it ended, so that no one
 * vanishes from the middle of a road. */
typedef struct {
    Army army; /* This is the army as it was last seen. */
    int gate_ticks;
    float ended; /* Its head had got to this share of the march. */
    float haste;
} ColumnTail;

/* All zeros is a road with no one on it. */
typedef struct {
    LIST(Army) last_seen;
    LIST(int) gate_ticks; /* Each army that was last seen had these from assault_ticks. */
    int32_t last_tick;
    LIST(ColumnTail) tails;
} Columns;

/* Call it after every tick. */
void columns_observe(Columns *columns, const Sim *sim);
void columns_free(Columns *columns);

/* `fraction` says how much of the next tick has passed. */
void columns_add_bodies(const Columns *columns, Stage *stage, const Sim *sim, float fraction);

Pose boat_pose(const Stage *stage, vec2s heading, Colour colour);

/* Marks the road between each attacker and its goal with darts, which lie under the figures. */
void columns_draw_threats(Stage *stage, const Sim *sim, float fraction);

/* Returns the length of an edge from gate to gate, in map units. */
float march_length(const Stage *stage, const Sim *sim, int edge, int from);

/* Returns the spot that is this share of the march along an edge, from gate to gate. */
RoadSpot march_spot(const Stage *stage, const Sim *sim, int edge, int from, float share);

#endif
