#ifndef VIEW_EFFECTS_LASTING_ART_H
#define VIEW_EFFECTS_LASTING_ART_H

/* How each lasting spell is drawn. Private to this folder. */

#include "view/effects/effect_art.h"
#include "view/effects/lasting.h"

/* One casting at one moment. */
typedef struct {
    Stage *stage;
    const Sim *sim;
    const Casting *casting;
    float fraction;
    float gathered; /* It runs from 0, when the spell is cast, to 1, when it lands. */
    float presence; /* It rises to 1 just after the spell lands, and falls just before it ends. */
} Working;

/* Each function is NULL where it draws nothing in a pass. */
struct LastingStyle {
    void (*draw[PASS_COUNT])(const Working *working);
    void (*draw_at_each_place[PASS_COUNT])(const Working *working,
                                           int vertex); /* Those in reach. */
};

/* A column as it is seen, for what is drawn about it. */
typedef struct {
    Stage *stage;
    const Sim *sim;
    const Army *army;
    float head; /* This is the share of its road that it has walked. */
} SeenArmy;

/* Returns where the column is, so many map units behind its head and to the right of its middle. */
vec2s point_in_column(const SeenArmy *seen, float behind, float aside);

/* Returns about how long the column is, in map units. */
float column_length(const SeenArmy *seen);

void draw_courage(const SeenArmy *seen, EffectPass pass);
void draw_icebound(const SeenArmy *seen, EffectPass pass, float presence);

/* Draws a circle of beads on the ground. */
void draw_bead_ring(Stage *stage, vec2s centre, float radius, float bead, Colour colour);

/* Returns the point that is this share of the way along the road between two places. */
vec2s point_on_road(const Stage *stage, int from, int to, float share, float aside);

#endif
