#ifndef VIEW_LABELS_H
#define VIEW_LABELS_H

/* Places and draws the badges of vertices and armies, so that none hides another. */

#include "sim/sim.h"
#include "view/highlights.h"

typedef enum { SIGHT_NONE, SIGHT_CREATURE, SIGHT_CART, SIGHT_EDGE } SightKind;

/* A sight is something on the map that can be pointed at, and is not a vertex. */
typedef struct {
    SightKind kind;
    int index; /* This numbers the creature, the escort's objective or the edge. */
} Sight;

typedef struct {
    Rect box;
    Sight sight;
} Sign;

typedef struct {
    LIST(Sign) signs;    /* These are the signs that tell of a sight. */
    Rect *of_vertex;     /* Each vertex's badge has a box, which is empty out of view. */
    LIST(uint8_t) taken; /* This coarse grid over the view says where labels are. */
    int columns, rows;
    float
        roominess; /* This is below 1 where vertices stand so close that badges must be smaller. */
    Rect clear;    /* The owner sets this to the part of the view that no panel covers. */
} Labels;

Labels labels_create(const Level *level);
void labels_free(Labels *labels);

/* Finds the places of the vertices' badges, and draws nothing. */
void labels_lay_out(Labels *labels, const Stage *stage, const Sim *sim,
                    const Highlights *highlights);

/* Call labels_lay_out first. `fraction` says how much of the next tick has passed. */
void labels_draw(Labels *labels, Stage *stage, const Sim *sim, const Highlights *highlights,
                 float fraction);

/* Finds room for a sign near a box, while labels_draw is at work. */
Rect labels_place(Labels *labels, Rect box, Sight sight);

/* Keeps the names and signs that follow off a box. */
void labels_keep_clear(Labels *labels, Rect box);

/* Shifts a box a little, to where it hides the least of the vertices' badges. */
Rect labels_dodge(const Labels *labels, const Level *level, Rect box);

#endif
