#include "land/decorations.h"
#include "support/support.h"

static Land *land_with(const char *plan)
{
    char *text = text_format(
        "{'format': 1, 'title': 'Land', 'seed': 5, 'land': {%s},"
        " 'tribes': [{'id': 'a', 'control': 'human'}, {'id': 'b', 'control': 'classic'}],"
        " 'vertices': [{'id': 'a', 'kind': 'village', 'x': -9, 'y': 0, 'owner': 'a'},"
        "              {'id': 'b', 'kind': 'village', 'x': 9, 'y': 0, 'owner': 'b'}],"
        " 'edges': [{'a': 'a', 'b': 'b'}]}",
        plan);
    Level *level = valid_level(text);
    Land *land = land_create(level);
    level_free(level);
    free(text);
    return land;
}

static int river_tiles(const Land *land)
{
    int count = 0;
    for (int r = 0; r < land->rivers.count; r++)
        count += land->rivers.items[r].tiles.count;
    return count;
}

TEST(the_land_budget_is_spent_exactly)
{
    for (int percent = 30; percent <= 100; percent += 35) {
        Land *land = land_with(phrase("'land_budget': %d", percent).text);
        int dry = 0;
        for (int tile = 0; tile < land->map.count; tile++)
            dry += land->tiles[tile].terrain != TERRAIN_WATER;
        assert_int_equal(dry, land->map.count * percent / 100);
        land_free(land);
    }
}

TEST(the_river_budget_is_spent_to_within_the_shortest_river)
{
    for (int budget = 0; budget <= 150; budget += 15) {
        Land *land = land_with(phrase("'river_budget': %d", budget).text);
        assert_in_range(river_tiles(land), MAX(0, budget - 3), budget);
        land_free(land);
    }
}

TEST(a_planned_river_passes_its_points_and_a_bridge_to_a_planned_lake)
{
    Land *land =
        land_with("'river_budget': 0, 'lakes': [{'x': 3, 'y': 9, 'radius': 3}], 'rivers':"
                  " [{'through': [{'x': -5, 'y': -9}, {'x': 1, 'y': -3}, {'x': 3, 'y': 9}]}]");
    assert_int_equal(land->rivers.count, 1);
    assert_true(land_sample(land, VEC2(-5, -9)).river < 0.6F);
    assert_true(land_sample(land, VEC2(1, -3)).river < 0.6F);
    assert_true(land_sample(land, VEC2(3, 9)).water < -1);
    assert_true(land_wetness(land, VEC2(3, 9), 3) > 0.9F);
    assert_true(land_wetness(land, VEC2(-9, 0), 1) == 0);

    assert_int_equal(land->bridges.count, 1);
    Bridge bridge = land->bridges.items[0];
    assert_true(xy_towards(bridge.a, bridge.b).x > 0.9F);
    assert_float_equal(land_road_lift(land, 0, (bridge.from + bridge.to) / 2), 0.1F, 1e-3F);
    assert_true(land_road_lift(land, 0, 0.1F) == 0);
    land_free(land);
}

/* The usual method: from a spring, step at random, never up or back, until water or a dead end.
 * `walked` holds the number of the last walk to visit each tile. */
static int random_walk(const Land *land, Random *random, int *walked, int number)
{
    int tile = random_below(random, land->map.count);
    int length = 1;
    for (; land->tiles[tile].terrain != TERRAIN_WATER; length++) {
        walked[tile] = number;
        int choices[HEX_SIDES];
        int count = 0;
        for (int side = 0; side < HEX_SIDES; side++) {
            int next = hex_neighbour(&land->map, tile, side);
            if (next != NO_TILE && walked[next] != number &&
                land->tiles[next].height <= land->tiles[tile].height)
                choices[count++] = next;
        }
        if (count == 0)
            break;
        tile = choices[random_below(random, count)];
    }
    return length;
}

static double mean_walk(const Land *land, Random *random)
{
    enum { WALKS = 200 };
    int *walked = NEW_ARRAY(int, land->map.count);
    int total = 0;
    for (int done = 0, number = 1; done < WALKS; number++) {
        int length = random_walk(land, random, walked, number);
        total += length > 1 ? length : 0;
        done += length > 1;
    }
    free(walked);
    return (double)total / WALKS;
}

TEST(on_every_map_rivers_are_three_times_as_long_as_a_random_walk)
{
    enum { MAPS = 100 };
    double rivers = 0;
    double walks = 0;
    for (int seed = 0; seed < MAPS; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Level *level = random_level(&random, 20 + seed % 11, 2);
        Land *land = land_create(level);
        double river = (double)river_tiles(land) / land->rivers.count;
        double walk = mean_walk(land, &random);
        assert_true(river >= 3 * walk);
        rivers += river / MAPS;
        walks += walk / MAPS;
        land_free(land);
        level_free(level);
    }
    print_message("mean length in tiles: rivers %.1f, random walks %.1f\n", rivers, walks);
}

TEST(decorations_are_the_same_in_whatever_parts_they_are_asked_for)
{
    Land *land = land_with("");
    DecorationList whole = {0};
    DecorationList half = {0};
    land_decorations(land, (MapArea){VEC2(-15, -15), VEC2(15, 15)}, &whole);
    int matched = 0;
    for (int part = -1; part <= 0; part++) {
        land_decorations(
            land, (MapArea){VEC2(-15, (float)part * 15), VEC2(15, (float)part * 15 + 15)}, &half);
        for (int i = 0; i < half.count; i++, matched++) {
            assert_true(glms_vec2_eqv(half.items[i].at, whole.items[matched].at));
            assert_int_equal(half.items[i].kind, whole.items[matched].kind);
        }
    }
    assert_true(matched == whole.count && matched > 0);
    LIST_FREE(&half);
    LIST_FREE(&whole);
    land_free(land);
}

TEST(the_grid_agrees_with_brute_force_even_for_strokes_of_no_length)
{
    const float reach = 2;
    Random random = random_stream(3, 0);
    vec2s points[2000];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i].x = random_between(&random, -30, 30);
        points[i].y = random_between(&random, -30, 30);
    }
    Strokes strokes = {0};
    for (int i = 0; i < 12; i++) {
        vec2s a = points[2 * i];
        vec2s b = points[2 * i + 1];
        LIST_PUSH(&strokes.list, (Stroke){a, VEC2(i & 1 ? a.x : b.x, i & 2 ? a.y : b.y), 0, 0.5F});
    }
    strokes_index(&strokes, area_around(VEC2(0, 0), VEC2(30, 30)), 1.5F, reach);
    for (int i = 0; i < COUNT_OF(points); i++) {
        float least = reach;
        for (int s = 0; s < strokes.list.count; s++)
            least = fminf(least, stroke_distance(&strokes.list.items[s], points[i]));
        assert_true(strokes_distance(&strokes, points[i]) == least);
    }
    strokes_free(&strokes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_land_budget_is_spent_exactly),
        cmocka_unit_test(the_river_budget_is_spent_to_within_the_shortest_river),
        cmocka_unit_test(a_planned_river_passes_its_points_and_a_bridge_to_a_planned_lake),
        cmocka_unit_test(on_every_map_rivers_are_three_times_as_long_as_a_random_walk),
        cmocka_unit_test(decorations_are_the_same_in_whatever_parts_they_are_asked_for),
        cmocka_unit_test(the_grid_agrees_with_brute_force_even_for_strokes_of_no_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
