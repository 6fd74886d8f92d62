/* Sizes are in map units, chosen by eye. */

#include "view/land_painting/crossings.h"

#include "base/random.h"
#include "view/land_painting/ground.h"

typedef struct {
    Easel *easel;
    const Paint *paints;
    Paint light;
    Random random;
} CrossingBrush;

static CrossingBrush brush_at(Easel *easel, vec2s at, int index)
{
    const Scenery *scenery = easel->scenery;
    return (CrossingBrush){easel,
                           scenery->palette.paints,
                           ground_light(scenery, at, 0),
                           {hash_mix(scenery->seed, (uint64_t)index)}};
}

static float roll(CrossingBrush *brush, float spread)
{
    return random_between(&brush->random, -spread, spread);
}

static Paint lit(const CrossingBrush *brush, PaintName name, float brightness)
{
    return glms_vec4_scale(glms_vec4_mul(brush->paints[name], brush->light), brightness);
}

static vec2s raised(vec2s at, float height)
{
    return VEC2(at.x, at.y - height / GROUND_SQUASH);
}

static void lay_stone(CrossingBrush *brush, vec2s at, float size)
{
    Easel *easel = brush->easel;
    vec2s radii = VEC2(size, size * GROUND_SQUASH);
    float tone = 1 + roll(brush, 0.07F);
    easel_dab(easel, raised(at, -0.01F), glms_vec2_scale(radii, 1.4F), lit(brush, PAINT_FOAM, 1),
              0.55F);
    easel_dab(easel, at, glms_vec2_scale(radii, 1.05F), lit(brush, PAINT_STONE, 0.42F), 1);
    easel_dab(easel, raised(at, 0.3F * size), radii, lit(brush, PAINT_STONE, 0.95F * tone), 1);
    easel_dab(easel, raised(VEC2(at.x - 0.12F * size, at.y), 0.42F * size),
              glms_vec2_scale(radii, 0.72F), lit(brush, PAINT_STONE, 1.18F * tone), 1);
}

/* A row of broad stones along the road, with small ones scattered on either hand. */
static void lay_stones(CrossingBrush *brush, const Stroke *shallows)
{
    const float stride = 0.4F;
    float length = glms_vec2_distance(shallows->a, shallows->b) + 2 * shallows->radius_a;
    vec2s way = xy_towards(shallows->a, shallows->b);
    vec2s start = xy_moved(shallows->a, way, -shallows->radius_a);
    int gaps = (int)lroundf(length / stride);
    for (int i = 0; i <= gaps; i++) {
        float side = i % 2 ? 1 : -1;
        vec2s at = xy_moved(start, way, length * (float)i / (float)gaps);
        vec2s stray = xy_moved(at, xy_beside(way), -side * (0.42F + roll(brush, 0.14F)));
        if (i > 0 && i < gaps)
            lay_stone(brush, stray, 0.05F + roll(brush, 0.015F));
        at = xy_moved(at, xy_beside(way), side * 0.06F + roll(brush, 0.03F));
        lay_stone(brush, at, 0.16F + roll(brush, 0.022F));
    }
}

#define DECK_HEIGHT 0.09F
#define DECK_HALF_WIDTH 0.27F

static void drive_posts(CrossingBrush *brush, vec2s at, vec2s across, float from, float to)
{
    for (int side = -1; side <= 1; side += 2) {
        vec2s foot = xy_moved(at, across, (float)side * (DECK_HALF_WIDTH + 0.02F));
        easel_stick(brush->easel, raised(foot, from), raised(foot, to), 0.042F,
                    lit(brush, PAINT_PLANK, 0.45F), 1);
        easel_dab(brush->easel, raised(foot, to + 0.012F), VEC2(0.034F, 0.024F),
                  lit(brush, PAINT_PLANK, 1.15F), 1);
    }
}

/* One layer of planks: their shadow, their dark edges or their faces. */
static void lay_planks(CrossingBrush *brush, Stroke deck, float height, Paint paint, float opacity)
{
    const float pitch = 0.125F;
    int gaps = (int)(glms_vec2_distance(deck.a, deck.b) / pitch);
    vec2s across = xy_beside(xy_towards(deck.a, deck.b));
    for (int i = 0; i <= gaps; i++) {
        vec2s at = raised(glms_vec2_lerp(deck.a, deck.b, (float)i / (float)MAX(gaps, 1)), height);
        float reach = DECK_HALF_WIDTH - 0.03F + roll(brush, 0.02F);
        easel_stick(brush->easel, xy_moved(at, across, -reach), xy_moved(at, across, reach),
                    deck.radius_a, glms_vec4_scale(paint, 1 + roll(brush, 0.1F)), opacity);
    }
}

static void build_stage(CrossingBrush *brush, Landing landing)
{
    const float yard = 0.85F;
    const float room_for_boats = 0.22F;
    vec2s way = xy_towards(landing.vertex, landing.berth);
    vec2s across = xy_beside(way);
    vec2s root = xy_moved(landing.vertex, way, yard);
    vec2s tip = xy_moved(landing.berth, way, -room_for_boats);
    vec2s bank = xy_moved(tip, way, -0.6F);
    float thickness = 0.036F + 0.016F * fabsf(way.x); /* Foreshortened when they lie crosswise. */
    lay_planks(brush, (Stroke){root, tip, 0.07F, 0}, -0.04F, lit(brush, PAINT_DEPTHS, 0.4F), 0.3F);
    drive_posts(brush, tip, across, -0.04F, DECK_HEIGHT);
    lay_planks(brush, (Stroke){root, tip, 0.07F, 0}, DECK_HEIGHT - 0.02F,
               lit(brush, PAINT_PLANK, 0.42F), 1);
    lay_planks(brush, (Stroke){root, tip, thickness, 0}, DECK_HEIGHT, lit(brush, PAINT_PLANK, 1),
               1);
    drive_posts(brush, bank, across, DECK_HEIGHT - 0.04F, DECK_HEIGHT + 0.1F);
    drive_posts(brush, tip, across, DECK_HEIGHT, DECK_HEIGHT + 0.16F);
}

static vec2s on_deck(const Bridge *bridge, float across, float aside, float height)
{
    vec2s at = xy_moved(glms_vec2_lerp(bridge->a, bridge->b, across),
                        xy_beside(xy_towards(bridge->a, bridge->b)), aside);
    return raised(at, trestle_lift(bridge, across) + height);
}

#define TRESTLE_HALF_WIDTH 0.36F

/* One side of a trestle: either the piles under it, or the posts and the rail on it. */
static void build_trestle_side(CrossingBrush *brush, const Bridge *bridge, float side, bool piles)
{
    const float bay = 0.62F;
    const float rail_height = 0.17F;
    int bays = (int)(glms_vec2_distance(bridge->a, bridge->b) / bay);
    float aside = side * TRESTLE_HALF_WIDTH;
    for (int i = 0; i <= bays; i++) {
        float across = (float)i / (float)bays;
        vec2s foot = on_deck(bridge, across, aside, -2.2F * trestle_lift(bridge, across));
        vec2s head = on_deck(bridge, across, aside, piles ? 0 : rail_height);
        if (piles) {
            easel_stick(brush->easel, foot, raised(foot, -0.25F), 0.04F,
                        lit(brush, PAINT_DEPTHS, 0.45F), 0.3F);
            easel_dab(brush->easel, foot, VEC2(0.09F, 0.04F), lit(brush, PAINT_FOAM, 1), 0.45F);
        }
        easel_stick(brush->easel, piles ? foot : on_deck(bridge, across, aside, -0.03F), head,
                    piles ? 0.045F : 0.032F, lit(brush, PAINT_PLANK, 0.4F), 1);
        if (!piles && i > 0)
            easel_stick(brush->easel,
                        on_deck(bridge, (float)(i - 1) / (float)bays, aside, 0.8F * rail_height),
                        raised(head, -0.2F * rail_height), 0.02F, lit(brush, PAINT_PLANK, 0.62F),
                        1);
    }
}

static void build_trestle(CrossingBrush *brush, const Bridge *bridge)
{
    const float pitch = 0.15F;
    vec2s way = xy_towards(bridge->a, bridge->b);
    vec2s shadow = VEC2(0.2F, 0.38F);
    easel_stick(brush->easel, glms_vec2_add(xy_moved(bridge->a, way, 0.5F), shadow),
                glms_vec2_add(xy_moved(bridge->b, way, -0.5F), shadow), 0.28F,
                lit(brush, PAINT_DEPTHS, 0.4F), 0.3F);
    build_trestle_side(brush, bridge, -1, true);
    build_trestle_side(brush, bridge, 1, true);
    int gaps = (int)(glms_vec2_distance(bridge->a, bridge->b) / pitch);
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i <= gaps; i++) {
            float across = (float)i / (float)gaps;
            float reach = TRESTLE_HALF_WIDTH - 0.03F + roll(brush, 0.02F);
            float height = layer ? 0 : -0.025F;
            easel_stick(brush->easel, on_deck(bridge, across, -reach, height),
                        on_deck(bridge, across, reach, height),
                        layer ? 0.04F + 0.022F * fabsf(way.x) : 0.085F,
                        lit(brush, PAINT_PLANK, (layer ? 1.1F : 0.42F) + roll(brush, 0.09F)), 1);
        }
    }
    build_trestle_side(brush, bridge, -1, false);
    build_trestle_side(brush, bridge, 1, false);
}

/* A rail runs along the downhill side of each leg. */
static void build_rails(CrossingBrush *brush, const vec2s *points, int count)
{
    const float height = 0.17F;
    const vec2s downhill = VEC2(0, 0.33F);
    for (int i = 1; i < count; i++) {
        float from_ends = MIN(glms_vec2_distance(points[i], points[0]),
                              glms_vec2_distance(points[i], points[count - 1]));
        if (from_ends < LARGEST_RING + 0.3F ||
            fabsf(xy_towards(points[i - 1], points[i]).x) < 0.62F)
            continue;
        vec2s from = glms_vec2_add(points[i - 1], downhill);
        vec2s to = glms_vec2_add(points[i], downhill);
        easel_stick(brush->easel, raised(from, 0.7F * height), raised(to, 0.7F * height), 0.02F,
                    lit(brush, PAINT_PLANK, 0.62F), 1);
        easel_stick(brush->easel, from, raised(from, height), 0.025F,
                    lit(brush, PAINT_PLANK, 0.36F), 1);
        easel_stick(brush->easel, to, raised(to, height), 0.025F, lit(brush, PAINT_PLANK, 0.36F),
                    1);
    }
}

/* Across a marsh, a road is paved with split logs. */
static void lay_causeway(Easel *easel, int edge)
{
    const float pitch = 0.17F;
    const Land *land = easel->scenery->land;
    const Stroke *line = &land->edges.list.items[edge];
    MapArea near = easel_area(easel, VEC2(0.5F, 0.5F), VEC2(0.5F, 0.5F));
    float length = glms_vec2_distance(line->a, line->b);
    for (int i = (int)(1 / pitch); (float)i * pitch < length - 1; i++) {
        float along = (float)i * pitch / length;
        vec2s at = land_road_point(land, edge, along);
        if (!area_holds(near, at) || strokes_distance(&land->channels, at) < 0.1F ||
            strokes_distance(&land->shallows, at) < 0.1F)
            continue;
        CrossingBrush brush = brush_at(easel, at, edge * MAX_EDGES + i);
        vec2s across =
            xy_beside(xy_towards(at, land_road_point(land, edge, along + pitch / length)));
        vec2s left = xy_moved(at, across, -0.23F + roll(&brush, 0.04F));
        vec2s right = xy_moved(at, across, 0.23F + roll(&brush, 0.04F));
        float radius = 0.04F + 0.022F * fabsf(across.y);
        easel_stick(easel, raised(left, -0.02F), raised(right, -0.02F), radius + 0.018F,
                    lit(&brush, PAINT_ROAD_EDGE, 1), 0.8F);
        easel_stick(easel, left, right, radius, lit(&brush, PAINT_ROAD, 1 + roll(&brush, 0.12F)),
                    0.99F);
    }
}

static bool shows(const Easel *easel, vec2s a, vec2s b)
{
    vec2s margin = VEC2(fabsf(a.x - b.x) + 1, fabsf(a.y - b.y) + 1);
    return area_holds(easel_area(easel, margin, margin), a);
}

static void build_along_roads(Easel *easel)
{
    const float widest_swing = 4;
    const Land *land = easel->scenery->land;
    MapArea area = easel_area(easel, VEC2(0, 0), VEC2(0, 0));
    float reach = glms_vec2_norm(area_size(area)) / 2 + widest_swing;
    for (int edge = 0; edge < land->edges.list.count; edge++) {
        const EdgeShape *shape = &land->edge_shapes[edge];
        const Stroke *line = &land->edges.list.items[edge];
        if (shape->kind == EDGE_RIVER || stroke_distance(line, area_centre(area)) > reach)
            continue;
        CrossingBrush brush = brush_at(easel, line->a, edge);
        if (shape->point_count > 0)
            build_rails(&brush, land->bends.items + shape->first_point, shape->point_count);
        else if (easel->scenery->look->plank_roads)
            lay_causeway(easel, edge);
    }
}

void crossings_paint(Easel *easel)
{
    const float least_scale_for_timber = 14;
    const Land *land = easel->scenery->land;
    if (easel->scale >= least_scale_for_timber)
        build_along_roads(easel);
    for (int i = 0; i < land->shallows.list.count; i++) {
        const Stroke *shallows = &land->shallows.list.items[i];
        if (shows(easel, shallows->a, shallows->b)) {
            CrossingBrush brush = brush_at(easel, shallows->a, i);
            lay_stones(&brush, shallows);
        }
    }
    for (int i = 0; i < land->bridges.count; i++) {
        const Bridge *bridge = &land->bridges.items[i];
        if (bridge->trestle && shows(easel, bridge->a, bridge->b)) {
            CrossingBrush brush = brush_at(easel, bridge->a, i);
            build_trestle(&brush, bridge);
        }
    }
    for (int i = 0; i < land->landings.count; i++) {
        Landing landing = land->landings.items[i];
        if (shows(easel, landing.vertex, landing.berth)) {
            CrossingBrush brush = brush_at(easel, landing.berth, i);
            build_stage(&brush, landing);
        }
    }
}
