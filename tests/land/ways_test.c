/* Where a level leaves room, its fords, river ways and lairs get the land that one would draw. */

#include "land/decorations.h"
#include "support/support.h"

enum { SIDE = 4, SEEDS = 40 };

/* A square of vertices, about 7 apart, with every row joined from left to right. */
static Level *roomy_level(int seed)
{
    Random random = random_stream((uint64_t)seed, 0);
    Level *level = random_level(&random, SIDE * SIDE, 2);
    for (int v = 0; v < level->vertices.count; v++) {
        Point *at = &level->vertices.items[v].at;
        *at = (Point){at->x * 1.4, at->y * 1.4};
    }
    return level;
}

static int set_kind(Level *level, int a, int b, EdgeKind kind)
{
    int edge = level_link(level, a, b)->edge;
    level->edges.items[edge] = (LevelEdge){.a = a, .b = b, .kind = kind};
    return edge;
}

/* The place on a river of its tile that is nearest to a point, or -1 if it passes far off. */
static int place_on(const Land *land, int river, vec2s at)
{
    const TileList *tiles = &land->rivers.items[river].tiles;
    int place = -1;
    float least = hex_pitch(&land->map);
    for (int i = 0; i < tiles->count; i++) {
        float distance = glms_vec2_distance(hex_centre(&land->map, tiles->items[i]), at);
        if (distance < least) {
            least = distance;
            place = i;
        }
    }
    return place;
}

TEST(a_line_of_fords_shares_one_river)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = roomy_level(seed);
        int fords[SIDE];
        for (int row = 0; row < SIDE; row++)
            fords[row] = set_kind(level, row * SIDE + 1, row * SIDE + 2, EDGE_FORD);
        level->land.land_budget = 100;
        Land *land = land_create(level);
        for (int row = 0; row < SIDE; row++)
            assert_true(place_on(land, 0, land_ford(land, fords[row]).at) >= 0);
        assert_int_equal(land->backwaters.list.count, 0);
        land_free(land);
        level_free(level);
    }
}

TEST(a_ford_uses_the_river_that_an_author_led_across_it)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = roomy_level(seed);
        Course course = {0};
        LIST_PUSH(&course, (Point){11.2, -8});
        LIST_PUSH(&course, (Point){11.2, 30});
        LIST_PUSH(&level->land.rivers, course);
        level->land.river_budget = 0;
        level->land.land_budget = 100;
        int ford = set_kind(level, SIDE + 1, SIDE + 2, EDGE_FORD);
        Land *land = land_create(level);
        assert_int_equal(land->rivers.count, 1);
        assert_true(place_on(land, 0, land_ford(land, ford).at) >= 0);
        land_free(land);
        level_free(level);
    }
}

TEST(a_chain_of_river_ways_is_one_river_that_flows_their_way)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = roomy_level(seed);
        int step = seed % 2 ? 1 : -1;
        int head = seed % 2 ? SIDE : 2 * SIDE - 1;
        int ways[SIDE - 1];
        for (int i = 0; i < SIDE - 1; i++)
            ways[i] = set_kind(level, head + i * step, head + (i + 1) * step, EDGE_RIVER);
        level->land.land_budget = 100;
        Land *land = land_create(level);
        assert_int_equal(land->landings.count, SIDE);
        for (int i = 0; i < SIDE; i++)
            assert_true(glms_vec2_distance(land->landings.items[i].berth,
                                           land->vertices.list.items[head + i * step].a) < 3.6F);
        int upstream = -1;
        for (int i = 0; i < SIDE - 1; i++) {
            vec2s middle = land_road_point(land, ways[i], 0.5F);
            assert_true(place_on(land, 0, middle) > upstream);
            upstream = place_on(land, 0, middle);
            const Stroke *line = &land->edges.list.items[ways[i]];
            assert_true(land_sample(land, glms_vec2_lerp(line->a, line->b, 0.5F)).road > 0.5F);
        }
        for (int i = 0; i < land->boat_paths.count; i++)
            assert_true(land_sample(land, land->boat_paths.items[i]).water < -0.4F);
        land_free(land);
        level_free(level);
    }
}

TEST(a_course_that_traces_a_river_way_makes_no_second_river)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = roomy_level(seed);
        level->land.land_budget = 100;
        level->land.river_budget = 0;
        for (int v = SIDE; v < 2 * SIDE - 1; v++)
            set_kind(level, v, v + 1, EDGE_RIVER);
        Land *plain = land_create(level);
        Course course = {0};
        const TileList *river = &plain->rivers.items[0].tiles;
        for (int i = 0; i < river->count; i += 3) {
            vec2s at = hex_centre(&plain->map, river->items[i]);
            LIST_PUSH(&course, (Point){at.x, at.y + (i % 2 ? 1.5 : -1.5)});
        }
        LIST_PUSH(&level->land.rivers, course);
        Land *traced = land_create(level);
        for (int r = 1; r < traced->rivers.count; r++) {
            const TileList *other = &traced->rivers.items[r].tiles;
            for (int i = 0; i < other->count; i++)
                assert_false(
                    area_holds(traced->settled, hex_centre(&traced->map, other->items[i])));
        }
        land_free(traced);
        land_free(plain);
        level_free(level);
    }
}

TEST(a_lair_has_a_dry_clearing_beside_it)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Level *level = roomy_level(seed);
        Clause dragon = clause_create(CREATURE_DRAGON);
        dragon.at = seed % level->vertices.count;
        LIST_PUSH(&level->creatures, dragon);
        Land *land = land_create(level);
        vec2s cave = land_cave(land, dragon.at);
        LandSample ground = land_sample(land, cave);
        assert_true(ground.water > 0.5F && ground.road > 0.5F);
        assert_in_range((int)glms_vec2_distance(cave, land->vertices.list.items[dragon.at].a), 2,
                        3);
        DecorationList list = {0};
        land_decorations(land, area_around(cave, VEC2(0.9F, 0.9F)), &list);
        assert_int_equal(list.count, 0);
        LIST_FREE(&list);
        land_free(land);
        level_free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_of_fords_shares_one_river),
        cmocka_unit_test(a_ford_uses_the_river_that_an_author_led_across_it),
        cmocka_unit_test(a_chain_of_river_ways_is_one_river_that_flows_their_way),
        cmocka_unit_test(a_course_that_traces_a_river_way_makes_no_second_river),
        cmocka_unit_test(a_lair_has_a_dry_clearing_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
