#include "sim/features.h"
#include "support/board.h"
#include "support/scripts.h"

TEST(a_leshy_closes_each_edge_of_his_path_in_turn)
{
    Level *level = board("rs9 rs9 rs9 bs1", "AB10 BC10 CD10");
    Clause *leshy = add_clause(&level->creatures, CREATURE_LESHY, "ABC");
    leshy->first = 30;
    leshy->every = 50;
    Sim *sim = board_start(level);
    static const int TICKS[] = {29, 30, 79, 80, 130};
    static const int CLOSED[] = {-1, 0, 0, 1, 0};
    for (int i = 0; i < COUNT_OF(TICKS); i++) {
        sim_run_until(sim, TICKS[i], NULL);
        assert_int_equal(sim_haunt(sim, 0).edge, CLOSED[i]);
        for (int edge = 0; edge < level->edges.count; edge++)
            assert_int_equal(sim_closure(sim, edge), edge == CLOSED[i] ? CLOSED_BY_LESHY : 0);
    }
    board_free(sim);
}

TEST(an_edge_stays_closed_while_any_leshy_is_on_it)
{
    Level *level = board("rs9 rs9 rs9 bs1", "AB10 BC10 CD10");
    add_clause(&level->creatures, CREATURE_LESHY, "AB");
    add_clause(&level->creatures, CREATURE_LESHY, "ABC")->every = 50;
    Sim *sim = board_start(level);
    assert_order(sim, order_send(RED, A, B, 50), REFUSED_WAY_CLOSED);
    step_to(sim, 50);
    assert_order(sim, order_send(RED, A, B, 50), REFUSED_WAY_CLOSED);
    board_free(sim);
}

TEST(a_rusalka_takes_her_toll_once_in_the_middle_of_her_edge)
{
    Level *level = board("rs42 rs0 rs0 bs1", "AB40 BC40 CD10");
    add_clause(&level->creatures, CREATURE_RUSALKA, "AB");
    level->tribes[RED].mana = 60;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, C, 100));
    sim_run_until(sim, 19, NULL);
    assert_int_equal(sim->armies.items[0].size, 41);
    sim_run_until(sim, 20, NULL);
    assert_int_equal(sim->armies.items[0].size, 30);
    give(sim, order_cast(RED, SPELL_WIND, A));
    sim_run_until(sim, 50, NULL);
    assert_holds(sim, C, RED, 30);
    board_free(sim);
}

static Sim *dragon_board(void)
{
    Level *level = board("rv60 bv81 -s3 rs200 -v500", "AB10 BC10 CD10 DE10");
    Clause *dragon = add_clause(&level->creatures, CREATURE_DRAGON, "CD");
    dragon->at = E;
    dragon->first = 50;
    dragon->every = 300;
    return board_start(level);
}

TEST(the_dragon_raids_the_village_that_was_strongest_as_it_took_off)
{
    Sim *sim = dragon_board();
    assert_int_equal(sim_dragon(sim, 0).victim, B);
    sim_run_until(sim, 50, NULL);
    assert_int_equal(sim_dragon(sim, 0).mood, DRAGON_RAIDING);
    sim->vertices[A].garrison = 90;
    sim_run_until(sim, 150, NULL);
    assert_holds(sim, B, BLUE, 40);
    assert_int_equal(sim_dragon(sim, 0).mood, DRAGON_RETURNING);
    sim_run_until(sim, 250, NULL);
    assert_int_equal(sim_dragon(sim, 0).mood, DRAGON_RESTING);
    sim_run_until(sim, 450, NULL);
    assert_holds(sim, A, RED, 45);
    board_free(sim);
}

TEST(the_dragon_dies_when_it_wakes_to_bait_that_one_side_holds)
{
    Sim *sim = dragon_board();
    step_to(sim, 45);
    give(sim, order_send(RED, D, C, 50));
    sim_run_until(sim, 349, NULL);
    assert_int_equal(sim_dragon(sim, 0).mood, DRAGON_RESTING);
    assert_int_equal(sim_dragon(sim, 0).baiter, RED);
    sim_run_until(sim, 2000, NULL);
    assert_int_equal(sim_dragon(sim, 0).mood, DRAGON_DEAD);
    assert_int_equal(sim_dragon(sim, 0).since, 350);
    assert_holds(sim, A, RED, 60);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leshy_closes_each_edge_of_his_path_in_turn),
        cmocka_unit_test(an_edge_stays_closed_while_any_leshy_is_on_it),
        cmocka_unit_test(a_rusalka_takes_her_toll_once_in_the_middle_of_her_edge),
        cmocka_unit_test(the_dragon_raids_the_village_that_was_strongest_as_it_took_off),
        cmocka_unit_test(the_dragon_dies_when_it_wakes_to_bait_that_one_side_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
