/* Curving roads, their bridges and fords, and the paths of boats. */

#include "land/internal.h"

#define TRESTLE_LIFT 0.16F

static float length_of(const Stroke *edge)
{
    return glms_vec2_distance(edge->a, edge->b);
}

/* How far the road lies to one side of its edge. */
static float sway(const Land *land, int edge, float along, float length)
{
    const float bend_length = 3.2F;
    uint64_t dice = hash_mix(stream_seed(land, STREAM_ROADS), (uint64_t)edge);
    float phase = (float)(dice & 0xFF) / 128;
    float pace = 0.8F + (float)(dice >> 8 & 0xFF) / 640;
    float from_end = MIN(along, 1 - along) * length;
    return WIDEST_SWAY * ramp(0, 1.8F, from_end) *
           parabolic_wave(phase + along * length * pace / bend_length);
}

static vec2s point_along(const vec2s *points, int count, float along)
{
    float place = along * (float)(count - 1);
    int before = MIN((int)place, count - 2);
    float past = place - (float)before;
    return glms_vec2_muladds(points[before], 1 - past, glms_vec2_scale(points[before + 1], past));
}

/* Down the landing stage, along the river, and up the other stage. */
static vec2s boat_point(const Land *land, int edge, float along)
{
    const Stroke *line = &land->edges.list.items[edge];
    const vec2s *points = land->boat_paths.items + land->edge_shapes[edge].first_point;
    int last = land->edge_shapes[edge].point_count - 1;
    float gangway = GANGWAY / length_of(line);
    if (along < gangway)
        return glms_vec2_lerp(line->a, points[0], along / gangway);
    if (along > 1 - gangway)
        return glms_vec2_lerp(line->b, points[last], (1 - along) / gangway);
    return point_along(points, last + 1, (along - gangway) / (1 - 2 * gangway));
}

vec2s land_road_point(const Land *land, int edge, float along)
{
    if (land->edge_shapes[edge].kind == EDGE_RIVER)
        return boat_point(land, edge, along);
    const EdgeShape *shape = &land->edge_shapes[edge];
    if (shape->point_count > 0)
        return point_along(land->bends.items + shape->first_point, shape->point_count, along);
    const Stroke *line = &land->edges.list.items[edge];
    vec2s way = xy_towards(line->a, line->b);
    vec2s straight = glms_vec2_muladds(line->a, 1 - along, glms_vec2_scale(line->b, along));
    return xy_moved(straight, xy_beside(way), sway(land, edge, along, length_of(line)));
}

float road_distance(const Land *land, vec2s at)
{
    const int *edges = NULL;
    int count = strokes_near(&land->edges, at, &edges);
    float least = ROAD_REACH;
    if (land->bends.count > 0)
        least = fminf(least, strokes_distance(&land->switchbacks, at));
    for (int i = 0; i < count; i++) {
        const Stroke *line = &land->edges.list.items[edges[i]];
        if (land->edge_shapes[edges[i]].kind != EDGE_RIVER &&
            land->edge_shapes[edges[i]].point_count == 0 &&
            stroke_distance(line, at) - WIDEST_SWAY < least) {
            vec2s abreast = land_road_point(land, edges[i], stroke_along(line, at));
            least = fminf(least, glms_vec2_distance(at, abreast));
        }
    }
    return least - ROAD_RADIUS;
}

/* Spans a wet stretch, given in units along the edge, with one bridge. */
static void span(Land *land, int edge, float from, float to)
{
    const float abutment = 0.2F;
    const float shortest = 1.3F;
    const float longest_arch = 2.7F;
    float length = length_of(&land->edges.list.items[edge]);
    float deck = fmaxf(to - from + 2 * abutment, shortest);
    float start = (from + to - deck) / 2;
    Bridge bridge = {
        .from = start / length, .to = (start + deck) / length, .trestle = deck > longest_arch};
    bridge.a = land_road_point(land, edge, bridge.from);
    bridge.b = land_road_point(land, edge, bridge.to);
    LIST_PUSH(&land->bridges, bridge);
}

/* A river spreads where it is shallow, so a ford is never a mere trickle. */
static void wade(Land *land, int edge, float from, float to)
{
    const float radius = 0.55F;
    const float shortest = 0.1F;
    float length = length_of(&land->edges.list.items[edge]);
    float along = (from + to) / 2 / length;
    float half = fmaxf((to - from) / 2 + shortest - radius, shortest);
    LIST_PUSH(&land->shallows.list,
              (Stroke){land_road_point(land, edge, along - half / length),
                       land_road_point(land, edge, along + half / length), radius, radius});
    Ford *ford = &land->edge_shapes[edge].ford;
    if (fabsf(along - 0.5F) < fabsf(ford->along - 0.5F))
        *ford = (Ford){land_road_point(land, edge, along), along, half + radius};
}

/* Where no river could squeeze between its vertices, a ford crosses a backwater. */
static void flood_dry_ford(Land *land, int edge)
{
    const float near_the_middle = 0.3F;
    const float half_length = 1.7F;
    const float radius = 0.4F;
    const Stroke *line = &land->edges.list.items[edge];
    const Ford *ford = &land->edge_shapes[edge].ford;
    if (fabsf(ford->along - 0.5F) < near_the_middle)
        return;
    wade(land, edge, length_of(line) / 2, length_of(line) / 2);
    vec2s across = xy_beside(xy_towards(line->a, line->b));
    LIST_PUSH(&land->backwaters.list,
              (Stroke){xy_moved(ford->at, across, -half_length),
                       xy_moved(ford->at, across, half_length), radius, radius});
}

typedef void Crosser(Land *land, int edge, float from, float to);

/* Walks the road in strides as long as the distance to water allows. */
static void cross_rivers(Land *land, int edge, Crosser *cross)
{
    const float shortest_stride = 0.06F;
    const float wet_within = 0.1F;
    const float shortest_landing = 0.9F;
    float length = length_of(&land->edges.list.items[edge]);
    float first_wet = -1;
    float last_wet = -1;
    float walked = LARGEST_RING;
    while (walked < length - LARGEST_RING) {
        float gap =
            strokes_distance(&land->channels, land_road_point(land, edge, walked / length)) -
            wet_within;
        if (gap < 0) {
            if (first_wet >= 0 && walked - last_wet > shortest_landing) {
                cross(land, edge, first_wet, last_wet);
                first_wet = -1;
            }
            first_wet = first_wet < 0 ? walked : first_wet;
            last_wet = walked;
        }
        walked += fmaxf(gap * 0.9F, shortest_stride);
    }
    if (first_wet >= 0)
        cross(land, edge, first_wet, last_wet);
}

void crossings_build(Land *land)
{
    land->first_bridge = NEW_ARRAY(int, land->edges.list.count + 1);
    for (int edge = 0; edge < land->edges.list.count; edge++) {
        if (land->edge_shapes[edge].kind == EDGE_ROAD) {
            cross_rivers(land, edge, span);
        } else if (land->edge_shapes[edge].kind == EDGE_FORD) {
            cross_rivers(land, edge, wade);
            flood_dry_ford(land, edge);
        }
        land->first_bridge[edge + 1] = land->bridges.count;
    }
    strokes_index(&land->shallows, land->bounds, 4 * land->grain, land->channels.reach);
    strokes_index(&land->backwaters, land->bounds, 4 * land->grain, land->channels.reach);
}

Ford land_ford(const Land *land, int edge)
{
    return land->edge_shapes[edge].ford;
}

float trestle_lift(const Bridge *bridge, float across)
{
    const float ramp_length = 0.5F;
    float from_end = MIN(across, 1 - across) * glms_vec2_distance(bridge->a, bridge->b);
    return TRESTLE_LIFT * MIN(from_end / ramp_length, 1);
}

float land_road_lift(const Land *land, int edge, float along)
{
    const float crown_of_deck = 0.1F; /* The sprites' arch, as the camera sees it. */
    for (int i = land->first_bridge[edge]; i < land->first_bridge[edge + 1]; i++) {
        const Bridge *bridge = &land->bridges.items[i];
        if (along <= bridge->from || along >= bridge->to)
            continue;
        float across = (along - bridge->from) / (bridge->to - bridge->from);
        return bridge->trestle ? trestle_lift(bridge, across)
                               : crown_of_deck * parabolic_wave(across);
    }
    return 0;
}
