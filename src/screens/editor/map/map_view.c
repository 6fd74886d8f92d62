#include "screens/editor/map/map_view.h"

#include "level_edit/landforms.h"
#include "level_edit/script.h"
#include "view/buildings.h"
#include "view/features/auras.h"

/* These are in map units: the least that the view frames, and how far it may stray to build. */
#define SMALLEST_FRAME_WIDE 20.0F
#define SMALLEST_FRAME_HIGH 18.0F
#define ROOM_TO_GROW 14.0F

#define PAUSE_SECONDS 0.3F
#define HANDLE_POINTS 13.0F
#define ROAD_POINTS 10.0F

static const Ages LONG_AGO = {.captured = INFINITY, .upgraded = INFINITY, .shaken = INFINITY};

static void forget_level(MapView *map)
{
    labels_free(&map->labels);
    highlights_free(&map->highlights);
    sim_free(map->sim);
    level_free(map->level);
}

static void take_level(MapView *map, const Document *document)
{
    map->level = level_copy(document->level);
    /* The signs of the script and the floods stand on roads, which may not have been laid yet. */
    clear_script(map->level);
    map->level->floods.count = 0;
    map->stage.level = map->level;
    map->sim = sim_create(map->level);
    map->labels = labels_create(map->level);
    map->labels.spots.straight_roads = true;
    map->highlights = highlights_create(map->level);
    map->revision = document->revision;
    map->seconds_still = 0;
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

void map_view_frame_all(MapView *map)
{
    Viewport *viewport = &map->viewport;
    viewport->vertices = settled_part(map->level);
    viewport->home = rect_centre(viewport->vertices);
    viewport_frame(viewport);
}

MapView map_view_create(Canvas *canvas, const Document *document, Margins margins)
{
    const float everywhere = 4 * MAX_COORDINATE;
    MapView map = {.terrain = editor_terrain_create(canvas, document->level),
                   .viewport = {.camera.scale = 1,
                                .point = 1,
                                .margins = margins,
                                .land = rect_around(VEC2(0, 0), everywhere, everywhere)},
                   .stage.canvas = canvas,
                   .land_revision = document->revision};
    take_level(&map, document);
    map_view_frame_all(&map);
    map_view_follow(&map, document, 0, false);
    return map;
}

void map_view_release(MapView *map)
{
    forget_level(map);
    LIST_FREE(&map->stage.bodies);
    editor_terrain_free(map->terrain);
}

/* The camera's limits only widen, so that no edit ever moves it. */
static void widen_limits(MapView *map)
{
    Viewport *viewport = &map->viewport;
    Rect old = viewport->vertices;
    Rect room = rect_inset(settled_part(map->level), -ROOM_TO_GROW, -ROOM_TO_GROW);
    viewport->vertices = rect_between(
        VEC2(fminf(old.x, room.x), fminf(old.y, room.y)),
        VEC2(fmaxf(old.x + old.w, room.x + room.w), fmaxf(old.y + old.h, room.y + room.h)));
}

void map_view_bring_into_view(MapView *map, Point point)
{
    if (rect_holds(viewport_clear_part(&map->viewport), stage_point(&map->stage, xy_of(point))))
        return;
    widen_limits(map);
    viewport_look_at(&map->viewport, xy_of(point));
}

bool map_view_follow(MapView *map, const Document *document, float seconds, bool dragging)
{
    map->seconds_still += seconds;
    if (map->revision != document->revision) {
        forget_level(map);
        take_level(map, document);
    }
    if (map->land_revision != map->revision && (!dragging || map->seconds_still > PAUSE_SECONDS)) {
        editor_terrain_follow(map->terrain, document->level);
        map->land_revision = map->revision;
    }
    if (!map->viewport.framing)
        widen_limits(map);
    Stage *stage = &map->stage;
    bool moving = viewport_update(&map->viewport, stage->canvas, seconds);
    stage->camera = map->viewport.camera;
    stage->unit = stage->camera.scale / stage->canvas->scale;
    return moving || map->land_revision != map->revision;
}

void map_view_draw_land(MapView *map)
{
    editor_terrain_draw(map->terrain, &map->stage);
}

void map_view_draw_places(MapView *map)
{
    Stage *stage = &map->stage;
    const Sim *sim = map->sim;
    auras_draw_ranges(stage, sim, &map->highlights);
    for (int v = 0; v < map->level->vertices.count; v++) {
        if (!stage_shows(stage, stage_vertex(stage, v), VERTEX_REACH))
            continue;
        building_draw_ground(stage, sim, v, LONG_AGO);
        highlights_draw_under(stage, v, sim->vertices[v].level, map->highlights.vertices[v]);
        building_add_bodies(stage, sim, v, LONG_AGO);
    }
    stage_draw_bodies(stage);
    LabelledMoment moment = {.sim = sim, .highlights = &map->highlights};
    labels_lay_out(&map->labels, stage, &map->viewport, sim);
    labels_draw_signs(&map->labels, stage, &moment);
    labels_draw_markers(&map->labels, stage, &moment);
}

vec2s map_view_road_point(const MapView *map, int edge, float along)
{
    LevelEdge ends = map->level->edges.items[edge];
    int road = editor_terrain_road(map->terrain, map->level, edge);
    return road >= 0 ? stage_point(&map->stage,
                                   land_road_point(editor_terrain_land(map->terrain), road, along))
                     : glms_vec2_lerp(stage_vertex(&map->stage, ends.a),
                                      stage_vertex(&map->stage, ends.b), along);
}

typedef struct {
    Thing thing;
    float away; /* This is 0 at the thing's middle and 1 at its rim. */
} NearestThing;

static void consider(NearestThing *nearest, Thing thing, float away)
{
    if (away < nearest->away)
        *nearest = (NearestThing){.thing = thing, .away = away};
}

static void consider_courses(const MapView *map, ThingKind kind, vec2s point, NearestThing *nearest)
{
    for (int c = 0; c < course_count(map->level, kind); c++) {
        const Course *course = course_of(map->level, kind, c);
        for (int i = 0; i < course->count; i++) {
            vec2s at = stage_point(&map->stage, xy_of(course->items[i]));
            consider(nearest, (Thing){.kind = kind, .index = c, .point = i},
                     glms_vec2_distance(at, point) / HANDLE_POINTS);
        }
    }
}

static void consider_landforms(const MapView *map, vec2s point, NearestThing *nearest)
{
    const LandPlan *land = &map->level->land;
    for (int i = 0; i < land->lakes.count; i++) {
        vec2s at = stage_point(&map->stage, xy_of(land->lakes.items[i].centre));
        consider(nearest, (Thing){THING_LAKE, i, 0}, glms_vec2_distance(at, point) / HANDLE_POINTS);
    }
    consider_courses(map, THING_RIVER, point, nearest);
    consider_courses(map, THING_RIDGE, point, nearest);
}

static void consider_vertices(const MapView *map, vec2s point, NearestThing *nearest)
{
    const float badge_rank = 0.9F;
    const Stage *stage = &map->stage;
    for (int v = 0; v < map->level->vertices.count; v++) {
        vec2s offset = glms_vec2_divs(glms_vec2_sub(point, stage_vertex(stage, v)), stage->unit);
        float radius = vertex_radius(map->sim, v);
        float tall = offset.y < 0 ? vertex_height(map->sim, v) : radius * GROUND_SQUASH;
        Thing vertex = {THING_VERTEX, v, 0};
        consider(nearest, vertex, glms_vec2_norm(VEC2(offset.x / radius, offset.y / tall)));
        if (rect_holds(map->labels.of_vertex[v], point))
            consider(nearest, vertex, badge_rank);
    }
}

static float distance_to_road(const MapView *map, int edge, vec2s point)
{
    enum { PIECES = 40 };
    float least = INFINITY;
    Stroke piece = {.b = map_view_road_point(map, edge, 0)};
    for (int i = 1; i <= PIECES; i++) {
        piece = (Stroke){.a = piece.b, .b = map_view_road_point(map, edge, (float)i / PIECES)};
        least = fminf(least, stroke_distance(&piece, point));
    }
    return least;
}

static void consider_edges(const MapView *map, vec2s point, NearestThing *nearest)
{
    const float widest_swing = 5;
    const LevelVertex *vertices = map->level->vertices.items;
    vec2s on_map = viewport_to_map(&map->viewport, point);
    float reach = fmaxf(ROAD_POINTS, 2 * ROAD_RADIUS * map->stage.unit);
    for (int e = 0; e < map->level->edges.count; e++) {
        LevelEdge edge = map->level->edges.items[e];
        Stroke line = {.a = xy_of(vertices[edge.a].at), .b = xy_of(vertices[edge.b].at)};
        if (stroke_distance(&line, on_map) < widest_swing)
            consider(nearest, (Thing){.kind = THING_EDGE, .index = e},
                     distance_to_road(map, e, point) / reach);
    }
}

Thing map_view_thing_at(const MapView *map, vec2s point, bool landforms)
{
    NearestThing nearest = {.away = 1};
    if (landforms)
        consider_landforms(map, point, &nearest);
    if (nearest.thing.kind == THING_NONE)
        consider_vertices(map, point, &nearest);
    if (nearest.thing.kind == THING_NONE)
        consider_edges(map, point, &nearest);
    return nearest.thing;
}
