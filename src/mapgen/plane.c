#include "mapgen/plane.h"

#include <math.h>

#include "base/number.h"

Point plane_turned(Point point, Point direction)
{
    return (Point){point.x * direction.x - point.y * direction.y,
                   point.x * direction.y + point.y * direction.x};
}

/* Sums the series of e^(i angle), as the C libraries' sines differ in their last bits. */
Point plane_direction(double turns)
{
    enum { TERMS = 24 };
    double angle = 2 * PLANE_PI * (turns - round(turns));
    Point sum = {1, 0};
    Point term = sum;
    for (int n = 1; n < TERMS; n++) {
        term = plane_turned(term, (Point){0, angle / n});
        sum = (Point){sum.x + term.x, sum.y + term.y};
    }
    return sum;
}

static double dot(Point corner, Point a, Point b)
{
    return (a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y);
}

static bool turns_left(Point corner, Point a, Point b)
{
    return (a.x - corner.x) * (b.y - corner.y) < (a.y - corner.y) * (b.x - corner.x);
}

double plane_cosine(Point corner, Point a, Point b)
{
    return dot(corner, a, b) / sqrt(dot(corner, a, a) * dot(corner, b, b));
}

double plane_segment_distance(Point point, Point a, Point b)
{
    double along = dot(a, point, b) / dot(a, b, b);
    along = CLAMP(along, 0, 1);
    return point_distance(point, (Point){a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along});
}

bool plane_segments_cross(Point a, Point b, Point c, Point d)
{
    return turns_left(a, b, c) != turns_left(a, b, d) && turns_left(c, d, a) != turns_left(c, d, b);
}
