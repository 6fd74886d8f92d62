#ifndef LEVEL_EDIT_MOVE_H
#define LEVEL_EDIT_MOVE_H

/* A drag of the selected vertices with their twins, or of a lake, or of a point of a river. */

#include "level_edit/document.h"

typedef struct {
    int vertex;
    Point leader; /* Where the selected vertex that it follows began. */
    int image;    /* Which of that one's images it is. */
    bool on_axis; /* It is its own twin, and must stay so. */
} Mover;

typedef struct {
    Thing held;
    Point start; /* Where the held thing began. */
    LIST(Mover) movers;
} Move;

/* A held vertex must be selected. */
Move move_begin(const Document *document, Thing held);

/* Puts the held thing at a point, and commits if anything moved. Returns false if the thing has
 * stopped short, because it must stay on an axis of the symmetry. */
bool move_to(const Move *move, Document *document, Point to);

void move_free(Move *move);

#endif
