#ifndef LEVEL_EDIT_SNAP_H
#define LEVEL_EDIT_SNAP_H

/* Snapping decides where things land when they are put down. */

#include "level/level.h"

enum { TIDY_STEPS_A_UNIT = 1000 };

/* Returns the nearest point of a grid, within a level's limits. */
Point snap_to(Point point, int steps_a_unit);

/* Snaps to the finest grid, so that the point takes few digits to write. */
Point snap_tidy(Point point);

/* Returns the nearest vertex that is closer than `reach`, or NO_VERTEX. */
int snap_vertex_near(const Level *level, Point point, double reach);

#endif
