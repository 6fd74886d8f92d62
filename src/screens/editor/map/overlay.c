#include "level_edit/vertices.h"
#include "screens/editor/editor.h"
#include "screens/editor/map/pins.h"
#include "screens/editor/wording.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { GRID_REACH = 4, AXIS_LENGTH = 2 * MAX_COORDINATE };
enum { ARROW_SIZE = 14, NAME_SIZE = 13 };

#define GHOST_OPACITY 0.62F
#define NAME_HEIGHT 1.9F
#define WATER 0xFF7FD4FFU

static Colour colour_for(const Editor *editor, Thing thing, Colour usual)
{
    bool pointed = editor->pointed.kind == thing.kind && editor->pointed.index == thing.index;
    if (pointed && editor->tool == TOOL_ERASE)
        return COLOUR_ALARM;
    if (selection_holds(&editor->document->selection, thing.kind, thing.index))
        return COLOUR_GOLD;
    return pointed ? COLOUR_WHITE : usual;
}

static void draw_symmetry(const Stage *stage, Symmetry symmetry)
{
    vec2s centre = pin_place(stage, (Point){0, 0});
    int spokes = symmetry == SYMMETRY_NONE ? 0 : symmetry_images(symmetry);
    for (int i = 0; i < spokes; i++) {
        double angle = 2 * GLM_PI * i / spokes + (symmetry == SYMMETRY_TOP_BOTTOM ? GLM_PI_2 : 0);
        Point end = {AXIS_LENGTH * sin(angle), -AXIS_LENGTH * cos(angle)};
        pin_line(stage, centre, pin_place(stage, end), COLOUR_MANA);
    }
    if (symmetry >= SYMMETRY_TURN_2)
        pin_sign(stage, centre, "replay", COLOUR_MANA);
}

static void draw_grid(const Stage *stage, Point around)
{
    for (int y = -GRID_REACH; y <= GRID_REACH; y++) {
        for (int x = -GRID_REACH; x <= GRID_REACH; x++) {
            float nearness = 1 - glms_vec2_norm(VEC2(x, y)) / (GRID_REACH + 0.5F);
            Point at = {round(around.x) + x, round(around.y) + y};
            if (nearness > 0)
                pin_dot(stage->canvas, pin_place(stage, at), 1.4F,
                        colour_faded(COLOUR_WHITE, nearness));
        }
    }
}

static void draw_roads(const Editor *editor)
{
    const Board *board = &editor->board;
    for (int e = 0; e < board->level->edges.count; e++) {
        bool laid = editor_terrain_road(board->terrain, board->level, e) >= 0;
        Colour colour = colour_for(editor, (Thing){THING_EDGE, e, 0}, laid ? 0 : COLOUR_LINEN);
        if (colour)
            pin_road(board, e, colour);
    }
}

static void mark_vertices(Editor *editor)
{
    const Selection *selection = &editor->document->selection;
    const Problems *problems = &editor->document->problems;
    uint8_t *marks = editor->board.marks.vertices;
    memset(marks, 0, (size_t)editor->board.level->vertices.count);
    for (int i = 0; selection->kind == THING_VERTEX && i < selection->indices.count; i++)
        marks[selection->indices.items[i]] |= MARK_SELECTED;
    if (editor->pointed.kind == THING_VERTEX)
        marks[editor->pointed.index] |= editor->tool == TOOL_ERASE ? MARK_DOOMED : MARK_POINTED;
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        if (problem->site == SITE_VERTEX)
            marks[problem->index] |= MARK_DOOMED;
        if (problem->a != NO_VERTEX && problem->kind != PROBLEM_CUT_OFF) {
            marks[problem->a] |= MARK_DOOMED;
            marks[problem->b] |= MARK_DOOMED;
        }
    }
}

static bool would_build(const Editor *editor)
{
    GestureKind gesture = editor->gesture.kind;
    return editor->over_map && editor->tool == TOOL_BUILD && !editor->picking &&
           (gesture == GESTURE_JOIN ? editor->pointed.kind != THING_VERTEX
                                    : editor->pointed.kind == THING_NONE);
}

static void add_ghosts(Editor *editor)
{
    Stage *stage = &editor->board.stage;
    const Document *document = editor->document;
    Point target = gesture_target(editor);
    int owner = edit_next_owner(document->level, editor->building);
    Sheet *sheet = stage_sheet(stage, phrase("%s-1", KIND_NAMES[editor->building]).text);
    for (int image = 0; image < symmetry_images(document->symmetry); image++) {
        Point at = symmetry_image(document->symmetry, target, image);
        int twin_owner = symmetry_owner(document->symmetry, document->level, owner, image);
        bool fits = edit_can_place(document, at);
        pin_circle(stage, at, ring_radius(1), fits ? COLOUR_WHITE : COLOUR_ALARM);
        vec2s foot = pin_place(stage, at);
        if (fits)
            stage_add_body(stage,
                           (Pose){sheet, .colour = arms_of(stage->level, twin_owner)->colour}, foot,
                           foot.y, GHOST_OPACITY);
    }
}

void overlay_draw_ground(Editor *editor)
{
    const Stage *stage = &editor->board.stage;
    draw_symmetry(stage, editor->document->symmetry);
    if (editor->snaps && (would_build(editor) || editor->gesture.kind == GESTURE_MOVE))
        draw_grid(stage, gesture_target(editor));
    draw_roads(editor);
    mark_vertices(editor);
    script_draw_ground(editor);
    if (would_build(editor))
        add_ghosts(editor);
}

static void draw_river(const Editor *editor, int river)
{
    const Stage *stage = &editor->board.stage;
    const Course *course = &stage->level->land.rivers.items[river];
    Colour colour = colour_for(editor, (Thing){THING_RIVER, river, 0}, WATER);
    for (int i = 0; i < course->count; i++) {
        vec2s at = pin_place(stage, course->items[i]);
        bool last = i + 1 == course->count;
        vec2s other = pin_place(stage, course->items[last ? i - 1 : i + 1]);
        if (!last && (colour != WATER || editor->tool == TOOL_RIVER))
            pin_line(stage, at, other, colour);
        if (last)
            arrowhead_draw(stage->canvas, at, glms_vec2_sub(at, other), ARROW_SIZE, colour);
        else
            pin_dot(stage->canvas, at, 2 * DOT_RADIUS, colour);
    }
}

static void draw_waters(const Editor *editor)
{
    const Stage *stage = &editor->board.stage;
    const LandPlan *land = &stage->level->land;
    for (int i = 0; i < land->lakes.count; i++) {
        Lake lake = land->lakes.items[i];
        Colour colour = colour_for(editor, (Thing){THING_LAKE, i, 0}, WATER);
        if (colour != WATER || editor->tool == TOOL_LAKE)
            pin_circle(stage, lake.centre, lake.radius, colour);
        pin_sign(stage, pin_place(stage, lake.centre), "lake", colour);
    }
    for (int river = 0; river < land->rivers.count; river++)
        draw_river(editor, river);
}

static void name_pointed(Editor *editor)
{
    const Stage *stage = &editor->board.stage;
    int pointed = editor->pointed.index;
    if (editor->pointed.kind == THING_VERTEX && editor->gesture.kind == GESTURE_NONE)
        ui_caption(&editor->game->ui,
                   stage_offset(stage, stage_vertex(stage, pointed), 0, -NAME_HEIGHT),
                   vertex_words(stage->level, pointed), NAME_SIZE, COLOUR_LINEN);
}

static void draw_gesture(Editor *editor)
{
    const Stage *stage = &editor->board.stage;
    const Gesture *gesture = &editor->gesture;
    Anchor anchor = editor->anchor;
    vec2s pointer = editor->game->ui.pointer;
    if (gesture->kind == GESTURE_BOX)
        selection_box_draw(stage->canvas,
                           rect_between(stage_point(stage, gesture->start), pointer));
    if (gesture->kind != GESTURE_JOIN && !anchor.set)
        return;
    int from = anchor.set ? anchor.vertex : gesture->thing.index;
    Point start = from == NO_VERTEX ? anchor.at : stage->level->vertices.items[from].at;
    Point end = editor->pointed.kind == THING_VERTEX
                    ? stage->level->vertices.items[editor->pointed.index].at
                    : gesture_target(editor);
    Symmetry symmetry = from == NO_VERTEX ? SYMMETRY_NONE : editor->document->symmetry;
    for (int image = 0; image < symmetry_images(symmetry); image++)
        pin_line(stage, pin_place(stage, symmetry_image(symmetry, start, image)),
                 pin_place(stage, symmetry_image(symmetry, end, image)), COLOUR_WHITE);
}

void overlay_draw_air(Editor *editor)
{
    if (tool_shows_waters(editor))
        draw_waters(editor);
    script_draw_air(editor);
    name_pointed(editor);
    draw_gesture(editor);
}
