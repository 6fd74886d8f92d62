#ifndef VIEW_LABELS_H
#define VIEW_LABELS_H

/* The labels of a map are its vertices' markers and names, and its signs. */

#include "view/buildings.h"
#include "view/highlights.h"
#include "view/label_spots.h"
#include "view/viewport.h"

typedef enum { SIGHT_NONE, SIGHT_CREATURE, SIGHT_CART, SIGHT_EDGE } SightKind;

/* A sight is something on the map that can be pointed at, and is not a vertex. */
typedef struct {
    SightKind kind;
    int index; /* This numbers the creature, the escort's objective or the edge. */
} Sight;

typedef struct {
    Rect box;
    Sight sight; /* Its kind is SIGHT_NONE for a pin. */
    uint64_t key;
} Sign;

typedef struct {
    Rect *of_vertex;  /* Each vertex's marker has a box, which is empty out of view. */
    Rect *of_name;    /* A name's box is also empty where there is no room for it. */
    LIST(Sign) signs; /* These were drawn last. */
    Rect panel;       /* The owner may set this to a panel that lies over the opening view. */

    LabelSpots spots;         /* The markers' come first, then the names', then the signs'. */
    LIST(uint64_t) sign_keys; /* There is one for each sign's spot. */
    uint64_t chosen_view; /* This is a hash of the opening view that the spots were chosen in. */
    float chosen_unit;
    Rect clear;      /* No bar covers this part of the view. */
    float roominess; /* This is below 1 where vertices stand so close that markers must shrink. */
} Labels;

/* A moment of the match, as the labels show it. */
typedef struct {
    const Sim *sim;
    float fraction; /* This much of the next tick has passed. */
    const Highlights *highlights;
    const int32_t *fallen; /* Each garrison is shown less by this many. It may be NULL. */
    const Ages *ages;      /* Each vertex has its own. It may be NULL. */
} LabelledMoment;

Labels labels_create(const Level *level);
void labels_free(Labels *labels);

/* Finds the places of the vertices' markers, and draws nothing. */
void labels_lay_out(Labels *labels, const Stage *stage, const Viewport *viewport, const Sim *sim);

/* Call labels_lay_out before these. The first draws the names as well. */
void labels_draw_signs(Labels *labels, Stage *stage, const LabelledMoment *moment);
void labels_draw_markers(const Labels *labels, Stage *stage, const LabelledMoment *moment);

/* Returns the scale of the markers, which is 1 or less. */
float labels_size(const Labels *labels, const Stage *stage);

/* Finds room for a sign while labels_draw_signs is at work. It keeps that room for as long as each
 * frame asks with the same key. */
Rect labels_place_sign(Labels *labels, const Stage *stage, const Sim *sim, Sign sign, vec2s anchor,
                       SpotWish wish);

/* Shifts a box a little, to where it hides the least of the vertices' markers. */
Rect labels_dodge(const Labels *labels, const Level *level, Rect box);

#endif
