#include "level_edit/landforms.h"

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

int course_count(const Level *level, ThingKind kind)
{
    return kind == THING_RIDGE ? level->land.ridges.count : level->land.rivers.count;
}

Course *course_of(const Level *level, ThingKind kind, int index)
{
    return kind == THING_RIDGE ? &level->land.ridges.items[index].crest
                               : &level->land.rivers.items[index];
}

bool edit_add_course(Document *document, ThingKind kind, Point first, Point next)
{
    LandPlan *land = &document->level->land;
    int index = course_count(document->level, kind);
    if (index == (kind == THING_RIDGE ? MAX_RIDGES : MAX_COURSES))
        return false;
    Course course = {0};
    LIST_PUSH(&course, snap_tidy(first));
    if (kind == THING_RIDGE)
        LIST_PUSH(&land->ridges, (Ridge){.crest = course, .height = USUAL_RIDGE_HEIGHT});
    else
        LIST_PUSH(&land->rivers, course);
    return edit_extend_course(document, kind, index, next);
}

bool edit_extend_course(Document *document, ThingKind kind, int index, Point next)
{
    Course *course = course_of(document->level, kind, index);
    if (course->count == MAX_COURSE_POINTS)
        return false;
    LIST_PUSH(course, snap_tidy(next));
    selection_set(&document->selection, kind, index);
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

void edit_delete_course_point(Document *document, Thing point)
{
    Course *course = course_of(document->level, point.kind, point.index);
    selection_set(&document->selection, point.kind, point.index);
    if (course->count == 2) {
        edit_delete_landforms(document);
        return;
    }
    LIST_REMOVE(course, point.point);
    document_commit(document);
}

void edit_delete_landforms(Document *document)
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
    for (int i = land->ridges.count - 1; i >= 0; i--) {
        if (selection_holds(&document->selection, THING_RIDGE, i)) {
            LIST_FREE(&land->ridges.items[i].crest);
            LIST_REMOVE(&land->ridges, i);
        }
    }
    selection_clear(&document->selection);
    document_commit(document);
}
