/* What must hold of every land, checked by brute force on many seeds and awkward levels. */

#include "land/crags.h"
#include "land/decorations.h"
#include "support/support.h"

/* No water lies this near to a vertex, even where a level leaves it no other room. */
#define SQUEEZED (LARGEST_RING + 0.2F)

static float nearest(const StrokeList *strokes, vec2s at)
{
    float least = INFINITY;
    for (int i = 0; i < strokes->count; i++)
        least = fminf(least, stroke_distance(&strokes->items[i], at));
    return least;
}

static const Tile *tile_at(const Land *land, vec2s at)
{
    return &land->tiles[hex_at(&land->map, at)];
}

static void check_river(const Land *land, const TileList *river, uint8_t *sides, bool *drained)
{
    const int *tiles = river->items;
    int end = tiles[river->count - 1];
    assert_true(land->tiles[end].terrain == TERRAIN_WATER || drained[end] ||
                hex_on_border(&land->map, end));
    for (int i = 0; i < river->count - 1; i++) {
        int side = hex_side_towards(&land->map, tiles[i], tiles[i + 1]);
        assert_int_not_equal(side, NO_SIDE);
        assert_false(drained[tiles[i]]); /* No loop, and no tile in two rivers. */
        drained[tiles[i]] = true;
        assert_int_not_equal(land->tiles[tiles[i]].terrain, TERRAIN_WATER);
        assert_true(land->tiles[tiles[i + 1]].height < land->tiles[tiles[i]].height);
        assert_true(land->tiles[tiles[i + 1]].layers[LAYER_ELEVATION] <=
                    land->tiles[tiles[i]].layers[LAYER_ELEVATION]);
        assert_true(nearest(&land->vertices.list, hex_centre(&land->map, tiles[i])) > 2);
        int next_side = land->tiles[tiles[i + 1]].outflow;
        if (next_side != NO_SIDE)
            assert_in_range((next_side - side + HEX_SIDES + 1) % HEX_SIDES, 0, 2);
        sides[tiles[i]] |= 1U << side;
        sides[tiles[i + 1]] |= 1U << hex_opposite(side);
    }
}

static void check_rivers(const Land *land)
{
    uint8_t *sides = NEW_ARRAY(uint8_t, land->map.count);
    bool *drained = NEW_ARRAY(bool, land->map.count);
    for (int r = 0; r < land->rivers.count; r++)
        check_river(land, &land->rivers.items[r].tiles, sides, drained);
    for (int tile = 0; tile < land->map.count; tile++)
        assert_int_equal(land->tiles[tile].river, sides[tile]);
    free(drained);
    free(sides);
    for (int i = 0; i < land->tile_channels; i++)
        assert_true(land->channels.list.items[i].radius_b >= land->channels.list.items[i].radius_a);
}

static void check_road(const Land *land, int edge)
{
    const Stroke *line = &land->edges.list.items[edge];
    int steps = (int)(glms_vec2_distance(line->a, line->b) * 5);
    for (int i = 0; i <= steps; i++) {
        float along = (float)i / (float)steps;
        vec2s at = land_road_point(land, edge, along);
        assert_int_not_equal(tile_at(land, glms_vec2_lerp(line->a, line->b, along))->terrain,
                             TERRAIN_WATER);
        assert_true(stroke_distance(line, at) <
                    (land->edge_shapes[edge].point_count > 0 ? 4 : 0.3F));
        assert_true(at.y > land_skyline(land, at.x) + 1);
        LandSample ground = land_sample(land, at);
        assert_true(ground.road < 0);
        assert_true(ground.water > 0 || land_road_lift(land, edge, along) > 0 ||
                    (land->edge_shapes[edge].kind == EDGE_FORD && ground.shallows < 0.5F));
    }
}

static void check_ford(const Land *land, int edge)
{
    const Stroke *line = &land->edges.list.items[edge];
    Ford ford = land_ford(land, edge);
    assert_int_equal(land->first_bridge[edge], land->first_bridge[edge + 1]);
    assert_true(fabsf(ford.along - 0.5F) < 0.3F);
    assert_true(glms_vec2_eqv(ford.at, land_road_point(land, edge, ford.along)));
    LandSample ground = land_sample(land, ford.at);
    assert_true(ground.shallows < 0 && ground.river < 0);
    assert_true(ground.water < 0 || ground.vertex < SQUEEZED);
    assert_true(stroke_distance(line, ford.at) < 0.3F);
}

static void check_river_way(const Land *land, int edge)
{
    const Stroke *line = &land->edges.list.items[edge];
    float length = glms_vec2_distance(line->a, line->b);
    assert_int_equal(land->first_bridge[edge], land->first_bridge[edge + 1]);
    int steps = (int)(length * 4);
    for (int i = 0; i <= steps; i++) {
        float along = glm_lerp(GANGWAY, length - GANGWAY, (float)i / (float)steps) / length;
        LandSample ground = land_sample(land, land_road_point(land, edge, along));
        assert_true(ground.river < -0.6F);
        assert_true(ground.water < 0 || ground.vertex < SQUEEZED);
    }
}

static void check_edge(const Land *land, int edge)
{
    const Stroke *line = &land->edges.list.items[edge];
    assert_true(glms_vec2_eqv(land_road_point(land, edge, 0), line->a));
    assert_true(glms_vec2_eqv(land_road_point(land, edge, 1), line->b));
    if (land->edge_shapes[edge].kind == EDGE_RIVER)
        check_river_way(land, edge);
    else
        check_road(land, edge);
    if (land->edge_shapes[edge].kind == EDGE_FORD)
        check_ford(land, edge);
}

/* Returns a bit for each kind that it saw. */
static unsigned check_decorations(const Land *land, MapArea area)
{
    DecorationList list = {0};
    land_decorations(land, area, &list);
    unsigned kinds = 0;
    for (int i = 0; i < list.count; i++) {
        Decoration thing = list.items[i];
        const DecorationForm *form = &DECORATION_FORMS[thing.kind];
        kinds |= 1U << thing.kind;
        assert_true(nearest(&land->edges.list, thing.at) > EDGE_CLEARANCE);
        assert_true(nearest(&land->vertices.list, thing.at) > VERTEX_CLEARANCE);
        assert_true(nearest(&land->switchbacks.list, thing.at) > EDGE_CLEARANCE);
        assert_true(thing.at.y >= land_skyline(land, thing.at.x));
        const Tile *tile = tile_at(land, thing.at);
        assert_true(form->aquatic || (tile->terrain != TERRAIN_WATER && !tile->river));
        float height = form->height * decoration_scale(thing.size) / GROUND_SQUASH;
        LandSample behind_tip = land_sample(land, VEC2(thing.at.x, thing.at.y - height));
        assert_true(behind_tip.road > 0 && behind_tip.vertex > LARGEST_RING);
        assert_true(i == 0 || list.items[i - 1].at.y <= thing.at.y);
        for (int j = i - 1; j >= 0 && thing.at.y - list.items[j].at.y < DECORATION_SPACING; j--)
            assert_true(glms_vec2_distance(thing.at, list.items[j].at) >
                        DECORATION_SPACING * 0.99F);
    }
    LIST_FREE(&list);
    return kinds;
}

/* Goes down each crag's outline, on the left, on the right and in front. */
static void check_crags(const Land *land, MapArea area)
{
    const vec2s sides[] = {VEC2(-1, 0), VEC2(0, -1), VEC2(1, 0), VEC2(0, 1), VEC2(0, 0)};
    CragList crags = {0};
    land_crags(land, area, 0, &crags);
    for (int i = 0; i < crags.count; i++) {
        const Crag *crag = &crags.items[i];
        assert_true(crag->top > crag->base && crag->top - crag->base <= TALLEST_CRAG);
        for (int step = 0; step <= 4; step++) {
            float depth = (crag->top - crag->base) * (float)step / 4;
            float radius = crag->radius + crag->lean * depth;
            assert_true(radius <= WIDEST_CRAG + 1e-3F);
            for (int side = 0; side < COUNT_OF(sides); side++) {
                LandSample hidden =
                    land_sample(land, xy_moved(crag_axis(crag, depth), sides[side], radius));
                assert_true(hidden.road > -ROAD_RADIUS / 2 && hidden.vertex > LARGEST_RING - 0.1F);
            }
        }
    }
    LIST_FREE(&crags);
}

/* Frees the level. Returns how many kinds of decoration stand round its first vertex. */
static int check(Level *level)
{
    Land *land = land_create(level);
    assert_in_range(land->map.count, 1, 160000);
    check_rivers(land);
    for (int edge = 0; edge < level->edges.count; edge++)
        check_edge(land, edge);
    MapArea near = area_around(land->vertices.list.items[0].a, VEC2(24, 24));
    check_crags(land, area_around(land->vertices.list.items[0].a, VEC2(10, 6)));
    unsigned kinds =
        check_decorations(land, (MapArea){glms_vec2_maxv(near.low, land->bounds.low),
                                          glms_vec2_minv(near.high, land->bounds.high)});
    land_free(land);
    level_free(level);
    return __builtin_popcount(kinds);
}

static Point random_point(Random *random, float reach)
{
    float x = random_between(random, -reach, reach);
    return (Point){x, random_between(random, -reach, reach)};
}

static Course random_course(Random *random, float reach)
{
    Course course = {0};
    for (int points = 2 + random_below(random, 8); points > 0; points--) {
        Point point = random_point(random, reach);
        LIST_PUSH(&course, point);
    }
    return course;
}

static void shape_at_random(Random *random, Level *level, float reach)
{
    LandPlan *plan = &level->land;
    plan->region = (Region)random_below(random, REGION_COUNT);
    plan->sea = (SeaSide)random_below(random, SEA_COUNT);
    plan->skyline = (Skyline)random_below(random, SKYLINE_COUNT);
    plan->river_width = random_below(random, MAX_RIVER_WIDTH + 1);
    for (int i = random_below(random, 3); i > 0; i--) {
        Ridge ridge = {.crest = random_course(random, reach)};
        ridge.height = 1 + random_below(random, MAX_HEIGHT);
        LIST_PUSH(&plan->ridges, ridge);
    }
    for (int v = 0; v < level->vertices.count; v += 1 + random_below(random, 3)) {
        level->vertices.items[v].height = random_below(random, MAX_HEIGHT + 1);
        level->vertices.items[v].look = (VertexLook)random_below(random, LOOK_COUNT);
    }
}

static void plan_at_random(Random *random, Level *level, float reach)
{
    LandPlan *plan = &level->land;
    shape_at_random(random, level, reach);
    plan->land_budget = random_below(random, 2) ? 30 + random_below(random, 71) : BUDGET_AUTOMATIC;
    plan->river_budget = random_below(random, 2) ? random_below(random, 900) : BUDGET_AUTOMATIC;
    for (int i = random_below(random, 4); i > 0; i--) {
        Lake lake = {.centre = random_point(random, reach)};
        lake.radius = random_between(random, 1, 12);
        LIST_PUSH(&plan->lakes, lake);
    }
    for (int i = random_below(random, 5); i > 0; i--) {
        Course course = random_course(random, reach);
        LIST_PUSH(&plan->rivers, course);
    }
}

/* A level of the usual shape, with each vertex's place multiplied by a matrix. */
static Level *skewed_level(Random *random, int vertices, const double matrix[4])
{
    Level *level = random_level(random, vertices, 2);
    for (int v = 0; v < vertices; v++) {
        Point *at = &level->vertices.items[v].at;
        *at = (Point){at->x * matrix[0] + at->y * matrix[1], at->x * matrix[2] + at->y * matrix[3]};
    }
    return level;
}

static Level *pair_level(Random *random, Point a)
{
    Level *level = random_level(random, 2, 2);
    level->vertices.items[0].at = a;
    level->vertices.items[1].at = (Point){-a.x, -a.y};
    return level;
}

TEST(usual_levels_in_every_region_and_season)
{
    for (int seed = 0; seed < 120; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Level *level = random_level(&random, 8 + seed % 23, 2);
        level->land.season = (Season)(seed % SEASON_COUNT);
        level->land.region = (Region)(seed / SEASON_COUNT % REGION_COUNT);
        int fewest_kinds = level->land.region == REGION_MEADOWS ? 8 : 4;
        assert_true(check(level) >= fewest_kinds);
    }
}

TEST(whatever_an_author_asks_for)
{
    for (int seed = 0; seed < 120; seed++) {
        Random random = random_stream((uint64_t)seed, 1);
        Level *level = random_level(&random, 2 + seed % 25, 2);
        plan_at_random(&random, level, seed % 10 ? 30 : MAX_COORDINATE);
        check(level);
    }
}

/* One edge in `rarity` is a ford, and one a river way that flows either way. */
static Level *with_ways(Random *random, Level *level, int rarity)
{
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge *edge = &level->edges.items[e];
        int dice = random_below(random, 2 * rarity);
        edge->kind = dice < 2 ? EDGE_FORD : dice < 4 ? EDGE_RIVER : EDGE_ROAD;
        if (dice == 2)
            *edge = (LevelEdge){.a = edge->b, .b = edge->a, .kind = EDGE_RIVER};
    }
    return level;
}

TEST(fords_and_river_ways_in_any_tangle)
{
    for (int seed = 0; seed < 120; seed++) {
        Random random = random_stream((uint64_t)seed, 4);
        double spread = 0.5 + seed % 5 * 0.3;
        Level *level = skewed_level(&random, 2 + seed % 25, (double[]){spread, 0.2, -0.1, spread});
        level->land.region = (Region)(seed % REGION_COUNT);
        if (seed % 3 == 0)
            plan_at_random(&random, level, 30);
        check(with_ways(&random, level, 2 + seed % 7));
    }
}

TEST(two_vertices_a_straight_line_and_a_dense_cluster)
{
    for (int seed = 0; seed < 8; seed++) {
        Random random = random_stream((uint64_t)seed, 2);
        assert_true(check(pair_level(&random, (Point){1, 0})) >= 8);
        assert_true(check(skewed_level(&random, 30, (double[]){0.5, 0, 0, 0.5})) >= 8);
        Level *line = random_level(&random, 9, 2);
        for (int v = 0; v < 9; v++)
            line->vertices.items[v].at = (Point){v * 4, 0};
        assert_true(check(line) >= 8);
    }
}

TEST(the_largest_levels)
{
    Random random = random_stream(0, 3);
    assert_true(check(pair_level(&random, (Point){MAX_COORDINATE, 0})) >= 8);
    assert_true(check(pair_level(&random, (Point){MAX_COORDINATE, MAX_COORDINATE})) >= 6);
    assert_true(check(random_level(&random, MAX_VERTICES, 2)) >= 8);
    Level *mountains = random_level(&random, MAX_VERTICES, 2);
    mountains->land.region = REGION_MOUNTAINS;
    check(mountains);
    check(with_ways(&random, pair_level(&random, (Point){MAX_COORDINATE, 0}), 1));
    check(with_ways(&random, pair_level(&random, (Point){0, MAX_COORDINATE}), 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usual_levels_in_every_region_and_season),
        cmocka_unit_test(whatever_an_author_asks_for),
        cmocka_unit_test(fords_and_river_ways_in_any_tangle),
        cmocka_unit_test(two_vertices_a_straight_line_and_a_dense_cluster),
        cmocka_unit_test(the_largest_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
