#ifndef VIEW_LABEL_SPOTS_H
#define VIEW_LABEL_SPOTS_H

/* Finds a spot for each label that stands still on the map: off the roads, the buildings and the
 * other labels. A label keeps its spot until the zoom changes, so that none moves during a match.
 * Spots are chosen as labels come into view, and so a vast map costs no more than a small one. */

#include "sim/sim.h"
#include "view/stage.h"

typedef struct {
    vec2s anchor; /* The label belongs to this point of the map. */
    vec2s offset; /* Its middle is this many points from there. */
    vec2s size;
    float unit;   /* The stage had this when the spot was chosen. It is 0 until then. */
    bool crowded; /* Even the best spot hides a road or another label. */
} LabelSpot;

typedef struct {
    Rect box;
    float cost; /* This is for each square point of it that a label hides. */
} Hindrance;

typedef struct {
    LIST(LabelSpot) list; /* The owner adds as many as it has labels. */
    Rect clear;           /* Labels keep inside this part of the view, if it has a size. */
    Rect panel;           /* They also keep out from under this. */
    bool straight_roads;  /* The stage's land may lack some roads, so it is not asked for any. */

    LIST(Hindrance) hindrances; /* These two hold what is near the label that is being placed. */
    LIST(vec2s) road_points;
} LabelSpots;

/* A label would like to touch a box, on the side to which `way` points. */
typedef struct {
    Rect beside;
    vec2s way;
    float least_gap, most_gap; /* A gap below 0 tucks the label over the box's edge. */
    bool may_hide_roads;       /* It would rather do that than stray from its box. */
    float reluctance;          /* This is added to the cost of every such spot. */
} SpotWish;

void label_spots_free(LabelSpots *spots);

/* Gives a label the best spot that any of the wishes allows. Its anchor and size must be set. */
void label_spots_choose(LabelSpots *spots, const Stage *stage, const Sim *sim, LabelSpot *spot,
                        const SpotWish *wishes, int wish_count);

/* Returns where a chosen spot is on the screen now. */
Rect label_spot_box(const Stage *stage, const LabelSpot *spot);

/* Returns the box around a vertex's ring and building. */
Rect vertex_box(const Stage *stage, const Sim *sim, int vertex);

#endif
