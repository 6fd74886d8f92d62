#include "level_edit/snap.h"

#include <math.h>

#include "base/number.h"

static double rounded(double value, int steps_a_unit)
{
    return round(CLAMP(value, -MAX_COORDINATE, MAX_COORDINATE) * steps_a_unit) / steps_a_unit;
}

Point snap_tidy(Point point)
{
    return (Point){rounded(point.x, TIDY_STEPS_A_UNIT), rounded(point.y, TIDY_STEPS_A_UNIT)};
}

Point snap_to_grid(Point point)
{
    return (Point){rounded(point.x, 1), rounded(point.y, 1)};
}

Point snap_to_tenths(Point point)
{
    return (Point){rounded(point.x, 10), rounded(point.y, 10)};
}

int snap_vertex_near(const Level *level, Point point, double reach)
{
    int nearest = NO_VERTEX;
    for (int v = 0; v < level->vertices.count; v++) {
        Point at = level->vertices.items[v].at;
        if (fabs(at.x - point.x) < reach && point_distance(at, point) < reach) {
            reach = point_distance(at, point);
            nearest = v;
        }
    }
    return nearest;
}
