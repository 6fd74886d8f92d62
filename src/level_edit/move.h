#ifndef LEVEL_EDIT_MOVE_H
#define LEVEL_EDIT_MOVE_H

/* A move drags the selected vertices with their twins, or a lake, or a point of a river. */

#include "level_edit/document.h"

typedef struct {
    int vertex;
    Point leader; /* The selected vertex that this one follows began here. */
    int image;    /* This vertex is this image of that one. */
    bool on_axis; /* It is its own twin, and must stay so. */
} MovingVertex;

typedef struct {
    Thing held;
    Point start; /* The held thing began here. */
    LIST(MovingVertex) movers;
} Move;

/* If the held thing is a vertex, it must be selected. */
Move move_begin(const Document *document, Thing held);

/* Puts the held thing at a point, and commits if anything moved. Returns false if the thing has
 * stopped short, because it must stay on an axis of the symmetry. */
bool move_to(const Move *move, Document *document, Point to);

void move_free(Move *move);

#endif
