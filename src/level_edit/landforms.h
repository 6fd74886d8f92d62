#ifndef LEVEL_EDIT_LANDFORMS_H
#define LEVEL_EDIT_LANDFORMS_H

/* These edit lakes, rivers and ridges, which symmetry leaves alone because the rules never read
 * them. Each selects what it made and commits, or returns false if the level may not have more. */

#include "level_edit/document.h"

bool edit_add_lake(Document *document, Point centre);

/* The radius is kept within its limits, and rounded to a tenth of a unit. */
void edit_size_lake(Document *document, int lake, double radius);

/* Rivers and ridges are both courses of points, and `kind` says which are meant. */
int course_count(const Level *level, ThingKind kind);
Course *course_of(const Level *level, ThingKind kind, int index);

bool edit_add_course(Document *document, ThingKind kind, Point first, Point next);
bool edit_extend_course(Document *document, ThingKind kind, int index, Point next);
void edit_reverse_river(Document *document, int river);

/* A course needs two points, so deleting one of its last two deletes the course. */
void edit_delete_course_point(Document *document, Thing point);

/* Deletes the selected lakes, rivers or ridges. */
void edit_delete_landforms(Document *document);

#endif
