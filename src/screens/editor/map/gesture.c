#include "level_edit/edges.h"
#include "level_edit/snap.h"
#include "level_edit/vertices.h"
#include "level_edit/waters.h"
#include "screens/editor/editor.h"

#define DRAG_POINTS 6.0F
#define RIVER_STRIDE 3.0 /* Between the points that a drag lays, in map units. */

static Point point_at(vec2s map)
{
    return (Point){map.x, map.y};
}

static vec2s pointer_on_map(const Editor *editor)
{
    return viewport_to_map(&editor->board.viewport, editor->game->ui.pointer);
}

static Point snapped(const Editor *editor, vec2s map)
{
    return editor->snaps ? snap_to_grid(point_at(map)) : snap_to_tenths(point_at(map));
}

static Point target_at(const Editor *editor, vec2s map)
{
    Point at = snapped(editor, map);
    return editor->tool == TOOL_BUILD ? symmetry_settle(editor->document->symmetry, at) : at;
}

Point gesture_target(const Editor *editor)
{
    return target_at(editor, pointer_on_map(editor));
}

bool tool_shows_waters(const Editor *editor)
{
    return editor->tool != TOOL_BUILD && editor->tool != TOOL_JOIN && !editor->picking;
}

static void made(Editor *editor, Sound sound)
{
    ui_sound(&editor->game->ui, sound);
    editor_show_tab(editor, TAB_SELECTION);
}

static int place(Editor *editor, Point at)
{
    int vertex = edit_place(editor->document, editor->building, at);
    if (vertex != NO_VERTEX)
        made(editor, SOUND_REINFORCE);
    else if (editor->document->level->vertices.count == MAX_VERTICES)
        editor_refuse(editor, tr("The level has as many places as it can hold"));
    else
        editor_refuse(editor, tr("That is too close to another place"));
    return vertex;
}

static void join(Editor *editor, int a, int b)
{
    Document *document = editor->document;
    int edge = edit_join(document, a, b, editor->tool == TOOL_JOIN ? editor->way : EDGE_ROAD);
    if (edge == NO_EDGE) {
        editor_refuse(editor, tr("The level has as many roads as it can hold"));
        return;
    }
    if (editor->tool == TOOL_JOIN)
        selection_set(&document->selection, THING_EDGE, edge);
    made(editor, SOUND_SUPPLY);
}

static void select_thing(Editor *editor, Thing thing)
{
    Selection *selection = &editor->document->selection;
    bool adding = input_shift(editor->game->ui.input);
    if (thing.kind == THING_NONE) {
        if (!adding)
            selection_clear(selection);
        return;
    }
    (adding ? selection_toggle : selection_set)(selection, thing.kind, thing.index);
    made(editor, SOUND_SELECT);
}

static void erase(Editor *editor, Thing thing)
{
    if (thing.kind == THING_NONE)
        return;
    selection_set(&editor->document->selection, thing.kind, thing.index);
    if (thing.kind == THING_RIVER)
        edit_delete_river_point(editor->document, thing.index, thing.point);
    else
        editor_delete(editor);
}

static void click_to_join(Editor *editor, Thing thing, Anchor anchor)
{
    if (thing.kind == THING_EDGE) {
        LevelEdge edge = editor->document->level->edges.items[thing.index];
        join(editor, edge.a, edge.b);
    } else if (thing.kind == THING_VERTEX && anchor.set && anchor.vertex != thing.index) {
        join(editor, anchor.vertex, thing.index);
    } else {
        select_thing(editor, thing);
        editor->anchor = (Anchor){thing.kind == THING_VERTEX && !anchor.set, .vertex = thing.index};
    }
}

static bool add_water(Editor *editor, bool added)
{
    if (added)
        made(editor, SOUND_SELECT);
    else
        editor_refuse(editor, tr("The level has as much water as it can hold"));
    return added;
}

static void click_for_river(Editor *editor, Anchor anchor)
{
    Document *document = editor->document;
    int river = selection_first(&document->selection, THING_RIVER);
    Point at = gesture_target(editor);
    if (anchor.set)
        add_water(editor, edit_add_river(document, anchor.at, at));
    else if (river >= 0)
        add_water(editor, edit_extend_river(document, river, at));
    else
        editor->anchor = (Anchor){true, NO_VERTEX, at};
}

static bool is_water(Thing thing)
{
    return thing.kind == THING_LAKE || thing.kind == THING_RIVER;
}

static void click(Editor *editor, Thing thing)
{
    Anchor anchor = editor->anchor;
    editor->anchor.set = false;
    if (editor->picking)
        clause_pick(editor, thing);
    else if (editor->tool == TOOL_ERASE)
        erase(editor, thing);
    else if (editor->tool == TOOL_JOIN)
        click_to_join(editor, thing, anchor);
    else if (editor->tool == TOOL_BUILD && thing.kind == THING_NONE)
        place(editor, gesture_target(editor));
    else if (editor->tool == TOOL_LAKE && !is_water(thing))
        add_water(editor, edit_add_lake(editor->document, gesture_target(editor)));
    else if (editor->tool == TOOL_RIVER && !is_water(thing))
        click_for_river(editor, anchor);
    else
        select_thing(editor, thing);
}

static GestureKind begin_move(Editor *editor, Thing thing)
{
    if (!selection_holds(&editor->document->selection, thing.kind, thing.index))
        select_thing(editor, thing);
    editor->gesture.move = move_begin(editor->document, thing);
    return GESTURE_MOVE;
}

/* From open land a builder's drag starts by placing a vertex. */
static GestureKind begin_join(Editor *editor, Thing *thing)
{
    if (thing->kind != THING_VERTEX && editor->tool == TOOL_BUILD)
        *thing = (Thing){THING_VERTEX, place(editor, target_at(editor, editor->gesture.start)), 0};
    return thing->kind == THING_VERTEX && thing->index != NO_VERTEX ? GESTURE_JOIN : GESTURE_NONE;
}

static GestureKind begin_drag(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Point start = snapped(editor, gesture->start);
    bool on_vertex = gesture->thing.kind == THING_VERTEX;
    if (editor->picking)
        return GESTURE_PRESS;
    if (editor->tool == TOOL_BUILD || editor->tool == TOOL_JOIN)
        return begin_join(editor, &gesture->thing);
    if (editor->tool == TOOL_ERASE)
        return GESTURE_BOX;
    if (is_water(gesture->thing) || (editor->tool == TOOL_SELECT && on_vertex))
        return begin_move(editor, gesture->thing);
    if (editor->tool == TOOL_SELECT)
        return GESTURE_BOX;
    if (editor->tool == TOOL_LAKE)
        return add_water(editor, edit_add_lake(editor->document, start)) ? GESTURE_LAKE
                                                                         : GESTURE_NONE;
    if (point_distance(start, gesture_target(editor)) < RIVER_STRIDE)
        return GESTURE_PRESS;
    return add_water(editor, edit_add_river(editor->document, start, gesture_target(editor)))
               ? GESTURE_RIVER
               : GESTURE_NONE;
}

static void go_on(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    Document *document = editor->document;
    const LandPlan *land = &document->level->land;
    vec2s pointer = pointer_on_map(editor);
    if (gesture->kind == GESTURE_MOVE) {
        vec2s dragged = glms_vec2_sub(pointer, gesture->start);
        move_to(&gesture->move, document,
                snapped(editor, glms_vec2_add(xy_of(gesture->move.start), dragged)));
    } else if (gesture->kind == GESTURE_LAKE) {
        edit_size_lake(document, land->lakes.count - 1,
                       glms_vec2_distance(pointer, gesture->start));
    } else if (gesture->kind == GESTURE_RIVER) {
        const Course *course = &land->rivers.items[land->rivers.count - 1];
        if (point_distance(course->items[course->count - 1], gesture_target(editor)) >=
            RIVER_STRIDE)
            edit_extend_river(document, land->rivers.count - 1, gesture_target(editor));
    }
}

static void end_box(Editor *editor)
{
    Document *document = editor->document;
    Rect box = rect_between(editor->gesture.start, pointer_on_map(editor));
    if (editor->tool == TOOL_ERASE || !input_shift(editor->game->ui.input))
        selection_clear(&document->selection);
    for (int v = 0; v < document->level->vertices.count; v++)
        if (rect_holds(box, xy_of(document->level->vertices.items[v].at)))
            selection_add(&document->selection, THING_VERTEX, v);
    if (editor->tool == TOOL_ERASE)
        editor_delete(editor);
    else if (document->selection.kind != THING_NONE)
        made(editor, SOUND_SELECT);
}

static void end_join(Editor *editor, int from)
{
    int to = editor->pointed.kind == THING_VERTEX ? editor->pointed.index : NO_VERTEX;
    if (to == NO_VERTEX && editor->tool == TOOL_BUILD && editor->over_map)
        to = place(editor, gesture_target(editor));
    if (to != NO_VERTEX && to != from)
        join(editor, from, to);
}

static void forget_gesture(Editor *editor)
{
    move_free(&editor->gesture.move);
    editor->gesture.kind = GESTURE_NONE;
    document_end_step(editor->document);
}

static void release(Editor *editor)
{
    Gesture gesture = editor->gesture;
    editor->gesture.kind = GESTURE_NONE;
    if (gesture.kind == GESTURE_PRESS)
        click(editor, gesture.thing);
    else if (gesture.kind == GESTURE_BOX)
        end_box(editor);
    else if (gesture.kind == GESTURE_JOIN)
        end_join(editor, gesture.thing.index);
    forget_gesture(editor);
}

bool gesture_cancel(Editor *editor)
{
    bool under_way = editor->gesture.kind != GESTURE_NONE;
    if (under_way)
        document_abandon_step(editor->document);
    under_way |= editor->anchor.set;
    editor->anchor.set = false;
    forget_gesture(editor);
    return under_way;
}

void gesture_update(Editor *editor)
{
    const Ui *ui = &editor->game->ui;
    const struct InputFrame *now = &ui->input->now;
    Gesture *gesture = &editor->gesture;
    if (now->called_off || now->focus_lost)
        gesture_cancel(editor);
    if (now->pressed == MOUSE_LEFT && editor->over_map) {
        forget_gesture(editor);
        *gesture = (Gesture){GESTURE_PRESS, editor->pointed, .start = pointer_on_map(editor)};
    }
    vec2s pressed_at = stage_point(&editor->board.stage, gesture->start);
    if (gesture->kind == GESTURE_PRESS &&
        glms_vec2_distance(pressed_at, ui->pointer) > DRAG_POINTS) {
        gesture->kind = begin_drag(editor);
        editor->anchor.set &= gesture->kind == GESTURE_PRESS;
    }
    go_on(editor);
    if (now->released == MOUSE_LEFT && gesture->kind != GESTURE_NONE)
        release(editor);
}
