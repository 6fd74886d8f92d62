/* What the keys for relief, the sea and a great river do to the land. */

#include "land/crags.h"
#include "support/board.h"
#include "support/support.h"

/* The land of two places that a road joins. Each argument is a piece of the level's JSON. */
static Land *land_with(const char *plan, const char *first_place, const char *second_place)
{
    char *text = text_format(
        "{'format': 1, 'title': 'Land', 'seed': 5, 'land': {%s},"
        " 'tribes': [{'id': 'a', 'control': 'human'}, {'id': 'b', 'control': 'classic'}],"
        " 'vertices': [{'id': 'a', 'kind': 'village', 'owner': 'a', %s},"
        "              {'id': 'b', 'kind': 'village', 'owner': 'b', %s}],"
        " 'edges': [{'a': 'a', 'b': 'b'}]}",
        plan, first_place, second_place);
    Level *level = valid_level(text);
    Land *land = land_create(level);
    level_free(level);
    free(text);
    return land;
}

#define DRY "'land_budget': 100, 'river_budget': 0"
#define WEST "'x': -9, 'y': 0, 'height': 1"
#define EAST "'x': 9, 'y': 0, 'height': 1"

static int crags_near(const Land *land, vec2s at, float radius)
{
    CragList crags = {0};
    land_crags(land, area_around(at, VEC2(radius, radius)), 0, &crags);
    int count = 0;
    for (int i = 0; i < crags.count; i++)
        count += glms_vec2_distance(crags.items[i].at, at) < radius;
    LIST_FREE(&crags);
    return count;
}

TEST(a_high_place_stands_over_a_cliff_and_its_road_has_switchbacks)
{
    Land *land = land_with(DRY, "'x': -2, 'y': 5, 'height': 1", "'x': 2, 'y': -5, 'height': 6");
    assert_float_equal(land_relief(land, VEC2(-2, 5)).elevation, 0, 0.3F);
    assert_float_equal(land_relief(land, VEC2(2, -5)).elevation, 5, 0.3F);
    assert_true(crags_near(land, VEC2(0, 0), 6) >= 8);
    assert_true(land_road_point(land, 0, 0.27F).x > 1 && land_road_point(land, 0, 0.73F).x < -1);
    land_free(land);
}

TEST(a_ridge_rises_where_it_is_laid)
{
    Land *flat = land_with(DRY, WEST, EAST);
    Land *ridged = land_with(
        DRY ", 'ridges': [{'height': 4, 'through': [{'x': -5, 'y': -8}, {'x': 5, 'y': -8}]}]", WEST,
        EAST);
    vec2s crest = VEC2(0, -8);
    assert_true(land_relief(ridged, crest).elevation > land_relief(flat, crest).elevation + 3);
    assert_true(crags_near(ridged, crest, 4) > crags_near(flat, crest, 4) + 10);
    assert_float_equal(land_relief(ridged, VEC2(0, 0)).elevation, 0, 0.3F);
    land_free(ridged);
    land_free(flat);
}

#define SOUTHWARDS                                                                                 \
    ", 'rivers': [{'through': [{'x': 0, 'y': -14}, {'x': 0, 'y': 0}, {'x': 0, 'y': 14}]}]"

TEST(a_river_that_leaves_high_ground_towards_the_viewer_falls)
{
    Land *land =
        land_with(DRY SOUTHWARDS ", 'region': 'mountains'", "'x': -9, 'y': -4", "'x': 9, 'y': -4");
    assert_true(land->waterfalls.list.count > 0);
    for (int i = 0; i < land->waterfalls.list.count; i++) {
        Stroke fall = land->waterfalls.list.items[i];
        assert_true(fall.a.y < fall.b.y && land_sample(land, fall.b).river < 0.3F);
        assert_true(land_relief(land, fall.a).elevation > land_relief(land, fall.b).elevation);
    }
    land_free(land);
}

TEST(a_great_river_is_as_wide_as_asked_and_has_one_long_bridge)
{
    Land *land = land_with(DRY SOUTHWARDS ", 'river_width': 6", WEST, EAST);
    assert_int_equal(land->bridges.count, 1);
    Bridge bridge = land->bridges.items[0];
    assert_true(bridge.trestle);
    assert_float_equal(glms_vec2_distance(bridge.a, bridge.b), 6.6F, 1.2F);
    land_free(land);
}

TEST(the_sea_lies_on_the_side_that_is_named)
{
    const vec2s offshore[SEA_COUNT] = {[SEA_NORTH] = VEC2(0, -8),
                                       [SEA_EAST] = VEC2(17, 0),
                                       [SEA_SOUTH] = VEC2(0, 8),
                                       [SEA_WEST] = VEC2(-17, 0)};
    for (SeaSide side = SEA_NORTH; side < SEA_COUNT; side++) {
        Land *land = land_with(phrase(DRY ", 'sea': '%s'", SEA_NAMES[side]).text, WEST, EAST);
        assert_true(land_sample(land, offshore[side]).water < -1);
        assert_true(land_sample(land, glms_vec2_negate(offshore[side])).water > 0);
        land_free(land);
    }
}

/* Returns the share of the tiles far from a point that are alike in two lands. */
static float share_alike(const Land *before, const Land *after, vec2s changed,
                         bool (*alike)(const Tile *, const Tile *))
{
    const float near = 14;
    int tiles = 0;
    int same = 0;
    for (int tile = 0; tile < before->map.count; tile++) {
        vec2s at = hex_centre(&before->map, tile);
        if (area_holds(before->opening, at) && glms_vec2_distance(at, changed) > near) {
            tiles++;
            same += alike(&before->tiles[tile], &after->tiles[hex_at(&after->map, at)]);
        }
    }
    return (float)same / (float)tiles;
}

/* The sea is left out, as its coast follows the outermost places. */
static bool alike_in_lakes(const Tile *a, const Tile *b)
{
    return a->layers[LAYER_SEA] + b->layers[LAYER_SEA] > 0 ||
           (a->terrain == TERRAIN_WATER) == (b->terrain == TERRAIN_WATER);
}

static bool alike_in_river_and_relief(const Tile *a, const Tile *b)
{
    return a->river == b->river &&
           fabsf(a->layers[LAYER_ELEVATION] - b->layers[LAYER_ELEVATION]) < 0.3F;
}

TEST(moving_an_outer_place_leaves_the_land_far_from_it_as_it_was)
{
    enum { LEVELS = 4 * REGION_COUNT };
    float mean = 0;
    for (int seed = 0; seed < LEVELS; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Level *level = random_level(&random, 16, 2);
        level->land.region = (Region)(seed % REGION_COUNT);
        Land *before = land_create(level);
        level->vertices.items[0].at.x -= 3;
        Land *after = land_create(level);
        vec2s moved = xy_of(level->vertices.items[0].at);
        assert_true(share_alike(before, after, moved, alike_in_lakes) == 1);
        mean += share_alike(before, after, moved, alike_in_river_and_relief) / LEVELS;
        land_free(after);
        land_free(before);
        level_free(level);
    }
    print_message("far tiles with the same river and relief: %.1f%%\n", 100 * mean);
    assert_true(mean > 0.95F);
}

TEST(a_road_from_the_north_goes_round_a_great_landmark)
{
    enum { STEPS = 100 };
    const float ring = LARGEST_RING + LANDMARKS[LOOK_WAWEL].margin;
    for (int x = -4; x <= 4; x += 4) {
        Level *level = board("rv9 bg9", "AB10");
        level->land.land_budget = 100;
        level->land.river_budget = 0;
        level->vertices.items[A].at = (Point){x, -10};
        level->vertices.items[B].at = (Point){0, 0};
        level->vertices.items[B].look = LOOK_WAWEL;
        Land *land = land_create(level);
        for (int step = 0; step <= STEPS; step++) {
            vec2s road = land_road_point(land, 0, (float)step / STEPS);
            bool behind = fabsf(road.x) < 0.75F * ring && road.y > -1.4F * ring;
            assert_false(behind && glms_vec2_norm(road) > ring);
        }
        land_free(land);
        level_free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_high_place_stands_over_a_cliff_and_its_road_has_switchbacks),
        cmocka_unit_test(a_ridge_rises_where_it_is_laid),
        cmocka_unit_test(a_river_that_leaves_high_ground_towards_the_viewer_falls),
        cmocka_unit_test(a_great_river_is_as_wide_as_asked_and_has_one_long_bridge),
        cmocka_unit_test(the_sea_lies_on_the_side_that_is_named),
        cmocka_unit_test(moving_an_outer_place_leaves_the_land_far_from_it_as_it_was),
        cmocka_unit_test(a_road_from_the_north_goes_round_a_great_landmark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
