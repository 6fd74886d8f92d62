#include "screens/editor/map/overlay.h"

#include "level_edit/landforms.h"
#include "level_edit/vertices.h"
#include "screens/editor/map/pins.h"
#include "screens/editor/map/script_overlay.h"
#include "screens/editor/wording.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { GRID_REACH = 4, AXIS_LENGTH = 2 * MAX_COORDINATE };
enum { ARROW_SIZE = 14, NAME_SIZE = 13 };

#define GHOST_OPACITY 0.62F
#define NAME_HEIGHT 1.9F
#define WATER 0xFF7FD4FFU
#define STONE 0xFFE0C8A8U

static Colour colour_for(const MapInput *input, Thing thing, Colour usual)
{
    bool pointed = input->pointed.kind == thing.kind && input->pointed.index == thing.index;
    if (pointed && input->tool->kind == TOOL_ERASE)
        return COLOUR_ALARM;
    if (selection_holds(&input->document->selection, thing.kind, thing.index))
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

static void draw_roads(const MapInput *input)
{
    const MapView *map = input->map;
    for (int e = 0; e < map->level->edges.count; e++) {
        bool laid = editor_terrain_road(map->terrain, map->level, e) >= 0;
        Colour colour = colour_for(input, (Thing){THING_EDGE, e, 0}, laid ? 0 : COLOUR_LINEN);
        if (colour)
            pin_road(map, e, colour);
    }
}

static void highlight_vertices(uint8_t *highlights, const MapInput *input)
{
    const Selection *selection = &input->document->selection;
    const Problems *problems = &input->document->problems;
    memset(highlights, 0, (size_t)input->map->level->vertices.count);
    for (int i = 0; selection->kind == THING_VERTEX && i < selection->indices.count; i++)
        highlights[selection->indices.items[i]] |= HIGHLIGHT_SELECTED;
    if (input->pointed.kind == THING_VERTEX)
        highlights[input->pointed.index] |=
            input->tool->kind == TOOL_ERASE ? HIGHLIGHT_DOOMED : HIGHLIGHT_POINTED;
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        if (problem->site == SITE_VERTEX)
            highlights[problem->index] |= HIGHLIGHT_DOOMED;
        if (problem->a != NO_VERTEX && problem->kind != PROBLEM_CUT_OFF) {
            highlights[problem->a] |= HIGHLIGHT_DOOMED;
            highlights[problem->b] |= HIGHLIGHT_DOOMED;
        }
    }
}

static bool would_build(const MapInput *input)
{
    MapDragKind drag = input->drag.kind;
    return input->over_map && input->tool->kind == TOOL_BUILD && !input->picking &&
           (drag == DRAG_JOIN ? input->pointed.kind != THING_VERTEX
                              : input->pointed.kind == THING_NONE);
}

static void add_ghosts(Stage *stage, const MapInput *input)
{
    const Document *document = input->document;
    Point target = map_input_target(input);
    int owner = edit_next_owner(document->level, input->tool->building);
    Sheet *sheet = stage_sheet(stage, phrase("%s-1", KIND_NAMES[input->tool->building]).text);
    for (int image = 0; image < symmetry_images(document->symmetry); image++) {
        Point at = symmetry_image(document->symmetry, target, image);
        int twin_owner = symmetry_owner(document->symmetry, document->level, owner, image);
        bool fits = edit_can_place(document, at);
        pin_circle(stage, at, ring_radius(1), fits ? COLOUR_WHITE : COLOUR_ALARM);
        vec2s foot = pin_place(stage, at);
        if (fits)
            stage_add_body(
                stage, (Pose){.sheet = sheet, .colour = arms_of(stage->level, twin_owner)->colour},
                foot, foot.y, GHOST_OPACITY);
    }
}

void overlay_draw_ground(MapView *map, const MapInput *input, const Clause *unfolded)
{
    const Stage *stage = &map->stage;
    draw_symmetry(stage, input->document->symmetry);
    if (input->tool->snaps && (would_build(input) || input->drag.kind == DRAG_MOVE))
        draw_grid(stage, map_input_target(input));
    draw_roads(input);
    highlight_vertices(map->highlights.vertices, input);
    if (unfolded)
        clause_mark_places(map, unfolded);
    if (would_build(input))
        add_ghosts(&map->stage, input);
}

static void draw_course(const MapInput *input, ThingKind kind, int index)
{
    const Stage *stage = &input->map->stage;
    const Course *course = course_of(stage->level, kind, index);
    Colour usual = kind == THING_RIVER ? WATER : STONE;
    Colour colour = colour_for(input, (Thing){.kind = kind, .index = index}, usual);
    for (int i = 0; i < course->count; i++) {
        vec2s at = pin_place(stage, course->items[i]);
        bool last = i + 1 == course->count;
        vec2s other = pin_place(stage, course->items[last ? i - 1 : i + 1]);
        if (!last && (colour != usual || tool_course(input->tool) == kind))
            pin_line(stage, at, other, colour);
        if (!last)
            pin_dot(stage->canvas, at, 2 * DOT_RADIUS, colour);
        else if (kind == THING_RIVER)
            arrowhead_draw(stage->canvas, at, glms_vec2_sub(at, other), ARROW_SIZE, colour);
        else
            pin_sign(stage, at, "ridge", colour);
    }
}

static void draw_landforms(const MapInput *input)
{
    const Stage *stage = &input->map->stage;
    const LandPlan *land = &stage->level->land;
    for (int i = 0; i < land->lakes.count; i++) {
        Lake lake = land->lakes.items[i];
        Colour colour = colour_for(input, (Thing){THING_LAKE, i, 0}, WATER);
        if (colour != WATER || input->tool->kind == TOOL_LAKE)
            pin_circle(stage, lake.centre, lake.radius, colour);
        pin_sign(stage, pin_place(stage, lake.centre), "lake", colour);
    }
    for (int river = 0; river < land->rivers.count; river++)
        draw_course(input, THING_RIVER, river);
    for (int ridge = 0; ridge < land->ridges.count; ridge++)
        draw_course(input, THING_RIDGE, ridge);
}

static void name_pointed(const MapInput *input)
{
    const Stage *stage = &input->map->stage;
    int pointed = input->pointed.index;
    if (input->pointed.kind == THING_VERTEX && input->drag.kind == DRAG_NONE)
        ui_caption(input->ui, stage_offset(stage, stage_vertex(stage, pointed), 0, -NAME_HEIGHT),
                   vertex_words(stage->level, pointed), NAME_SIZE, COLOUR_LINEN);
}

static void draw_drag(const MapInput *input)
{
    const Stage *stage = &input->map->stage;
    const MapDrag *drag = &input->drag;
    FirstClick first_click = input->first_click;
    vec2s pointer = input->ui->pointer;
    if (drag->kind == DRAG_BOX)
        selection_box_draw(stage->canvas, rect_between(stage_point(stage, drag->start), pointer));
    if (drag->kind != DRAG_JOIN && !first_click.set)
        return;
    int from = first_click.set ? first_click.vertex : drag->thing.index;
    Point start = from == NO_VERTEX ? first_click.at : stage->level->vertices.items[from].at;
    Point end = input->pointed.kind == THING_VERTEX
                    ? stage->level->vertices.items[input->pointed.index].at
                    : map_input_target(input);
    Symmetry symmetry = from == NO_VERTEX ? SYMMETRY_NONE : input->document->symmetry;
    for (int image = 0; image < symmetry_images(symmetry); image++)
        pin_line(stage, pin_place(stage, symmetry_image(symmetry, start, image)),
                 pin_place(stage, symmetry_image(symmetry, end, image)), COLOUR_WHITE);
}

void overlay_draw_air(const MapInput *input, const Clause *unfolded)
{
    if (map_input_reaches_landforms(input))
        draw_landforms(input);
    const ClauseList *objectives = &input->document->level->objectives;
    for (int i = 0; i < objectives->count; i++)
        clause_draw_signs(input->map, &objectives->items[i], COLOUR_GOLD);
    if (unfolded)
        clause_draw_signs(input->map, unfolded, COLOUR_MAGIC);
    name_pointed(input);
    draw_drag(input);
}
