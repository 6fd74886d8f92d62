/* Sending, routes, fights and the end of a match. */

#include "support/board.h"

TEST(example_a_wild_vertex_is_taken)
{
    Sim *sim = board_start(board("rs21 -s7 bs1", "AB30 BC9"));
    give(sim, order_send(RED, A, B, 50));
    assert_holds(sim, A, RED, 11);
    step_to(sim, 29);
    assert_holds(sim, B, WILD, 7);
    step_to(sim, 30);
    assert_holds(sim, B, RED, 3);
    board_free(sim);
}

TEST(example_a_tie_leaves_the_owner_with_none)
{
    Sim *sim = board_start(board("rs21 -s10 bs1", "AB30 BC9"));
    give(sim, order_send(RED, A, B, 50));
    step_to(sim, 30);
    assert_holds(sim, B, WILD, 0);
    board_free(sim);
}

TEST(example_armies_meet_on_the_road)
{
    Sim *sim = board_start(board("rs31 bs13", "AB40"));
    give(sim, order_send(RED, A, B, 100));
    give(sim, order_send(BLUE, B, A, 100));
    step_to(sim, 19);
    assert_int_equal(sim->armies.count, 2);
    step_to(sim, 20);
    assert_int_equal(sim->armies.count, 1);
    assert_int_equal(sim->armies.items[0].size, 18);
    step_to(sim, 40);
    assert_holds(sim, B, RED, 17);
    assert_int_equal(sim_winner(sim), RED);
    sim_step(sim, NULL);
    assert_int_equal(sim->tick, 40);
    board_free(sim);
}

TEST(example_three_sides_fight_at_a_vertex)
{
    Sim *sim = board_start(board("rs13 bs10 -s4", "AC10 BC10"));
    give(sim, order_send(RED, A, C, 100));
    give(sim, order_send(BLUE, B, C, 100));
    step_to(sim, 10);
    assert_holds(sim, C, RED, 3);
    board_free(sim);
}

TEST(an_army_is_the_share_rounded_up_and_one_stays)
{
    assert_int_equal(order_army_size(2, 1), 1);
    assert_int_equal(order_army_size(22, 50), 11);
    assert_int_equal(order_army_size(MAX_AMOUNT, 100), MAX_AMOUNT - 1);
    for (int32_t size = 1; size < 250; size++) {
        int percent = order_percent_for(250, size);
        assert_in_range(size, order_army_size(250, percent - 1) + 1, order_army_size(250, percent));
    }
}

TEST(each_bad_send_has_its_refusal)
{
    Sim *sim = board_start(board("rs9 rs1 -s0 bs9", "AB5 BC5 CD5"));
    assert_order(sim, order_send(RED, D, C, 50), REFUSED_NOT_OWN);
    assert_order(sim, order_send(RED, B, C, 50), REFUSED_TOO_FEW);
    assert_order(sim, order_send(RED, A, A, 50), REFUSED_SAME_VERTEX);
    assert_order(sim, order_send(RED, A, D, 50), REFUSED_NO_ROUTE);
    give(sim, order_send(RED, A, C, 50));
    board_free(sim);
}

TEST(example_a_march_fights_its_way_and_leaves_one_behind)
{
    Sim *sim = board_start(board("rs31 -s7 -s10 bs1", "AB10 BC10 CD10"));
    give(sim, order_march(RED, A, C, 100));
    step_to(sim, 10);
    assert_holds(sim, B, RED, 1);
    assert_int_equal(sim->armies.items[0].size, 22);
    step_to(sim, 20);
    assert_holds(sim, C, RED, 12);
    assert_int_equal(sim->armies.count, 0);
    board_free(sim);
}

TEST(a_march_goes_the_long_way_round_to_fight_less)
{
    Sim *sim = board_start(board("rs31 -s1 -s1 bs1 -s1", "AB5 BC5 CD5 AE90 ED90"));
    give(sim, order_march(RED, A, D, 100));
    assert_int_equal(sim->armies.items[0].to, E);
    board_free(sim);
}

static int first_stop(const char *vertices, const char *edges)
{
    Sim *sim = board_start(board(vertices, edges));
    give(sim, order_send(RED, A, D, 50));
    int stop = sim->armies.items[0].to;
    board_free(sim);
    return stop;
}

TEST(the_route_is_the_quickest_through_own_vertices_and_then_the_first_listed)
{
    assert_int_equal(first_stop("rs9 rs0 rs0 bs9", "AB5 BD5 AC4 CD5 AD10"), C);
    assert_int_equal(first_stop("rs9 rs0 rs0 bs9", "AD10 AC1 CD9 AB9 BD1"), B);
    assert_int_equal(first_stop("rs9 -s0 bs0 bs9", "AB1 BD1 AC1 CD1 AD99"), D);
}

TEST(an_army_keeps_its_route_and_stops_where_it_finds_a_fight)
{
    Sim *sim = board_start(board("rs21 rs0 -s0 bs6", "AB10 BC10 BD3"));
    give(sim, order_send(RED, A, C, 100));
    give(sim, order_send(BLUE, D, B, 100));
    step_to(sim, 3);
    assert_holds(sim, B, BLUE, 5);
    step_to(sim, 10);
    assert_holds(sim, B, RED, 15);
    assert_int_equal(sim->armies.count, 0);
    board_free(sim);
}

TEST(of_armies_level_with_each_other_the_one_ordered_first_fights_first)
{
    Sim *sim = board_start(board("rs21 bs5", "AB11"));
    give(sim, order_send(RED, A, B, 50));
    give(sim, order_send(RED, A, B, 100));
    give(sim, order_send(BLUE, B, A, 100));
    step_to(sim, 6);
    assert_int_equal(sim->armies.items[0].size, 6);
    assert_int_equal(sim->armies.items[1].size, 10);
    board_free(sim);
}

TEST(a_tribe_lives_while_it_has_an_army)
{
    Sim *sim = board_start(board("rs4 bs9 -s50 gs1", "AB1 AC20 CD1"));
    give(sim, order_send(RED, A, C, 100));
    give(sim, order_send(BLUE, B, A, 100));
    step_to(sim, 19);
    assert_false(sim->tribes[RED].out);
    step_to(sim, 20);
    assert_order(sim, order_cast(RED, SPELL_TAKEOVER, A), REFUSED_TRIBE_OUT);
    assert_false(sim->finished);
    board_free(sim);
}

TEST(a_tribe_has_at_most_256_armies_and_8_for_each_vertex)
{
    Sim *sim = board_start(board("rs1000000 bs1000000", "AB5"));
    for (int i = 0; i < 256 + 2 * 8; i++)
        give(sim, order_send(RED, A, B, 1));
    assert_order(sim, order_send(RED, A, B, 1), REFUSED_TOO_MANY_ARMIES);
    give(sim, order_send(BLUE, B, A, 1));
    step_to(sim, 5);
    give(sim, order_send(RED, A, B, 1));
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(example_a_wild_vertex_is_taken),
        cmocka_unit_test(example_a_tie_leaves_the_owner_with_none),
        cmocka_unit_test(example_armies_meet_on_the_road),
        cmocka_unit_test(example_three_sides_fight_at_a_vertex),
        cmocka_unit_test(an_army_is_the_share_rounded_up_and_one_stays),
        cmocka_unit_test(example_a_march_fights_its_way_and_leaves_one_behind),
        cmocka_unit_test(a_march_goes_the_long_way_round_to_fight_less),
        cmocka_unit_test(each_bad_send_has_its_refusal),
        cmocka_unit_test(the_route_is_the_quickest_through_own_vertices_and_then_the_first_listed),
        cmocka_unit_test(an_army_keeps_its_route_and_stops_where_it_finds_a_fight),
        cmocka_unit_test(of_armies_level_with_each_other_the_one_ordered_first_fights_first),
        cmocka_unit_test(a_tribe_lives_while_it_has_an_army),
        cmocka_unit_test(a_tribe_has_at_most_256_armies_and_8_for_each_vertex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
