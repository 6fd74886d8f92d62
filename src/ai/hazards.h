#ifndef AI_HAZARDS_H
#define AI_HAZARDS_H

/* These functions estimate what towers, rusalkas and the gods will take from an army yet to set
 * out. */

#include "sim/sim.h"

/* An army suffers this on one edge, or on several in a row. */
typedef struct {
    int32_t arrows; /* So many warriors are shot. */
    int toll;       /* This percentage is lost. */
} Hazard;

/* A tower shoots so many volleys at an army that walks an edge. */
typedef struct {
    int tower, edge;
    int32_t volleys;
} Exposure;

typedef struct {
    LIST(Exposure) exposures;
    Hazard *of_edge;
    bool any; /* Something in the level can kill on the roads. */
} Hazards;

Hazards hazards_create(const Level *level);
void hazards_free(Hazards *hazards);

/* Works out each edge's hazard to a tribe as things stand. */
void hazards_survey(Hazards *hazards, const Sim *sim, int tribe);

Hazard hazard_then(Hazard first, Hazard second);

/* The first returns how many of those who set out arrive, and the second how many must set out for
 * so many to arrive. */
int64_t hazard_survivors(Hazard hazard, int64_t sent);
int64_t hazard_to_send(Hazard hazard, int64_t arriving);

#endif
