#include "level_edit/move.h"

#include "level_edit/landforms.h"
#include "level_edit/snap.h"

static Point *point_of(const Level *level, Thing thing)
{
    if (thing.kind == THING_LAKE)
        return &level->land.lakes.items[thing.index].centre;
    if (thing.kind == THING_RIVER || thing.kind == THING_RIDGE)
        return &course_of(level, thing.kind, thing.index)->items[thing.point];
    return &level->vertices.items[thing.index].at;
}

static void add_with_twins(Move *move, const Document *document, int leader, bool *moving)
{
    if (moving[leader])
        return;
    int first = move->movers.count;
    bool on_axis = false;
    for (int image = 0; image < symmetry_images(document->symmetry); image++) {
        int twin = symmetry_twin(document->symmetry, document->level, leader, image);
        on_axis |= image > 0 && twin == leader;
        if (twin == NO_VERTEX || moving[twin])
            continue;
        moving[twin] = true;
        LIST_PUSH(&move->movers,
                  (MovingVertex){.vertex = twin,
                                 .leader = document->level->vertices.items[leader].at,
                                 .image = image});
    }
    for (int i = first; i < move->movers.count; i++)
        move->movers.items[i].on_axis = on_axis;
}

Move move_begin(const Document *document, Thing held)
{
    Move move = {.held = held, .start = *point_of(document->level, held)};
    if (held.kind != THING_VERTEX)
        return move;
    bool *moving = NEW_ARRAY(bool, document->level->vertices.count);
    add_with_twins(&move, document, held.index, moving);
    for (int i = 0; i < document->selection.indices.count; i++)
        add_with_twins(&move, document, document->selection.indices.items[i], moving);
    free(moving);
    return move;
}

static bool put(Point *point, Point at)
{
    bool moved = point->x != at.x || point->y != at.y;
    *point = at;
    return moved;
}

/* Returns the part of a step that keeps a vertex on its axis: the mean of the step's images under
 * the symmetries that leave the vertex in place. */
static Point along_axis(Symmetry symmetry, Point start, Point step)
{
    Point sum = {0};
    int count = 0;
    for (int image = 0; image < symmetry_images(symmetry); image++) {
        if (point_distance(symmetry_image(symmetry, start, image), start) >= 1 && image > 0)
            continue;
        Point turned = symmetry_image(symmetry, step, image);
        sum = (Point){sum.x + turned.x, sum.y + turned.y};
        count++;
    }
    return (Point){sum.x / count, sum.y / count};
}

bool move_to(const Move *move, Document *document, Point to)
{
    Level *level = document->level;
    Symmetry symmetry = document->symmetry;
    Point step = {to.x - move->start.x, to.y - move->start.y};
    bool moved = move->held.kind != THING_VERTEX && put(point_of(level, move->held), snap_tidy(to));
    for (int i = 0; i < move->movers.count; i++) {
        MovingVertex mover = move->movers.items[i];
        Point by = mover.on_axis ? along_axis(symmetry, mover.leader, step) : step;
        Point led = snap_tidy((Point){mover.leader.x + by.x, mover.leader.y + by.y});
        moved |= put(&level->vertices.items[mover.vertex].at,
                     symmetry_image(symmetry, led, mover.image));
    }
    if (moved)
        document_commit(document);
    return point_distance(*point_of(level, move->held), to) < 1.0 / TIDY_STEPS_A_UNIT;
}

void move_free(Move *move)
{
    LIST_FREE(&move->movers);
}
