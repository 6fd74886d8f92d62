#ifndef MAPGEN_PLANE_H
#define MAPGEN_PLANE_H

/* This geometry uses only + - * / and sqrt, which give the same bits everywhere. */

#include "level/level.h"

#define PLANE_PI 3.14159265358979323846

/* Returns the unit vector at an angle, given in whole turns from the x axis. */
Point plane_direction(double turns);

/* Turns a point about the origin by a unit vector's angle. */
Point plane_turned(Point point, Point direction);

/* Returns the cosine of the angle that a and b make at a corner. */
double plane_cosine(Point corner, Point a, Point b);

/* Measures from a point to the segment between a and b, which must differ. */
double plane_segment_distance(Point point, Point a, Point b);

/* Whether the segment from a to b crosses the one from c to d. */
bool plane_segments_cross(Point a, Point b, Point c, Point d);

#endif
