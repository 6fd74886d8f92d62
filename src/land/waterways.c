/* The rivers of river ways. A chain of such edges gets one smooth line that passes beside each
 * vertex. The line is water whatever else happens, and a river of tiles is then led along it. */

#include "land/internal.h"
#include "land/rivers.h"

#define OFFING (LARGEST_RING + 1.05F) /* From a vertex to the middle of its river. */
#define SPACING 0.45F
#define LEAD 3.6F /* How far the line runs on past an end that meets no other. */

enum { FEWEST_STEPS = 8, MOST_STEPS = 48, LEAD_STEPS = 8 };

typedef struct {
    int vertex;
    int edge;    /* By which the chain leaves it, or NO_EDGE at the last. */
    int point;   /* Where on the line its boats tie up. */
    bool shared; /* An earlier chain has given it a landing. Only an end can be. */
} WaterwayStop;

typedef struct {
    Land *land;
    const Level *level;
    int *landing_of; /* For each vertex, its landing's number from 1, or 0. */
    int *chain_of;   /* For each vertex, the number from 1 of the last chain to stop there. */
    int chains;
    LIST(WaterwayStop) stops;
    Polyline line;
} WaterwayTracer;

static vec2s stop_at(const WaterwayTracer *tracer, int stop)
{
    stop = CLAMP(stop, 0, tracer->stops.count - 1);
    return tracer->land->vertices.list.items[tracer->stops.items[stop].vertex].a;
}

static vec2s heading_at(const WaterwayTracer *tracer, int stop)
{
    vec2s at = stop_at(tracer, stop);
    vec2s in = xy_towards(stop_at(tracer, stop - 1), at);
    vec2s out = xy_towards(at, stop_at(tracer, stop + 1));
    return glms_vec2_normalize(xy_moved(in, out, 1.01F)); /* Even a hairpin has one. */
}

static bool awaits_river(const Land *land, int edge)
{
    return land->edge_shapes[edge].kind == EDGE_RIVER && land->edge_shapes[edge].point_count == 0;
}

/* The straightest way on from the chain's last stop. */
static int next_edge(const WaterwayTracer *tracer)
{
    int last = tracer->stops.count - 1;
    int vertex = tracer->stops.items[last].vertex;
    int best = NO_EDGE;
    float straightest = -INFINITY;
    FOR_EACH_LINK (link, tracer->level, vertex) {
        const Stroke *line = &tracer->land->edges.list.items[link->edge];
        float straightness = glms_vec2_dot(xy_towards(line->a, line->b), heading_at(tracer, last));
        if (awaits_river(tracer->land, link->edge) &&
            tracer->level->edges.items[link->edge].a == vertex &&
            tracer->chain_of[link->to] != tracer->chains && straightness > straightest) {
            straightest = straightness;
            best = link->edge;
        }
    }
    return best;
}

static bool stop_by(WaterwayTracer *tracer, int vertex)
{
    WaterwayStop stop = {
        .vertex = vertex, .edge = NO_EDGE, .shared = tracer->landing_of[vertex] != 0};
    LIST_PUSH(&tracer->stops, stop);
    tracer->chain_of[vertex] = tracer->chains;
    return !stop.shared;
}

static void trace_chain(WaterwayTracer *tracer, int edge)
{
    tracer->chains++;
    tracer->stops.count = 0;
    stop_by(tracer, tracer->level->edges.items[edge].a);
    while (edge != NO_EDGE) {
        tracer->stops.items[tracer->stops.count - 1].edge = edge;
        edge = stop_by(tracer, tracer->level->edges.items[edge].b) ? next_edge(tracer) : NO_EDGE;
    }
}

static float distance_to_courses(const LandPlan *plan, vec2s at, float farthest)
{
    for (int r = 0; r < plan->rivers.count; r++) {
        const Point *points = plan->rivers.items[r].items;
        for (int i = 1; i < plan->rivers.items[r].count; i++) {
            Stroke reach = {.a = xy_of(points[i - 1]), .b = xy_of(points[i])};
            farthest = fminf(farthest, stroke_distance(&reach, at));
        }
    }
    return farthest;
}

/* What speaks against passing a stop on one side: roads to bridge, neighbours to squeeze past,
 * roofs that would hide the water, and an author's course on the other side. */
static float trouble_beside(const WaterwayTracer *tracer, int stop, vec2s outwards)
{
    const Land *land = tracer->land;
    vec2s at = stop_at(tracer, stop);
    vec2s beyond = xy_moved(at, outwards, OFFING + 1);
    float trouble =
        2 * ramp(OFFING, 0, strokes_distance(&land->vertices, beyond)) - 0.2F * outwards.y;
    trouble += 0.5F * distance_to_courses(&tracer->level->land, xy_moved(at, outwards, OFFING),
                                          2 * OFFING);
    FOR_EACH_LINK (link, tracer->level, tracer->stops.items[stop].vertex) {
        float facing =
            glms_vec2_dot(outwards, xy_towards(at, land->vertices.list.items[link->to].a));
        trouble += (land->edge_shapes[link->edge].kind == EDGE_ROAD ? 0.6F : 0) *
                   ramp(-0.3F, 0.3F, facing);
    }
    return trouble;
}

/* Where the river passes a stop. `side` is 1 or -1, and changes where the other is better and
 * there has been room to cross over. */
static vec2s passing_place(const WaterwayTracer *tracer, int stop, float *side)
{
    const WaterwayStop *here = &tracer->stops.items[stop];
    vec2s at = stop_at(tracer, stop);
    vec2s normal = xy_beside(heading_at(tracer, stop));
    if (here->shared) {
        vec2s berth = tracer->land->landings.items[tracer->landing_of[here->vertex] - 1].berth;
        *side = copysignf(1, glms_vec2_dot(glms_vec2_sub(berth, at), normal));
        return berth;
    }
    float room = glms_vec2_distance(at, stop_at(tracer, stop - 1));
    float reluctance = stop == 0 ? 0 : 0.5F + 9 * ramp(8, 5.5F, room);
    if (trouble_beside(tracer, stop, glms_vec2_scale(normal, -*side)) + reluctance <
        trouble_beside(tracer, stop, glms_vec2_scale(normal, *side)))
        *side = -*side;
    return xy_moved(at, normal, *side * OFFING);
}

/* Adds points up to `to`. They sag towards `pull` in the middle. */
static void draw_to(Polyline *line, vec2s to, vec2s pull, int steps)
{
    vec2s from = line->items[line->count - 1];
    for (int i = 1; i <= steps; i++) {
        float t = (float)i / (float)steps;
        LIST_PUSH(line, xy_moved(glms_vec2_lerp(from, to, t), pull, ramp(0, 0.5F, MIN(t, 1 - t))));
    }
}

static void draw_reach(WaterwayTracer *tracer, int stop, vec2s to)
{
    Polyline *line = &tracer->line;
    vec2s from = line->items[line->count - 1];
    float length = glms_vec2_distance(from, to);
    vec2s middle = glms_vec2_lerp(stop_at(tracer, stop - 1), stop_at(tracer, stop), 0.5F);
    vec2s pull = glms_vec2_sub(middle, glms_vec2_lerp(from, to, 0.5F));
    draw_to(line, to, glms_vec2_scale(pull, 0.2F + 0.6F * ramp(4, 12, length)),
            CLAMP((int)(length / SPACING), FEWEST_STEPS, MOST_STEPS));
}

static void sketch_line(WaterwayTracer *tracer)
{
    Polyline *line = &tracer->line;
    int last = tracer->stops.count - 1;
    float side = 1;
    line->count = 0;
    vec2s first = passing_place(tracer, 0, &side);
    bool leads_in = !tracer->stops.items[0].shared;
    LIST_PUSH(line, xy_moved(first, heading_at(tracer, 0), leads_in ? -LEAD : 0));
    draw_to(line, first, VEC2(0, 0), leads_in ? LEAD_STEPS : 0);
    for (int stop = 0; stop <= last; stop++) {
        if (stop > 0)
            draw_reach(tracer, stop, passing_place(tracer, stop, &side));
        tracer->stops.items[stop].point = line->count - 1;
    }
    draw_to(line, xy_moved(line->items[line->count - 1], heading_at(tracer, last), LEAD),
            VEC2(0, 0), tracer->stops.items[last].shared ? 0 : LEAD_STEPS);
}

/* Between two vertices that are too close for both, it settles midway. */
static vec2s clear_of_vertices(const Land *land, vec2s at)
{
    const int *near = NULL;
    vec2s moved = at;
    for (int i = strokes_near(&land->vertices, at, &near) - 1; i >= 0; i--) {
        vec2s vertex = land->vertices.list.items[near[i]].a;
        float overlap = OFFING - glms_vec2_distance(at, vertex);
        moved = xy_moved(moved, xy_towards(vertex, at), 0.5F * fmaxf(overlap, 0));
    }
    return moved;
}

/* Pulls the line taut, like a cord among pegs, but not so long that its bends are lost. */
static void smooth_line(WaterwayTracer *tracer)
{
    enum { ROUNDS = 16 };
    vec2s *points = tracer->line.items;
    int last = tracer->line.count - 1;
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 1; i < last; i++) {
            vec2s between = glms_vec2_lerp(points[i - 1], points[i + 1], 0.5F);
            points[i] = clear_of_vertices(tracer->land, glms_vec2_lerp(points[i], between, 0.5F));
        }
        if (!tracer->stops.items[0].shared)
            points[0] = clear_of_vertices(tracer->land, points[0]);
        if (!tracer->stops.items[tracer->stops.count - 1].shared)
            points[last] = clear_of_vertices(tracer->land, points[last]);
    }
}

/* A landing stage is short, keeps off the roads, and shows best to the left or the right. */
static void build_landing(WaterwayTracer *tracer, WaterwayStop *stop)
{
    enum { LEEWAY = FEWEST_STEPS / 2 - 1 };
    Land *land = tracer->land;
    vec2s vertex = land->vertices.list.items[stop->vertex].a;
    int middle = stop->point;
    float least = INFINITY;
    for (int i = middle - LEEWAY; i <= middle + LEEWAY; i++) {
        vec2s berth = tracer->line.items[i];
        float cost = glms_vec2_distance(berth, vertex) - 2 * road_distance(land, berth) -
                     1.5F * fabsf(xy_towards(vertex, berth).x);
        if (cost < least) {
            least = cost;
            stop->point = i;
        }
    }
    LIST_PUSH(&land->landings, (Landing){vertex, tracer->line.items[stop->point]});
    tracer->landing_of[stop->vertex] = land->landings.count;
}

static void record_chain(WaterwayTracer *tracer)
{
    Land *land = tracer->land;
    const Polyline *line = &tracer->line;
    WaterwayStop *stops = tracer->stops.items;
    for (int i = 0; i < tracer->stops.count; i++)
        if (!stops[i].shared)
            build_landing(tracer, &stops[i]);
    for (int i = 0; stops[i].edge != NO_EDGE; i++) {
        EdgeShape *way = &land->edge_shapes[stops[i].edge];
        way->first_point = land->boat_paths.count + stops[i].point;
        way->point_count = stops[i + 1].point - stops[i].point + 1;
    }
    for (int i = 0; i < line->count; i++) {
        LIST_PUSH(&land->boat_paths, line->items[i]);
        if (i > 0)
            LIST_PUSH(&land->waterways.list, (Stroke){line->items[i - 1], line->items[i],
                                                      WATERWAY_RADIUS, WATERWAY_RADIUS});
    }
}

static void lead_river(RiverLayout *layout, const WaterwayTracer *tracer)
{
    enum { STRIDE = 4 };
    const Polyline *line = &tracer->line;
    TileList path = {0};
    for (int i = 0; i < line->count + STRIDE - 1; i += STRIDE)
        routing_pass(layout, &path, line->items[MIN(i, line->count - 1)]);
    routing_finish(layout, &path, RIVER_NAVIGABLE);
    LIST_FREE(&path);
}

static bool is_fed(const WaterwayTracer *tracer, int vertex)
{
    FOR_EACH_LINK (link, tracer->level, vertex)
        if (awaits_river(tracer->land, link->edge) &&
            tracer->level->edges.items[link->edge].b == vertex)
            return true;
    return false;
}

/* Chains start from their heads where they can. What is left has a fork or a ring in it. */
static void lay_chains(RiverLayout *layout, WaterwayTracer *tracer, bool heads_only)
{
    for (int edge = 0; edge < tracer->level->edges.count; edge++) {
        if (!awaits_river(tracer->land, edge) ||
            (heads_only && is_fed(tracer, tracer->level->edges.items[edge].a)))
            continue;
        trace_chain(tracer, edge);
        sketch_line(tracer);
        smooth_line(tracer);
        record_chain(tracer);
        lead_river(layout, tracer);
    }
}

void waterways_lay(RiverLayout *layout, const Level *level)
{
    const float reach = 1;
    Land *land = layout->land;
    WaterwayTracer tracer = {.land = land,
                             .level = level,
                             .landing_of = NEW_ARRAY(int, level->vertices.count),
                             .chain_of = NEW_ARRAY(int, level->vertices.count)};
    lay_chains(layout, &tracer, true);
    lay_chains(layout, &tracer, false);
    strokes_index(&land->waterways, land->bounds, 2 * land->grain, reach);
    free(tracer.landing_of);
    free(tracer.chain_of);
    LIST_FREE(&tracer.stops);
    LIST_FREE(&tracer.line);
}
