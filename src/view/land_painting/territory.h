#ifndef VIEW_LAND_PAINTING_TERRITORY_H
#define VIEW_LAND_PAINTING_TERRITORY_H

/* Says whose land each point of the map is. A vertex claims the ground round itself, in small loops
 * of roads and along its half of each road, with a pull that fades with distance, and a point is
 * the tribe's that pulls it harder than all others together. It follows from who holds what, so a
 * replay may jump anywhere. */

#include "land/land.h"
#include "sim/sim.h"

/* The land of one vertex. */
typedef struct {
    int first_claim, claim_count;
    MapArea area; /* Its pull is felt nowhere else. */
    int owner, former_owner;
    vec2s origin;     /* A new owner's border spreads from here. */
    float swept;      /* It has come this share of the way. */
    bool was_stormed; /* The origin is where its attackers have just come from. */
    bool has_fallen;  /* It was seen to change hands, so its border will sweep. */
    uint32_t changed; /* This was the territory's version when it last changed. */
} Holding;

typedef struct {
    const Level *level;
    Holding *holdings; /* Each vertex has one. */
    Polyline claims;
    uint32_t version; /* This is 0 until it has followed a sim. */
} Territory;

Territory territory_create(const Level *level, const Land *land);
void territory_free(Territory *territory);

void territory_observe(Territory *territory, const Event *event);

/* Takes the sim's owners. Where a vertex was not seen to fall, or without `sweeps`, its land
 * changes at once. */
void territory_follow(Territory *territory, const Sim *sim, bool sweeps);

/* Moves the borders on, and returns whether any was moving. */
bool territory_advance(Territory *territory, float seconds);

bool territory_has_changed(const Territory *territory, MapArea area, uint32_t since);

enum { SURVEY_SIDE = 33, SURVEY_POINTS = SURVEY_SIDE * SURVEY_SIDE };

/* A depth is the logarithm of a tribe's pull over all others', in steps of this many to 1. It is 0
 * on the tribe's border, and grows inwards about evenly. */
enum { DEPTH_UNIT = 256, GREATEST_DEPTH = 8 * DEPTH_UNIT };

/* A square of points, row after row. */
typedef struct {
    int16_t of_tribe[MAX_TRIBES][SURVEY_POINTS];
    bool is_near[MAX_TRIBES]; /* Otherwise all of the tribe's depths are the least. */
} Depths;

/* Sets the depths of a place that no tribe is near. */
void depths_clear(Depths *depths);

/* The corners of the square are those of the area. */
void territory_survey(const Territory *territory, MapArea area, Depths *depths);

#endif
