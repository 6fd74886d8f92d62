#include "ai/attention.h"

#include "sim/standing.h"
#include "support/opponent.h"
#include "support/scripts.h"

enum { VAST = 1000, ROAD_TICKS = 20 };

/* The places lie along one road, with red at its start and blue at its end. */
static Level *long_road(int places)
{
    Random random = random_stream(1, 0);
    Level *level = random_level(&random, places, 2);
    level->edges.count = 0;
    for (int v = 0; v < places; v++) {
        level->vertices.items[v].owner = v == 0 ? RED : v == places - 1 ? BLUE : WILD;
        level->vertices.items[v].garrison = v == 0 || v == places - 1 ? 50 : 1;
        if (v > 0)
            LIST_PUSH(&level->edges, (LevelEdge){v - 1, v, .ticks = ROAD_TICKS});
    }
    assert_true(level_finish(level, &(Error){0}));
    return level;
}

/* Frees the level. */
static int heeded_by_red(Level *level)
{
    Sim *sim = sim_create(level);
    Attention attention = attention_create(level);
    attention_turn(&attention, sim, BLUE);
    attention_turn(&attention, sim, RED);
    int count = attention.vertices.count;
    for (int v = 0; v < level->vertices.count; v++)
        assert_int_equal(attention.heeds[v], v < count);
    for (int i = 0; i < count; i++)
        assert_int_equal(attention.vertices.items[i], i);
    attention_free(&attention);
    board_free(sim);
    return count;
}

TEST(only_on_a_vast_level_is_the_far_end_unheeded)
{
    assert_int_equal(heeded_by_red(long_road(MOST_HEEDED_WHOLE)), MOST_HEEDED_WHOLE);
    assert_in_range(heeded_by_red(long_road(VAST)), 100, MOST_HEEDED_WHOLE);
}

TEST(an_objective_is_heeded_however_far_it_lies)
{
    Level *level = long_road(VAST);
    add_clause(&level->objectives, GOAL_TAKE, "A")->places.items[0] = VAST - 1;
    assert_int_equal(heeded_by_red(level), VAST);
}

TEST(the_armies_that_are_left_out_are_still_counted)
{
    Sim *sim = sim_create(long_road(VAST));
    give(sim, order_send(BLUE, VAST - 1, VAST - 2, 100));
    give(sim, order_send(RED, A, B, 100));
    Standings before = sim_standings(sim);
    int64_t dropped[MAX_TRIBES] = {0};
    sim_keep_armies_into(sim, (bool[VAST]){[B] = true}, dropped);
    assert_int_equal(sim->armies.count, 1);
    assert_int_equal(sim->armies.items[0].owner, RED);
    assert_int_equal(sim->tribes[BLUE].army_count, 0);
    for (int t = RED; t <= BLUE; t++)
        assert_int_equal(sim_standings(sim).of[t].warriors + dropped[t], before.of[t].warriors);
    board_free(sim);
}

TEST(an_opponent_settles_on_beyond_what_it_first_heeded)
{
    Sim *sim = sim_create(long_road(VAST));
    sends(sim, CONTROL_HARD, 15000);
    assert_true(sim->tribes[RED].vertex_count > MOST_HEEDED_WHOLE);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_on_a_vast_level_is_the_far_end_unheeded),
        cmocka_unit_test(an_objective_is_heeded_however_far_it_lies),
        cmocka_unit_test(the_armies_that_are_left_out_are_still_counted),
        cmocka_unit_test(an_opponent_settles_on_beyond_what_it_first_heeded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
