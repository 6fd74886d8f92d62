#ifndef LEVEL_EDIT_WATERS_H
#define LEVEL_EDIT_WATERS_H

/* These edit lakes and rivers, which symmetry leaves alone because the rules never read them. Each
 * selects what it made and commits, or returns false if the level may not have more. */

#include "level_edit/document.h"

bool edit_add_lake(Document *document, Point centre);

/* The radius is kept within its limits, and rounded to a tenth of a unit. */
void edit_size_lake(Document *document, int lake, double radius);

bool edit_add_river(Document *document, Point spring, Point next);
bool edit_extend_river(Document *document, int river, Point next);
void edit_reverse_river(Document *document, int river);

/* A river needs two points, so deleting one of its last two deletes the river. */
void edit_delete_river_point(Document *document, int river, int point);

/* Deletes the selected lakes or rivers. */
void edit_delete_waters(Document *document);

#endif
