#ifndef LEVEL_EDIT_EDGES_H
#define LEVEL_EDIT_EDGES_H

/* These edit edges. Each does the same to the symmetry's twins, and commits if it changed
 * anything. */

#include "level_edit/document.h"

/* Joins two vertices, or changes the kind of the edge between them. A river way flows from `a`.
 * Returns the edge, or NO_EDGE if they are one vertex or the level has all the edges that it
 * may. */
int edit_join(Document *document, int a, int b, EdgeKind kind);

/* Lays a road between each two selected vertices that have no other between them. Such roads
 * connect them all, and never cross each other. */
void edit_join_neighbours(Document *document);

/* Lays the shortest roads that connect a level that is in pieces. */
void edit_join_pieces(Document *document);

/* Compares `wanted` with the first selected edge, and makes the same changes to every selected
 * edge. The ends stay as they are. */
void edit_restyle_edges(Document *document, LevelEdge wanted);

void edit_reverse_edges(Document *document);
void edit_delete_edges(Document *document);

/* Gives each edge its ends' new indices, and drops one whose end is now NO_VERTEX. It does not
 * commit. */
void renumber_edge_ends(Level *level, const int *indices);

#endif
