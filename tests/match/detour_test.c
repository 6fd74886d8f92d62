#include "match/detour.h"
#include "store/record_file.h"
#include "support/files.h"

static int detour_to(const Sim *sim, const char *from, const char *to)
{
    Order march = {.kind = ORDER_MARCH,
                   .from = (int16_t)level_find_vertex(sim->level, from),
                   .to = (int16_t)level_find_vertex(sim->level, to),
                   .percent = 100};
    return detour_longest(sim, &(OrderList){.items = &march, .count = 1});
}

TEST(a_march_that_goes_round_the_ford_at_tyniec_is_a_detour)
{
    Error error = {0};
    MatchRunner *match = match_file_open(
        TESTS_FOLDER "/../levels/campaign/04-the-ford-at-tyniec.json", &(bool){0}, &error);
    assert_string_equal(error.message, "");
    Sim *sim = match->sim;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (v != level_find_vertex(sim->level, "tyniec"))
            sim->vertices[v].owner = 0;
    assert_int_equal(detour_to(sim, "ferrymen", "market"),
                     level_find_vertex(sim->level, "ferrymen"));
    assert_int_equal(detour_to(sim, "ferrymen", "river-camp"), NO_VERTEX);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_march_that_goes_round_the_ford_at_tyniec_is_a_detour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
