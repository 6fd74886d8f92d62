#include "screens/editor/map/board.h"

#include "level_edit/script.h"
#include "view/buildings.h"
#include "view/pieces/auras.h"

/* In map units: the least that the view frames, and how far it may stray to build. */
#define SMALLEST_FRAME_WIDE 20.0F
#define SMALLEST_FRAME_HIGH 18.0F
#define ROOM_TO_GROW 14.0F
#define VERTEX_REACH 3.5F
#define BUILDING_HEIGHT 1.3F

#define PAUSE_SECONDS 0.3F
#define HANDLE_POINTS 13.0F
#define ROAD_POINTS 10.0F

static const Ages LONG_AGO = {INFINITY, INFINITY, INFINITY};

static void forget_level(Board *board)
{
    labels_free(&board->labels);
    marks_free(&board->marks);
    sim_free(board->sim);
    level_free(board->level);
}

static void take_level(Board *board, const Document *document)
{
    board->level = level_copy(document->level);
    /* The signs of these stand on roads, which may not have been laid yet. */
    clear_script(board->level);
    board->level->floods.count = 0;
    board->stage.level = board->level;
    board->sim = sim_create(board->level);
    board->labels = labels_create(board->level);
    board->marks = marks_create(board->level);
    board->revision = document->revision;
    board->seconds_still = 0;
}

static Rect settled_part(const Level *level)
{
    Point low = {0};
    Point high = {0};
    if (level->vertices.count > 0)
        level_extent(level, &low, &high);
    Rect all = rect_between(xy_of(low), xy_of(high));
    return rect_around(rect_centre(all), fmaxf(all.w, SMALLEST_FRAME_WIDE),
                       fmaxf(all.h, SMALLEST_FRAME_HIGH));
}

void board_frame_all(Board *board)
{
    Viewport *viewport = &board->viewport;
    viewport->vertices = settled_part(board->level);
    viewport->home = rect_centre(viewport->vertices);
    viewport_frame(viewport);
}

Board board_create(Canvas *canvas, const Document *document, Margins margins)
{
    const float everywhere = 4 * MAX_COORDINATE;
    Board board = {.terrain = editor_terrain_create(canvas, document->level),
                   .viewport = {.camera.scale = 1,
                                .point = 1,
                                .margins = margins,
                                .land = rect_around(VEC2(0, 0), everywhere, everywhere)},
                   .stage.canvas = canvas,
                   .land_revision = document->revision};
    take_level(&board, document);
    board_frame_all(&board);
    board_follow(&board, document, 0, false);
    return board;
}

void board_release(Board *board)
{
    forget_level(board);
    LIST_FREE(&board->stage.bodies);
    editor_terrain_free(board->terrain);
}

/* The camera's limits only widen, so that no edit ever moves it. */
static void widen_limits(Board *board)
{
    Viewport *viewport = &board->viewport;
    Rect old = viewport->vertices;
    Rect room = rect_inset(settled_part(board->level), -ROOM_TO_GROW, -ROOM_TO_GROW);
    viewport->vertices = rect_between(
        VEC2(fminf(old.x, room.x), fminf(old.y, room.y)),
        VEC2(fmaxf(old.x + old.w, room.x + room.w), fmaxf(old.y + old.h, room.y + room.h)));
}

void board_bring_into_view(Board *board, Point point)
{
    if (rect_holds(viewport_clear_part(&board->viewport), stage_point(&board->stage, xy_of(point))))
        return;
    widen_limits(board);
    viewport_look_at(&board->viewport, xy_of(point));
}

bool board_follow(Board *board, const Document *document, float seconds, bool dragging)
{
    board->seconds_still += seconds;
    if (board->revision != document->revision) {
        forget_level(board);
        take_level(board, document);
    }
    if (board->land_revision != board->revision &&
        (!dragging || board->seconds_still > PAUSE_SECONDS)) {
        editor_terrain_follow(board->terrain, document->level);
        board->land_revision = board->revision;
    }
    if (!board->viewport.framing)
        widen_limits(board);
    Stage *stage = &board->stage;
    bool moving = viewport_update(&board->viewport, stage->canvas, seconds);
    stage->camera = board->viewport.camera;
    stage->unit = stage->camera.scale / stage->canvas->scale;
    return moving || board->land_revision != board->revision;
}

void board_draw_land(Board *board)
{
    editor_terrain_draw(board->terrain, &board->stage);
}

void board_draw_places(Board *board)
{
    Stage *stage = &board->stage;
    const Sim *sim = board->sim;
    auras_draw_ranges(stage, sim, &board->marks);
    for (int v = 0; v < board->level->vertices.count; v++) {
        if (!stage_shows(stage, stage_vertex(stage, v), VERTEX_REACH))
            continue;
        building_draw_ground(stage, sim, v, LONG_AGO);
        marks_draw_under(stage, v, sim->vertices[v].level, board->marks.vertices[v]);
        building_add_bodies(stage, sim, v, LONG_AGO);
    }
    stage_draw_bodies(stage);
    board->labels.clear = viewport_clear_part(&board->viewport);
    labels_draw(&board->labels, stage, sim, &board->marks, 0);
}

vec2s board_road_point(const Board *board, int edge, float along)
{
    LevelEdge ends = board->level->edges.items[edge];
    int road = editor_terrain_road(board->terrain, board->level, edge);
    return road >= 0
               ? stage_point(&board->stage,
                             land_road_point(editor_terrain_land(board->terrain), road, along))
               : glms_vec2_lerp(stage_vertex(&board->stage, ends.a),
                                stage_vertex(&board->stage, ends.b), along);
}

typedef struct {
    Thing thing;
    float away; /* 1 is the rim of what counts as on a thing. */
} Nearest;

static void consider(Nearest *nearest, Thing thing, float away)
{
    if (away < nearest->away)
        *nearest = (Nearest){thing, away};
}

static void consider_waters(const Board *board, vec2s point, Nearest *nearest)
{
    const LandPlan *land = &board->level->land;
    for (int i = 0; i < land->lakes.count; i++) {
        vec2s at = stage_point(&board->stage, xy_of(land->lakes.items[i].centre));
        consider(nearest, (Thing){THING_LAKE, i, 0}, glms_vec2_distance(at, point) / HANDLE_POINTS);
    }
    for (int r = 0; r < land->rivers.count; r++) {
        for (int i = 0; i < land->rivers.items[r].count; i++) {
            vec2s at = stage_point(&board->stage, xy_of(land->rivers.items[r].items[i]));
            consider(nearest, (Thing){THING_RIVER, r, i},
                     glms_vec2_distance(at, point) / HANDLE_POINTS);
        }
    }
}

static void consider_vertices(const Board *board, vec2s point, Nearest *nearest)
{
    const float badge_rank = 0.9F;
    const Stage *stage = &board->stage;
    for (int v = 0; v < board->level->vertices.count; v++) {
        vec2s offset = glms_vec2_divs(glms_vec2_sub(point, stage_vertex(stage, v)), stage->unit);
        float radius = ring_radius(board->sim->vertices[v].level);
        float tall = offset.y < 0 ? BUILDING_HEIGHT : radius * GROUND_SQUASH;
        Thing vertex = {THING_VERTEX, v, 0};
        consider(nearest, vertex, glms_vec2_norm(VEC2(offset.x / radius, offset.y / tall)));
        if (rect_holds(board->labels.of_vertex[v], point))
            consider(nearest, vertex, badge_rank);
    }
}

/* A road winds little, so it is met beside the nearest point of its straight line. */
static void consider_edges(const Board *board, vec2s point, Nearest *nearest)
{
    const Stage *stage = &board->stage;
    vec2s map = viewport_to_map(&board->viewport, point);
    for (int e = 0; e < board->level->edges.count; e++) {
        LevelEdge edge = board->level->edges.items[e];
        vec2s a = xy_of(board->level->vertices.items[edge.a].at);
        vec2s way = glms_vec2_sub(xy_of(board->level->vertices.items[edge.b].at), a);
        float along = glms_vec2_dot(glms_vec2_sub(map, a), way) / fmaxf(glms_vec2_norm2(way), 1);
        if (along < 0 || along > 1 || glms_vec2_distance(glms_vec2_muladds(way, along, a), map) > 2)
            continue;
        float away = glms_vec2_distance(board_road_point(board, e, along), point);
        consider(nearest, (Thing){THING_EDGE, e, 0},
                 away / fmaxf(ROAD_POINTS, 2 * ROAD_RADIUS * stage->unit));
    }
}

Thing board_thing_at(const Board *board, vec2s point, bool waters)
{
    Nearest nearest = {.away = 1};
    if (waters)
        consider_waters(board, point, &nearest);
    if (nearest.thing.kind == THING_NONE)
        consider_vertices(board, point, &nearest);
    if (nearest.thing.kind == THING_NONE)
        consider_edges(board, point, &nearest);
    return nearest.thing;
}
