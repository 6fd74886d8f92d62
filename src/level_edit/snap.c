#include "level_edit/snap.h"

#include <math.h>

#include "base/number.h"

Point snap_to(Point point, int steps_a_unit)
{
    double x = CLAMP(point.x, -MAX_COORDINATE, MAX_COORDINATE);
    double y = CLAMP(point.y, -MAX_COORDINATE, MAX_COORDINATE);
    return (Point){round(x * steps_a_unit) / steps_a_unit, round(y * steps_a_unit) / steps_a_unit};
}

Point snap_tidy(Point point)
{
    return snap_to(point, TIDY_STEPS_A_UNIT);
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
