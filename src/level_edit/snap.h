#ifndef LEVEL_EDIT_SNAP_H
#define LEVEL_EDIT_SNAP_H

/* Where things land when they are put down. */

#include "level/level.h"

enum { TIDY_STEPS_A_UNIT = 1000 };

/* The nearest point within a level's limits that takes few digits to write. */
Point snap_tidy(Point point);

/* The nearest point with whole coordinates, and with one decimal. */
Point snap_to_grid(Point point);
Point snap_to_tenths(Point point);

/* The nearest vertex closer than `reach`, or NO_VERTEX. */
int snap_vertex_near(const Level *level, Point point, double reach);

#endif
