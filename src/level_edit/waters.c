#include "level_edit/waters.h"

#include <math.h>

#include "base/number.h"
#include "level_edit/snap.h"

enum { USUAL_LAKE_RADIUS = 3, RADIUS_STEPS_A_UNIT = 10 };

bool edit_add_lake(Document *document, Point centre)
{
    LandPlan *land = &document->level->land;
    if (land->lakes.count == MAX_LAKES)
        return false;
    selection_set(&document->selection, THING_LAKE, land->lakes.count);
    LIST_PUSH(&land->lakes, (Lake){.centre = snap_tidy(centre), .radius = USUAL_LAKE_RADIUS});
    document_commit(document);
    return true;
}

void edit_size_lake(Document *document, int lake, double radius)
{
    radius = round(CLAMP(radius, 1, MAX_LAKE_RADIUS) * RADIUS_STEPS_A_UNIT) / RADIUS_STEPS_A_UNIT;
    if (document->level->land.lakes.items[lake].radius == radius)
        return;
    document->level->land.lakes.items[lake].radius = radius;
    document_commit(document);
}

bool edit_add_river(Document *document, Point spring, Point next)
{
    LandPlan *land = &document->level->land;
    if (land->rivers.count == MAX_COURSES)
        return false;
    Course course = {0};
    LIST_PUSH(&course, snap_tidy(spring));
    LIST_PUSH(&land->rivers, course);
    return edit_extend_river(document, land->rivers.count - 1, next);
}

bool edit_extend_river(Document *document, int river, Point next)
{
    Course *course = &document->level->land.rivers.items[river];
    if (course->count == MAX_COURSE_POINTS)
        return false;
    LIST_PUSH(course, snap_tidy(next));
    selection_set(&document->selection, THING_RIVER, river);
    document_commit(document);
    return true;
}

void edit_reverse_river(Document *document, int river)
{
    Course *course = &document->level->land.rivers.items[river];
    for (int first = 0, last = course->count - 1; first < last; first++, last--) {
        Point point = course->items[first];
        course->items[first] = course->items[last];
        course->items[last] = point;
    }
    document_commit(document);
}

void edit_delete_river_point(Document *document, int river, int point)
{
    Course *course = &document->level->land.rivers.items[river];
    selection_set(&document->selection, THING_RIVER, river);
    if (course->count == 2) {
        edit_delete_waters(document);
        return;
    }
    LIST_REMOVE(course, point);
    document_commit(document);
}

void edit_delete_waters(Document *document)
{
    LandPlan *land = &document->level->land;
    for (int i = land->lakes.count - 1; i >= 0; i--)
        if (selection_holds(&document->selection, THING_LAKE, i))
            LIST_REMOVE(&land->lakes, i);
    for (int i = land->rivers.count - 1; i >= 0; i--) {
        if (selection_holds(&document->selection, THING_RIVER, i)) {
            LIST_FREE(&land->rivers.items[i]);
            LIST_REMOVE(&land->rivers, i);
        }
    }
    selection_clear(&document->selection);
    document_commit(document);
}
