#ifndef LEVEL_EDIT_SCRIPT_H
#define LEVEL_EDIT_SCRIPT_H

/* These edit creatures, objectives, triggers and lessons, all through the table of their fields. */

#include "level_edit/document.h"

/* Returns NULL if there is no clause there. */
Clause *clause_at(const Level *level, ClauseAt at);

bool field_takes_vertices(const Field *field);

/* Adds a clause with its usual values and commits. Returns its index, or -1 if the section is
 * full. */
int edit_add_clause(Document *document, Section section, ClauseKind kind);

void edit_delete_clause(Document *document, ClauseAt at);

/* The clause must not be the last of its section. */
void edit_swap_clause_with_next(Document *document, ClauseAt at);

/* Gives a vertex to a field. A set gains or loses it. A path goes on to it by the fewest edges, or
 * loses it if it is the last. Returns false, changing nothing, if it has no way or no room. */
bool edit_pick_vertex(Document *document, Clause *clause, const Field *field, int vertex);

/* These do not commit. `indices` has each vertex's new index, or NO_VERTEX. */
void renumber_script_vertices(Level *level, const int *indices);
void renumber_script_tribes(Level *level, int deleted);
void clear_script(Level *level);

#endif
