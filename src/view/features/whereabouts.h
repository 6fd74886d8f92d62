#ifndef VIEW_FEATURES_WHEREABOUTS_H
#define VIEW_FEATURES_WHEREABOUTS_H

/* Works out where creatures and carts stand. It follows from the sim alone, so a replay may jump
 * anywhere. `fraction` of a tick has passed. */

#include "sim/features.h"
#include "sim/objectives.h"
#include "view/stage.h"
#include "view/tick_time.h"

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

/* Returns the box around a dragon's cave and the perch where it rests. */
Rect dragon_home_box(const Stage *stage, int creature);

#endif
