#ifndef LEVEL_EDIT_WATERS_H
#define LEVEL_EDIT_WATERS_H

/* Edits of lakes and river courses, which symmetry leaves alone: the rules never read them. Each
 * selects what it made and commits, or returns false where the level may not have more. */

#include "level_edit/document.h"

bool edit_add_lake(Document *document, Point centre);

/* Within the limits, to a tenth of a unit. */
void edit_size_lake(Document *document, int lake, double radius);

bool edit_add_river(Document *document, Point spring, Point next);
bool edit_extend_river(Document *document, int river, Point next);
void edit_reverse_river(Document *document, int river);

/* A river goes with its last point but one. */
void edit_delete_river_point(Document *document, int river, int point);

/* The selected lakes or rivers. */
void edit_delete_waters(Document *document);

#endif
