#ifndef LEVEL_EDIT_CLIPBOARD_H
#define LEVEL_EDIT_CLIPBOARD_H

/* These copy, paste and delete the selection. What is copied is itself a level, so it can pass as
 * text between levels and windows, and a whole level can be pasted into another. */

#include "level_edit/document.h"

/* Returns the selected vertices and the edges among them, for level_free, or NULL if there are
 * none. */
Level *edit_copy(const Document *document);

/* Adds a level's vertices and edges, with their twins, centred as near to a point as there is room.
 * They move by whole units, and so stay on the grid. Selects them and commits, or returns false if
 * they do not fit. */
bool edit_paste(Document *document, const Level *copied, Point near);

/* Deletes whatever is selected, and commits. */
void edit_delete(Document *document);

#endif
