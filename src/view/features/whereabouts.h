#ifndef VIEW_FEATURES_WHEREABOUTS_H
#define VIEW_FEATURES_WHEREABOUTS_H

/* Works out where creatures and carts stand. It follows from the sim alone, so a replay may jump
 * anywhere. `fraction` of a tick has passed. */

#include "sim/features.h"
#include "sim/objectives.h"
#include "view/stage.h"

typedef struct {
    RoadSpot spot;  /* A flying dragon's height is its lift. */
    float presence; /* This runs from 0, when it is not to be seen, to 1. */
    bool moving;
} Placement;

Placement creature_placement(const Stage *stage, const Sim *sim, int creature, float fraction);

bool is_escort(const Level *level, int objective);

typedef struct {
    Placement placement;
    int edge;
    float distance; /* The cart has come this far along the edge. */
} CartPlacement;

CartPlacement cart_placement(const Stage *stage, const Sim *sim, int objective, float fraction);

/* Returns a ford's crossing, or the middle of any other edge. */
RoadSpot edge_heart(const Stage *stage, int edge);

/* Returns whether any of an edge may be in view. */
bool edge_shows(const Stage *stage, int edge);

/* Returns one frame of a sheet, with its shadow. */
static inline Pose stage_pose(const Stage *stage, const char *sheet, int frame, Colour colour)
{
    return (Pose){
        .sheet = stage_sheet(stage, sheet), .frame = frame, .colour = colour, .shadowed = true};
}

static inline float ticks_since(const Sim *sim, int32_t tick, float fraction)
{
    return (float)(sim->tick - tick) + fraction;
}

/* It is rounded up, as a countdown is. */
static inline int seconds_until(const Sim *sim, int32_t tick)
{
    return (tick - sim->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Returns how much of the time from one tick to a later one has gone, from 0 to 1. */
static inline float share_between(const Sim *sim, int32_t start, int32_t end, float fraction)
{
    return glm_clamp_zo(ticks_since(sim, start, fraction) / (float)MAX(end - start, 1));
}

/* Returns the box around a dragon's cave and the perch where it rests. */
Rect dragon_home_box(const Stage *stage, int creature);

#endif
