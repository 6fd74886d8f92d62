#include "store/level_file.h"
#include "support/board.h"

static int ticks_between(Point a, Point b, int march_ticks)
{
    Level *level = board("rs1 bs1", "AB0");
    level->vertices.items[A].at = a;
    level->vertices.items[B].at = b;
    level->rules.march_ticks = march_ticks;
    assert_true(level_finish(level, &(Error){0}));
    int ticks = level_link(level, B, A)->ticks;
    level_free(level);
    return ticks;
}

TEST(an_edge_takes_its_length_rounded_with_halves_up)
{
    assert_int_equal(ticks_between((Point){0, 0}, (Point){3, 4}, 15), 75);
    assert_int_equal(ticks_between((Point){0, 0}, (Point){2.5, 0}, 1), 3);
    assert_int_equal(ticks_between((Point){0, 0}, (Point){2.49, 0}, 1), 2);
    assert_int_equal(ticks_between((Point){-1000, -1000}, (Point){1000, 1000}, 10000), 28284271);
}

TEST(lengths_behave_as_the_decimals_that_were_written)
{
    assert_int_equal(ticks_between((Point){0.3, 0}, (Point){2.3, 0}, 15), 30);
    assert_int_equal(ticks_between((Point){0, 0}, (Point){4.1, 0}, 15), 62);
}

TEST(an_edge_listed_twice_counts_once)
{
    Level *level = board("rs1 bs1 -s1", "AB7 BC3 BA7");
    assert_true(level_finish(level, &(Error){0}));
    assert_int_equal(level->edges.count, 2);
    assert_int_equal(level_link(level, C, B)->edge, 1);
    assert_null(level_link(level, A, C));
    level_free(level);
}

TEST(one_team_alone_is_refused)
{
    Level *level = board("rs1 bs1", "AB7");
    level->tribes[RED].team = level->tribes[BLUE].team = 2;
    Error error = {0};
    assert_false(level_finish(level, &error));
    assert_contains(error.message, "all are on one team");
    level_free(level);
}

TEST(a_copy_outlives_its_original_and_is_written_as_the_file_was)
{
    Error error = {0};
    const char *path = TESTS_FOLDER "/samples/level/format-1.json";
    Level *level = level_file_read(path, &error);
    assert_string_equal(error.message, "");
    Level *copy = level_copy(level);
    level_free(level);
    json_t *written = level_to_json(copy);
    json_t *file = json_file_read(path, LEVEL_SIZE_LIMIT, &error);
    assert_true(json_equal(written, file));
    json_decref(file);
    json_decref(written);
    level_free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edge_takes_its_length_rounded_with_halves_up),
        cmocka_unit_test(lengths_behave_as_the_decimals_that_were_written),
        cmocka_unit_test(an_edge_listed_twice_counts_once),
        cmocka_unit_test(one_team_alone_is_refused),
        cmocka_unit_test(a_copy_outlives_its_original_and_is_written_as_the_file_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
