#include "level_edit/symmetry.h"

#include <math.h>

#include "level_edit/snap.h"

#define FULL_TURN 6.283185307179586
#define TWIN_TOLERANCE 0.05 /* Images are rounded, and so are generated maps. */

enum { FLIPS_X = 1, FLIPS_Y = 2 };

static bool is_turn(Symmetry symmetry)
{
    return symmetry >= SYMMETRY_TURN_2;
}

int symmetry_images(Symmetry symmetry)
{
    static const int IMAGES[SYMMETRY_COUNT] = {1, 2, 2, 4, 2, 3, 4, 5, 6};
    return IMAGES[symmetry];
}

Point symmetry_image(Symmetry symmetry, Point point, int image)
{
    if (image == 0)
        return point;
    if (is_turn(symmetry)) {
        double angle = FULL_TURN * image / symmetry_images(symmetry);
        return snap_tidy((Point){point.x * cos(angle) - point.y * sin(angle),
                                 point.x * sin(angle) + point.y * cos(angle)});
    }
    int flips = symmetry == SYMMETRY_TOP_BOTTOM ? FLIPS_Y : image;
    return snap_tidy(
        (Point){flips & FLIPS_X ? -point.x : point.x, flips & FLIPS_Y ? -point.y : point.y});
}

Point symmetry_settle(Symmetry symmetry, Point point)
{
    for (int image = 1; image < symmetry_images(symmetry); image++) {
        Point other = symmetry_image(symmetry, point, image);
        if (point_distance(point, other) < MIN_VERTEX_SPACING)
            point = is_turn(symmetry)
                        ? (Point){0, 0}
                        : snap_tidy((Point){(point.x + other.x) / 2, (point.y + other.y) / 2});
    }
    return point;
}

int symmetry_twin(Symmetry symmetry, const Level *level, int vertex, int image)
{
    if (image == 0)
        return vertex;
    Point at = symmetry_image(symmetry, level->vertices.items[vertex].at, image);
    return snap_vertex_near(level, at, TWIN_TOLERANCE);
}

int symmetry_owner(Symmetry symmetry, const Level *level, int owner, int image)
{
    if (owner == WILD)
        return WILD;
    int images = symmetry_images(symmetry);
    int seat = owner % images;
    int twin = owner - seat + (is_turn(symmetry) ? (seat + image) % images : seat ^ image);
    if (images % level->tribe_count == 0)
        return twin % level->tribe_count;
    return twin < level->tribe_count ? twin : WILD;
}
