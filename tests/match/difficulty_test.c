#include "support/board_matches.h"

static MatchRunner *start(void)
{
    return start_match(board("rv0 ra0 bv0", "AB10 BC10"));
}

TEST(gentle_doubles_every_second_harvest_of_the_hero_while_it_lasts)
{
    MatchRunner *match = start();
    match_set_difficulty(match, DIFFICULTY_GENTLE);
    play_to(match, 20);
    assert_holds(match->sim, A, RED, 1);
    Sim *ahead = sim_create(match->sim->level);
    sim_copy(ahead, match->sim);
    sim_run_until(ahead, 81, NULL);
    play_to(match, 81);
    assert_int_equal(sim_checksum(ahead), sim_checksum(match->sim));
    sim_free(ahead);

    match_set_difficulty(match, DIFFICULTY_FAIR);
    play_to(match, 120);
    assert_holds(match->sim, A, RED, 8);
    assert_int_equal(match->sim->tribes[RED].honey, 8);
    assert_holds(match->sim, C, BLUE, 6);
    match_free(match);
}

TEST(no_one_gains_by_ordering_their_own_favour)
{
    MatchRunner *match = start();
    play_to(match, 39);
    assert_int_not_equal(match_order(match, order_at(ORDER_FAVOUR, RED, 0)), ACCEPTED);
    match_intend(match, order_at(ORDER_FAVOUR, BLUE, 0));
    play_to(match, 40);
    assert_holds(match->sim, A, RED, 2);
    assert_holds(match->sim, C, BLUE, 2);
    assert_int_equal(match->record->orders.count, 0);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gentle_doubles_every_second_harvest_of_the_hero_while_it_lasts),
        cmocka_unit_test(no_one_gains_by_ordering_their_own_favour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
