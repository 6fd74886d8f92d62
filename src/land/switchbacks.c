/* A road that climbs steeply up the picture swings to one side and then to the other. One that
 * would pass behind a great landmark bends round to its flank. */

#include "land/crags.h"
#include "land/internal.h"

enum { SWITCHBACK_POINTS = 41, FINE_STEPS = 4 * SWITCHBACK_POINTS };

/* The road runs nearly level along each leg, and gains most of its way north in the two turns. */
static vec2s swung_point(const Stroke *edge, float swing, float t)
{
    float northing = t - 0.045F * parabolic_wave(4 * t);
    return VEC2(glm_lerp(edge->a.x, edge->b.x, t) + swing * parabolic_wave(2 * t),
                glm_lerp(edge->a.y, edge->b.y, northing));
}

/* The road leaves its northern end straight, and comes to the landmark from the side. */
static vec2s flanking_point(const Stroke *edge, float swing, float t)
{
    bool ends_south = edge->b.y > edge->a.y;
    vec2s north = ends_south ? edge->a : edge->b;
    vec2s south = ends_south ? edge->b : edge->a;
    vec2s first = glms_vec2_lerp(north, south, 1.0F / 3);
    vec2s second = VEC2(south.x + swing, south.y - 0.25F * fabsf(swing));
    float along = ends_south ? t : 1 - t;
    return VEC2(glm_bezier(along, north.x, first.x, second.x, south.x),
                glm_bezier(along, north.y, first.y, second.y, south.y));
}

typedef vec2s Curve(const Stroke *edge, float swing, float t);

/* The points are evenly spaced, so that an army keeps one pace. */
static void trace_bends(Curve *curve, const Stroke *edge, float swing,
                        vec2s points[SWITCHBACK_POINTS])
{
    float walked[FINE_STEPS + 1] = {0};
    for (int i = 1; i <= FINE_STEPS; i++)
        walked[i] =
            walked[i - 1] + glms_vec2_distance(curve(edge, swing, (float)(i - 1) / FINE_STEPS),
                                               curve(edge, swing, (float)i / FINE_STEPS));
    for (int i = 0, step = 0; i < SWITCHBACK_POINTS; i++) {
        float wanted = walked[FINE_STEPS] * (float)i / (SWITCHBACK_POINTS - 1);
        while (step < FINE_STEPS - 1 && walked[step + 1] < wanted)
            step++;
        float part = (wanted - walked[step]) / (walked[step + 1] - walked[step]);
        points[i] = curve(edge, swing, ((float)step + part) / FINE_STEPS);
    }
    points[0] = edge->a;
    points[SWITCHBACK_POINTS - 1] = edge->b;
}

static float distance_to_road(const Land *land, int edge, vec2s at)
{
    const EdgeShape *shape = &land->edge_shapes[edge];
    if (shape->kind == EDGE_RIVER || shape->point_count == 0)
        return stroke_distance(&land->edges.list.items[edge], at);
    float least = INFINITY;
    for (int i = 0; i < shape->point_count; i++)
        least = MIN(least, glms_vec2_distance(at, land->bends.items[shape->first_point + i]));
    return least;
}

static bool is_wet(const Land *land, vec2s at)
{
    return strokes_distance(&land->channels, at) < 1 ||
           land->tiles[hex_at(&land->map, at)].layers[LAYER_SHORE] < hex_pitch(&land->map);
}

/* A bend keeps off water, other places and other roads. Roads may be closer where they meet. */
static bool has_room(const Land *land, int index, LevelEdge edge, vec2s at)
{
    const float widest_gap = 1.5F;
    const Stroke *places = land->vertices.list.items;
    float from_ends =
        MIN(stroke_distance(&places[edge.a], at), stroke_distance(&places[edge.b], at));
    if (from_ends < LARGEST_RING)
        return true;
    if (is_wet(land, at) ||
        strokes_distance(&land->vertices, at) < 0.99F * MIN(from_ends, LARGEST_RING + 1))
        return false;
    const int *near = NULL;
    for (int i = strokes_near(&land->surroundings, at, &near) - 1; i >= 0; i--)
        if (near[i] != index && near[i] < land->edges.list.count &&
            distance_to_road(land, near[i], at) < MIN(0.42F * from_ends, widest_gap))
            return false;
    return true;
}

static void lay_bends(Land *land, int edge, const vec2s points[SWITCHBACK_POINTS])
{
    land->edge_shapes[edge].first_point = land->bends.count;
    land->edge_shapes[edge].point_count = SWITCHBACK_POINTS;
    for (int i = 0; i < SWITCHBACK_POINTS; i++) {
        LIST_PUSH(&land->bends, points[i]);
        if (i > 0)
            LIST_PUSH(&land->switchbacks.list, (Stroke){.a = points[i - 1], .b = points[i]});
    }
}

static bool try_swing(Land *land, const Level *level, int edge, float swing)
{
    vec2s points[SWITCHBACK_POINTS];
    trace_bends(swung_point, &land->edges.list.items[edge], swing, points);
    for (int i = 0; i < SWITCHBACK_POINTS; i++)
        if (!has_room(land, edge, level->edges.items[edge], points[i]))
            return false;
    lay_bends(land, edge, points);
    return true;
}

/* It may join another road at the landmark's foot, so it needs only dry ground clear of places. */
static bool try_flank(Land *land, int edge, float swing)
{
    const Stroke *line = &land->edges.list.items[edge];
    vec2s points[SWITCHBACK_POINTS];
    trace_bends(flanking_point, line, swing, points);
    for (int i = 0; i < SWITCHBACK_POINTS; i++) {
        float from_ends =
            MIN(glms_vec2_distance(line->a, points[i]), glms_vec2_distance(line->b, points[i]));
        bool crowds = from_ends > fabsf(swing) / 2 &&
                      strokes_distance(&land->vertices, points[i]) < LARGEST_RING;
        if (crowds || (from_ends > LARGEST_RING && is_wet(land, points[i])))
            return false;
    }
    lay_bends(land, edge, points);
    return true;
}

static bool go_round_landmark(Land *land, LevelEdge ends, int edge)
{
    const float widest_hidden = 0.7F; /* It hides roads this far aside for each unit north. */
    const Stroke *places = land->vertices.list.items;
    int south = places[ends.a].a.y > places[ends.b].a.y ? ends.a : ends.b;
    vec2s span = glms_vec2_sub(places[ends.a + ends.b - south].a, places[south].a);
    float margin = places[south].radius_a;
    if (ends.kind != EDGE_ROAD || margin < GREAT_MARGIN || fabsf(span.x) > -widest_hidden * span.y)
        return false;
    float swing = copysignf(2.6F * (LARGEST_RING + margin), span.x);
    return try_flank(land, edge, swing) || try_flank(land, edge, -swing);
}

void switchbacks_lay(Land *land, const Level *level)
{
    const float least_climb = 2.5F;
    const float least_northing = 4.5F;
    const float longest = 14;
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        if (go_round_landmark(land, edge, e))
            continue;
        vec2s span = glms_vec2_sub(land->edges.list.items[e].b, land->edges.list.items[e].a);
        float climb = land->place_elevations[edge.b] - land->place_elevations[edge.a];
        if (edge.kind != EDGE_ROAD || climb * span.y > 0 || fabsf(climb) < least_climb ||
            fabsf(span.y) < least_northing || fabsf(span.x) > 1.4F * fabsf(span.y) ||
            glms_vec2_norm(span) > longest)
            continue;
        float swing = copysignf(1.7F + 0.2F * fabsf(span.x), span.x);
        if (!try_swing(land, level, e, swing))
            try_swing(land, level, e, 0.72F * swing);
    }
    strokes_index(&land->switchbacks, land->bounds, 2 * land->grain, WIDEST_CRAG + ROAD_RADIUS);
}
