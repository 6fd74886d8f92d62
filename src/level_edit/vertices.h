#ifndef LEVEL_EDIT_VERTICES_H
#define LEVEL_EDIT_VERTICES_H

/* These edit vertices. Each does the same to the symmetry's twins, and commits if it changed
 * anything. */

#include "level_edit/document.h"

/* Returns whether a new vertex could stand here: there is room for it, and the level is not
 * full. */
bool edit_can_place(const Document *document, Point at);

/* Returns the owner for a new vertex. One that raises warriors goes to the first tribe that has
 * nothing. */
int edit_next_owner(const Level *level, VertexKind kind);

/* Places a vertex and selects it. Returns NO_VERTEX where it cannot. */
int edit_place(Document *document, VertexKind kind, Point at);

enum { MIXED = -2 };

typedef struct {
    int kind, level, garrison, owner, height;
} VertexStyle;

/* Returns what the selected vertices have in common. A value in which they differ is MIXED. */
VertexStyle selected_vertex_style(const Document *document);

/* Gives every selected vertex each value of `wanted` that is not MIXED. A look that does not suit
 * the new kind is dropped. */
void edit_restyle_vertices(Document *document, VertexStyle wanted);

/* Deletes the selected vertices with their edges, and takes them out of every clause. */
void edit_delete_vertices(Document *document);

void edit_select_all(Document *document);

/* Returns an id that no vertex has, made of the kind and a number, for the caller to free. */
char *fresh_vertex_id(const Level *level, VertexKind kind);

#endif
