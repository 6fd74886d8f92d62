#ifndef LEVEL_EDIT_VERTICES_H
#define LEVEL_EDIT_VERTICES_H

/* Edits of vertices. Each does the same to the twins, and commits if it changed anything. */

#include "level_edit/document.h"

/* Whether a new vertex could stand here: there is room for it, and the level is not full. */
bool edit_can_place(const Document *document, Point at);

/* Who would own a new vertex: one that raises warriors goes to the first tribe that has nothing. */
int edit_next_owner(const Level *level, VertexKind kind);

/* Places a vertex and selects it. Returns NO_VERTEX where it cannot. */
int edit_place(Document *document, VertexKind kind, Point at);

enum { MIXED = -2 };

typedef struct {
    int kind, level, garrison, owner;
} VertexStyle;

/* What the selected vertices have in common. Where they differ it is MIXED. */
VertexStyle selected_style(const Document *document);

/* Gives them all each part of a style that is not MIXED, and is not theirs already. */
void edit_restyle_vertices(Document *document, VertexStyle wanted);

/* With their edges. A clause that named one is left without. */
void edit_delete_vertices(Document *document);

void edit_select_all(Document *document);

/* An id that no vertex has, such as its kind and a number, for the caller to free. */
char *fresh_vertex_id(const Level *level, VertexKind kind);

#endif
