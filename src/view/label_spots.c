#include "view/label_spots.h"

#include "view/features/whereabouts.h"

enum { TURNS = 32, MOST_ROAD_POINTS = 400 };

/* These are in points. */
#define ROAD_STEP 3.0F
#define ROAD_MARGIN 1.5F
#define LABEL_MARGIN 1.0F
#define FIRST_GAP_STEP 4.0F

/* These are in map units. */
#define WIDEST_BEND 4.0F
#define LARGEST_BUILDING 4.0F
#define NEIGHBOURHOOD 0.5F /* A label this near another building could be taken for its own. */

/* A spot costs 1 for each point of its gap, and these for what it hides. */
#define TURN_COST 1.4F
#define ROAD_POINT_COST 300.0F
#define TOLERATED_ROAD_POINT_COST 3.0F
#define LABEL_COST 300.0F
#define BUILDING_COST 0.2F
#define NEIGHBOUR_COST 0.04F

void label_spots_free(LabelSpots *spots)
{
    LIST_FREE(&spots->list);
    LIST_FREE(&spots->hindrances);
    LIST_FREE(&spots->road_points);
}

Rect vertex_box(const Stage *stage, const Sim *sim, int vertex)
{
    vec2s at = stage_vertex(stage, vertex);
    float radius = vertex_radius(sim, vertex);
    return rect_between(stage_offset(stage, at, -radius, -vertex_height(sim, vertex)),
                        stage_offset(stage, at, radius, radius * GROUND_SQUASH));
}

/* Part of an offset is the building's size, which follows the zoom, and part is the label's. */
Rect label_spot_box(const Stage *stage, const LabelSpot *spot)
{
    float stretch = (1 + stage->unit / spot->unit) / 2;
    return rect_around(glms_vec2_muladds(spot->offset, stretch, stage_point(stage, spot->anchor)),
                       spot->size.x, spot->size.y);
}

static void add_hindrance(LabelSpots *spots, Rect near, Rect box, float cost)
{
    if (rect_area_shared(near, box) > 0)
        LIST_PUSH(&spots->hindrances, (Hindrance){.box = box, .cost = cost});
}

static void add_road(LabelSpots *spots, const Stage *stage, Rect near, int edge)
{
    LevelEdge ends = stage->level->edges.items[edge];
    vec2s a = stage_vertex(stage, ends.a);
    vec2s b = stage_vertex(stage, ends.b);
    float length = stage_road_length(stage, edge) * stage->unit;
    int steps = MIN((int)(length / ROAD_STEP) + 1, MOST_ROAD_POINTS);
    for (int step = 0; step <= steps; step++) {
        float along = (float)step / (float)steps;
        vec2s at = spots->straight_roads
                       ? glms_vec2_lerp(a, b, along)
                       : stage_point(stage, land_road_point(stage->land, edge, along));
        if (rect_holds(near, at))
            LIST_PUSH(&spots->road_points, at);
    }
}

/* Returns the part of the map under a box of the screen, with a margin in map units. */
static Rect map_under(const Stage *stage, Rect box, float margin)
{
    float scale = stage->canvas->scale;
    vec2s low = camera_to_map(&stage->camera, VEC2(box.x * scale, box.y * scale));
    vec2s high =
        camera_to_map(&stage->camera, VEC2((box.x + box.w) * scale, (box.y + box.h) * scale));
    return rect_inset(rect_between(low, high), -margin, -margin);
}

static void gather_roads(LabelSpots *spots, const Stage *stage, Rect near)
{
    const Level *level = stage->level;
    Rect map = map_under(stage, near, spots->straight_roads ? 0 : WIDEST_BEND);
    spots->road_points.count = 0;
    for (int e = 0; e < level->edges.count; e++) {
        Point a = level->vertices.items[level->edges.items[e].a].at;
        Point b = level->vertices.items[level->edges.items[e].b].at;
        if ((float)MAX(a.x, b.x) >= map.x && (float)MIN(a.x, b.x) <= map.x + map.w &&
            (float)MAX(a.y, b.y) >= map.y && (float)MIN(a.y, b.y) <= map.y + map.h)
            add_road(spots, stage, near, e);
    }
}

static void gather_hindrances(LabelSpots *spots, const Stage *stage, const Sim *sim, Rect near,
                              vec2s anchor)
{
    const Level *level = stage->level;
    Rect map = map_under(stage, near, LARGEST_BUILDING);
    spots->hindrances.count = 0;
    add_hindrance(spots, near, spots->panel, LABEL_COST);
    for (int i = 0; i < spots->list.count; i++) {
        const LabelSpot *spot = &spots->list.items[i];
        if (spot->unit > 0 && rect_holds(rect_inset(map, -map.w / 2, -map.h / 2), spot->anchor))
            add_hindrance(spots, near,
                          rect_inset(label_spot_box(stage, spot), -LABEL_MARGIN, -LABEL_MARGIN),
                          LABEL_COST);
    }
    for (int v = 0; v < level->vertices.count; v++) {
        if (!rect_holds(map, xy_of(level->vertices.items[v].at)))
            continue;
        Rect box = vertex_box(stage, sim, v);
        add_hindrance(spots, near, rect_inset(box, 0.17F * box.w, 0.15F * box.h), BUILDING_COST);
        if (!glms_vec2_eqv(anchor, xy_of(level->vertices.items[v].at)))
            add_hindrance(
                spots, near,
                rect_inset(box, -NEIGHBOURHOOD * stage->unit, -NEIGHBOURHOOD * stage->unit),
                NEIGHBOUR_COST);
    }
    for (int c = 0; c < level->creatures.count; c++)
        if (level->creatures.items[c].kind == CREATURE_DRAGON)
            add_hindrance(spots, near, dragon_home_box(stage, c), BUILDING_COST);
}

/* This may stop counting at `enough`. */
static float cost_of_hiding(const LabelSpots *spots, const Stage *stage, const SpotWish *wish,
                            Rect box, float enough)
{
    float cost = 0;
    if (spots->clear.w > 0)
        cost += LABEL_COST * fmaxf(box.w * box.h - rect_area_shared(box, spots->clear) - 0.1F, 0);
    for (int i = 0; i < spots->hindrances.count && cost < enough; i++)
        cost +=
            spots->hindrances.items[i].cost * rect_area_shared(box, spots->hindrances.items[i].box);
    float verge = ROAD_RADIUS * stage->unit + ROAD_MARGIN;
    float road_cost = wish->may_hide_roads ? TOLERATED_ROAD_POINT_COST : ROAD_POINT_COST;
    Rect wider = rect_inset(box, -verge, -verge);
    if (cost >= enough)
        return cost;
    int hidden = 0;
    for (int i = 0; i < spots->road_points.count; i++)
        hidden += rect_holds(wider, spots->road_points.items[i]);
    return cost + road_cost * (float)hidden;
}

/* Spots lie on a rounded square, since labels and buildings are neither round nor square. */
static Rect box_beside(Rect beside, vec2s size, float angle, float gap)
{
    vec2s way = VEC2(cosf(angle), sinf(angle));
    vec2s squares = glms_vec2_mul(way, way);
    way = glms_vec2_divs(way, sqrtf(glms_vec2_norm(squares)));
    vec2s reach = VEC2((beside.w + size.x) / 2 + gap, (beside.h + size.y) / 2 + gap);
    return rect_around(glms_vec2_add(rect_centre(beside), glms_vec2_mul(way, reach)), size.x,
                       size.y);
}

typedef struct {
    Rect box;
    float cost;
} SpotChoice;

/* Turns are tried to either side of the wished way, the nearest first. */
static void try_gap(const LabelSpots *spots, const Stage *stage, const SpotWish *wish, float gap,
                    SpotChoice *best)
{
    float wished = atan2f(wish->way.y, wish->way.x);
    for (int i = 0; i < TURNS; i++) {
        int turn = i % 2 ? -(i + 1) / 2 : i / 2;
        float cost = wish->reluctance + gap - wish->least_gap + TURN_COST * (float)abs(turn);
        if (cost >= best->cost)
            return;
        Rect box = box_beside(wish->beside, VEC2(best->box.w, best->box.h),
                              wished + 2 * GLM_PIf * (float)turn / TURNS, gap);
        cost += cost_of_hiding(spots, stage, wish, box, best->cost - cost);
        if (cost < best->cost)
            *best = (SpotChoice){.box = box, .cost = cost};
    }
}

void label_spots_choose(LabelSpots *spots, const Stage *stage, const Sim *sim, LabelSpot *spot,
                        const SpotWish *wishes, int wish_count)
{
    SpotChoice best = {.box = {.w = spot->size.x, .h = spot->size.y}, .cost = INFINITY};
    spot->unit = 0;
    for (const SpotWish *wish = wishes; wish < wishes + wish_count; wish++) {
        if (wish->reluctance >= best.cost)
            continue;
        float verge = wish->most_gap + ROAD_RADIUS * stage->unit + ROAD_MARGIN;
        Rect near = rect_inset(wish->beside, -spot->size.x - verge, -spot->size.y - verge);
        gather_roads(spots, stage, near);
        gather_hindrances(spots, stage, sim, near, spot->anchor);
        for (int step = 0;; step++) {
            float gap = wish->least_gap + (float)step * (FIRST_GAP_STEP + (float)step / 4);
            if (gap > wish->most_gap)
                break;
            try_gap(spots, stage, wish, gap, &best);
        }
    }
    spot->offset = glms_vec2_sub(rect_centre(best.box), stage_point(stage, spot->anchor));
    spot->unit = stage->unit;
    spot->crowded = best.cost >= ROAD_POINT_COST;
}
