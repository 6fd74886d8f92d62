#include "screens/editor/map/map_input.h"

#include "base/language.h"
#include "level_edit/clipboard.h"
#include "level_edit/edges.h"
#include "level_edit/landforms.h"
#include "level_edit/snap.h"
#include "level_edit/vertices.h"
#include "ui/steering.h"

enum { FREE_STEPS_A_UNIT = 10 };

#define DRAG_POINTS 6.0F
#define COURSE_STRIDE 3.0 /* A drag lays a course's points this many map units apart. */

static vec2s pointer_on_map(const MapInput *input)
{
    return viewport_to_map(&input->map->viewport, input->ui->pointer);
}

static Point snapped(const MapInput *input, vec2s map)
{
    return snap_to((Point){map.x, map.y}, input->tool->snaps ? 1 : FREE_STEPS_A_UNIT);
}

static Point target_at(const MapInput *input, vec2s map)
{
    Point at = snapped(input, map);
    return input->tool->kind == TOOL_BUILD ? symmetry_settle(input->document->symmetry, at) : at;
}

Point map_input_target(const MapInput *input)
{
    return target_at(input, pointer_on_map(input));
}

bool map_input_reaches_landforms(const MapInput *input)
{
    return input->tool->kind != TOOL_BUILD && input->tool->kind != TOOL_JOIN && !input->picking;
}

static void made(MapInput *input, Sound sound)
{
    ui_sound(input->ui, sound);
    input->outcome.selected = true;
}

static int place(MapInput *input, Point at)
{
    int vertex = edit_place(input->document, input->tool->building, at);
    if (vertex != NO_VERTEX)
        made(input, SOUND_REINFORCE);
    else if (input->document->level->vertices.count == MAX_VERTICES)
        input->outcome.refusal = tr("The level has as many places as it can hold");
    else
        input->outcome.refusal = tr("That is too close to another place");
    return vertex;
}

static void join(MapInput *input, int a, int b)
{
    Document *document = input->document;
    int edge =
        edit_join(document, a, b, input->tool->kind == TOOL_JOIN ? input->tool->way : EDGE_ROAD);
    if (edge == NO_EDGE) {
        input->outcome.refusal = tr("The level has as many roads as it can hold");
        return;
    }
    if (input->tool->kind == TOOL_JOIN)
        selection_set(&document->selection, THING_EDGE, edge);
    made(input, SOUND_SUPPLY);
}

static void select_thing(MapInput *input, Thing thing)
{
    Selection *selection = &input->document->selection;
    bool adding = input_shift(input->ui->input);
    if (thing.kind == THING_NONE) {
        if (!adding)
            selection_clear(selection);
        return;
    }
    (adding ? selection_toggle : selection_set)(selection, thing.kind, thing.index);
    made(input, SOUND_SELECT);
}

static void delete_selection(MapInput *input)
{
    edit_delete(input->document);
    ui_sound(input->ui, SOUND_CLICK);
}

static void erase(MapInput *input, Thing thing)
{
    if (thing.kind == THING_NONE)
        return;
    selection_set(&input->document->selection, thing.kind, thing.index);
    if (thing.kind == THING_RIVER || thing.kind == THING_RIDGE)
        edit_delete_course_point(input->document, thing);
    else
        delete_selection(input);
}

static void click_to_join(MapInput *input, Thing thing, FirstClick first_click)
{
    if (thing.kind == THING_EDGE) {
        LevelEdge edge = input->document->level->edges.items[thing.index];
        join(input, edge.a, edge.b);
    } else if (thing.kind == THING_VERTEX && first_click.set && first_click.vertex != thing.index) {
        join(input, first_click.vertex, thing.index);
    } else {
        select_thing(input, thing);
        input->first_click = (FirstClick){.set = thing.kind == THING_VERTEX && !first_click.set,
                                          .vertex = thing.index};
    }
}

static bool add_landform(MapInput *input, bool added)
{
    if (added)
        made(input, SOUND_SELECT);
    else
        input->outcome.refusal = input->tool->kind == TOOL_RIDGE
                                     ? tr("The level has as many ridges as it can hold")
                                     : tr("The level has as much water as it can hold");
    return added;
}

static void click_for_course(MapInput *input, FirstClick first_click)
{
    Document *document = input->document;
    ThingKind kind = tool_course(input->tool);
    int selected = selection_first(&document->selection, kind);
    Point at = map_input_target(input);
    if (first_click.set)
        add_landform(input, edit_add_course(document, kind, first_click.at, at));
    else if (selected >= 0)
        add_landform(input, edit_extend_course(document, kind, selected, at));
    else
        input->first_click = (FirstClick){.set = true, .vertex = NO_VERTEX, .at = at};
}

static bool is_landform(Thing thing)
{
    return thing.kind == THING_LAKE || thing.kind == THING_RIVER || thing.kind == THING_RIDGE;
}

static void click(MapInput *input, Thing thing)
{
    FirstClick first_click = input->first_click;
    input->first_click.set = false;
    if (input->picking)
        input->outcome.picked = thing.kind == THING_VERTEX ? thing.index : NO_VERTEX;
    else if (input->tool->kind == TOOL_ERASE)
        erase(input, thing);
    else if (input->tool->kind == TOOL_JOIN)
        click_to_join(input, thing, first_click);
    else if (input->tool->kind == TOOL_BUILD && thing.kind == THING_NONE)
        place(input, map_input_target(input));
    else if (input->tool->kind == TOOL_LAKE && !is_landform(thing))
        add_landform(input, edit_add_lake(input->document, map_input_target(input)));
    else if (tool_course(input->tool) != THING_NONE && !is_landform(thing))
        click_for_course(input, first_click);
    else
        select_thing(input, thing);
}

static MapDragKind begin_move(MapInput *input, Thing thing)
{
    if (!selection_holds(&input->document->selection, thing.kind, thing.index))
        select_thing(input, thing);
    input->drag.move = move_begin(input->document, thing);
    return DRAG_MOVE;
}

/* From open land a builder's drag starts by placing a vertex. */
static MapDragKind begin_join(MapInput *input, Thing *thing)
{
    if (thing->kind != THING_VERTEX && input->tool->kind == TOOL_BUILD)
        *thing = (Thing){THING_VERTEX, place(input, target_at(input, input->drag.start)), 0};
    return thing->kind == THING_VERTEX && thing->index != NO_VERTEX ? DRAG_JOIN : DRAG_NONE;
}

static MapDragKind begin_drag(MapInput *input)
{
    MapDrag *drag = &input->drag;
    Point start = snapped(input, drag->start);
    bool on_vertex = drag->thing.kind == THING_VERTEX;
    if (input->picking)
        return DRAG_PRESS;
    if (input->tool->kind == TOOL_BUILD || input->tool->kind == TOOL_JOIN)
        return begin_join(input, &drag->thing);
    if (input->tool->kind == TOOL_ERASE)
        return DRAG_BOX;
    if (is_landform(drag->thing) || (input->tool->kind == TOOL_SELECT && on_vertex))
        return begin_move(input, drag->thing);
    if (input->tool->kind == TOOL_SELECT)
        return DRAG_BOX;
    if (input->tool->kind == TOOL_LAKE)
        return add_landform(input, edit_add_lake(input->document, start)) ? DRAG_LAKE : DRAG_NONE;
    if (point_distance(start, map_input_target(input)) < COURSE_STRIDE)
        return DRAG_PRESS;
    return add_landform(input, edit_add_course(input->document, tool_course(input->tool), start,
                                               map_input_target(input)))
               ? DRAG_COURSE
               : DRAG_NONE;
}

static void follow_drag(MapInput *input)
{
    const MapDrag *drag = &input->drag;
    Document *document = input->document;
    const LandPlan *land = &document->level->land;
    vec2s pointer = pointer_on_map(input);
    if (drag->kind == DRAG_MOVE) {
        vec2s dragged = glms_vec2_sub(pointer, drag->start);
        move_to(&drag->move, document,
                snapped(input, glms_vec2_add(xy_of(drag->move.start), dragged)));
    } else if (drag->kind == DRAG_LAKE) {
        edit_size_lake(document, land->lakes.count - 1, glms_vec2_distance(pointer, drag->start));
    } else if (drag->kind == DRAG_COURSE) {
        ThingKind kind = tool_course(input->tool);
        int newest = course_count(document->level, kind) - 1;
        const Course *course = course_of(document->level, kind, newest);
        if (point_distance(course->items[course->count - 1], map_input_target(input)) >=
            COURSE_STRIDE)
            edit_extend_course(document, kind, newest, map_input_target(input));
    }
}

static void end_box(MapInput *input)
{
    Document *document = input->document;
    Rect box = rect_between(input->drag.start, pointer_on_map(input));
    if (input->tool->kind == TOOL_ERASE || !input_shift(input->ui->input))
        selection_clear(&document->selection);
    for (int v = 0; v < document->level->vertices.count; v++)
        if (rect_holds(box, xy_of(document->level->vertices.items[v].at)))
            selection_add(&document->selection, THING_VERTEX, v);
    if (input->tool->kind == TOOL_ERASE)
        delete_selection(input);
    else if (document->selection.kind != THING_NONE)
        made(input, SOUND_SELECT);
}

static void end_join(MapInput *input, int from)
{
    int to = input->pointed.kind == THING_VERTEX ? input->pointed.index : NO_VERTEX;
    if (to == NO_VERTEX && input->tool->kind == TOOL_BUILD && input->over_map)
        to = place(input, map_input_target(input));
    if (to != NO_VERTEX && to != from)
        join(input, from, to);
}

static void end_drag(MapInput *input)
{
    move_free(&input->drag.move);
    input->drag.kind = DRAG_NONE;
    document_end_step(input->document);
}

static void release(MapInput *input)
{
    MapDrag drag = input->drag;
    input->drag.kind = DRAG_NONE;
    if (drag.kind == DRAG_PRESS)
        click(input, drag.thing);
    else if (drag.kind == DRAG_BOX)
        end_box(input);
    else if (drag.kind == DRAG_JOIN)
        end_join(input, drag.thing.index);
    end_drag(input);
}

bool map_input_cancel(MapInput *input)
{
    bool under_way = input->drag.kind != DRAG_NONE;
    if (under_way)
        document_abandon_step(input->document);
    under_way |= input->first_click.set;
    input->first_click.set = false;
    input->pointed = (Thing){0};
    end_drag(input);
    return under_way;
}

static void take_pointer(MapInput *input)
{
    const Ui *ui = input->ui;
    const struct InputFrame *now = &ui->input->now;
    MapDrag *drag = &input->drag;
    if (now->called_off || now->focus_lost)
        map_input_cancel(input);
    if (now->pressed == MOUSE_LEFT && input->over_map) {
        end_drag(input);
        *drag =
            (MapDrag){.kind = DRAG_PRESS, .thing = input->pointed, .start = pointer_on_map(input)};
    }
    vec2s pressed_at = stage_point(&input->map->stage, drag->start);
    if (drag->kind == DRAG_PRESS && glms_vec2_distance(pressed_at, ui->pointer) > DRAG_POINTS) {
        drag->kind = begin_drag(input);
        input->first_click.set &= drag->kind == DRAG_PRESS;
    }
    follow_drag(input);
    if (now->released == MOUSE_LEFT && drag->kind != DRAG_NONE)
        release(input);
}

/* A drag that leaves the clear part of the map draws the view after it. */
static void pan_past_edge(Ui *ui, Viewport *viewport)
{
    const float pull_a_second = 6;
    Rect inside = rect_kept_in(rect_around(ui->pointer, 0, 0), viewport_clear_part(viewport));
    vec2s beyond = glms_vec2_sub(ui->pointer, rect_centre(inside));
    if (beyond.x == 0 && beyond.y == 0)
        return;
    viewport_pan(viewport, glms_vec2_scale(beyond, pull_a_second * ui->delta));
    ui_wake_in(ui, 0);
}

MapOutcome map_input_update(MapInput *input, bool picking)
{
    Ui *ui = input->ui;
    Viewport *viewport = &input->map->viewport;
    const struct InputFrame *now = &ui->input->now;
    ui_steer_pointer(ui);
    input->outcome = (MapOutcome){.picked = NO_VERTEX};
    input->picking = picking;
    input->first_click.set &= !picking;
    input->over_map = ui_points_at(ui, viewport_clear_part(viewport)) &&
                      !ui_covers(ui, ui->pointer) && ui->held <= MAP_CONTROL;
    input->pointed = input->over_map ? map_view_thing_at(input->map, ui->pointer,
                                                         map_input_reaches_landforms(input))
                                     : (Thing){0};
    if (input->over_map && (now->pressed || (now->pointer_moved && !ui->typing)))
        ui->focus = MAP_CONTROL;
    ui_interact_named(ui, rect_around(rect_centre(viewport_clear_part(viewport)), 0, 0), "map");
    take_pointer(input);
    /* No control may change the level under a drag. */
    if (input->drag.kind != DRAG_NONE)
        ui->focus = ui->held = MAP_CONTROL;
    if (input->drag.kind > DRAG_PRESS)
        pan_past_edge(ui, viewport);
    if (input->over_map || now->wheel == 0)
        map_control_update(&input->view, ui, viewport, input->drag.kind == DRAG_NONE);
    return input->outcome;
}
