/* What acts only where a level or an order asks: teams, supply routes, surrender and the storm. */

#include "support/board.h"

static Sim *red_and_green_allied(const char *vertices, const char *edges)
{
    Level *level = board(vertices, edges);
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    level->tribes[RED].mana = 100;
    return board_start(level);
}

TEST(allies_pass_each_other_and_through_each_other)
{
    Sim *sim = red_and_green_allied("rs11 gs6 bs3", "AB10 BC10");
    assert_order(sim, order_cast(RED, SPELL_THUNDERBOLT, B), REFUSED_FRIENDLY_TARGET);
    give(sim, order_send(RED, A, C, 100));
    give(sim, order_send(GREEN, B, A, 100));
    step_to(sim, 20);
    assert_holds(sim, A, RED, 6);
    assert_holds(sim, B, GREEN, 1);
    assert_holds(sim, C, RED, 7);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

TEST(allies_add_up_and_the_one_that_brought_most_takes_the_vertex)
{
    Sim *sim = red_and_green_allied("rs6 gs8 bs10", "AC10 BC10");
    give(sim, order_send(RED, A, C, 100));
    give(sim, order_send(GREEN, B, C, 100));
    step_to(sim, 10);
    assert_holds(sim, C, GREEN, 2);
    board_free(sim);
}

TEST(a_supply_route_forwards_the_growth_every_third_harvest)
{
    Sim *sim = board_start(board("rv10 rs0 bs1", "AB5 BC5"));
    assert_order(sim, order_at(ORDER_UNSUPPLY, RED, A), REFUSED_NO_SUPPLY);
    give(sim, order_supply(RED, A, B));
    step_to(sim, 59);
    assert_holds(sim, A, RED, 12);
    step_to(sim, 65);
    assert_holds(sim, A, RED, 10);
    assert_holds(sim, B, RED, 3);
    give(sim, order_at(ORDER_UNSUPPLY, RED, A));
    step_to(sim, 130);
    assert_holds(sim, B, RED, 3);
    board_free(sim);
}

TEST(a_full_village_still_has_something_to_supply)
{
    Sim *sim = board_start(board("rv40 rs0 bs1", "AB5 BC5"));
    give(sim, order_supply(RED, A, B));
    step_to(sim, 125);
    assert_holds(sim, B, RED, 6);
    board_free(sim);
}

TEST(a_supply_route_ends_when_it_is_cut_or_its_source_falls)
{
    Sim *sim = board_start(board("rv10 rs0 rs0 bs9", "AB5 BC5 BD5"));
    give(sim, order_supply(RED, A, C));
    give(sim, order_supply(RED, B, C));
    give(sim, order_send(BLUE, D, B, 100));
    step_to(sim, 59);
    assert_int_equal(sim->vertices[B].supply_to, NO_VERTEX);
    EventList events = {0};
    sim_step(sim, &events);
    assert_int_equal(events.items[0].kind, EVENT_SUPPLY_CUT);
    assert_int_equal(sim->vertices[A].supply_to, NO_VERTEX);
    LIST_FREE(&events);
    board_free(sim);
}

TEST(surrender_turns_vertices_wild_and_disbands_armies)
{
    Sim *sim = board_start(board("rs5 bs9", "AB5"));
    give(sim, order_send(BLUE, B, A, 50));
    give(sim, order_at(ORDER_SURRENDER, BLUE, 0));
    assert_holds(sim, B, WILD, 5);
    assert_int_equal(sim->armies.count, 0);
    assert_order(sim, order_at(ORDER_SURRENDER, BLUE, 0), REFUSED_TRIBE_OUT);
    step_to(sim, 1);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

TEST(no_one_wins_if_all_surrender_at_once)
{
    Sim *sim = board_start(board("rs5 bs9", "AB5"));
    give(sim, order_at(ORDER_SURRENDER, RED, 0));
    give(sim, order_at(ORDER_SURRENDER, BLUE, 0));
    step_to(sim, 1);
    assert_true(sim->finished);
    assert_int_equal(sim_winner(sim), NO_TRIBE);
    board_free(sim);
}

TEST(the_storm_strikes_the_smallest_side_at_its_weakest_vertex)
{
    Level *level = board("rs1 rs1 rs1 bs90 bs80", "AB1 BC1 CD1 DE1");
    level->rules.storm_tick = 100;
    Sim *sim = board_start(level);
    step_to(sim, 99);
    assert_holds(sim, E, BLUE, 80);
    step_to(sim, 100);
    assert_holds(sim, E, WILD, 0);
    assert_holds(sim, D, BLUE, 90);
    step_to(sim, 100 + STORM_PERIOD_TICKS);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

TEST(the_storm_favours_neither_of_two_equal_sides)
{
    int red_struck = 0;
    for (int seed = 0; seed < 1000; seed++) {
        Level *level = board("rs5 bs5", "AB1");
        level->seed = seed;
        Sim *sim = board_start(level);
        red_struck += sim_weakest_side(sim) == RED;
        board_free(sim);
    }
    assert_in_range(red_struck, 450, 550);
}

TEST(no_spell_harms_a_warded_vertex)
{
    Level *level = board("rs9 bg40 bg40", "AB10 BC10");
    level->vertices.items[B].warded = true;
    level->tribes[RED].mana = 1000;
    Sim *sim = board_start(level);
    assert_order(sim, order_cast(RED, SPELL_TAKEOVER, B), REFUSED_NOTHING_TO_STRIKE);
    give(sim, order_cast(RED, SPELL_EARTHQUAKE, C));
    assert_holds(sim, B, BLUE, 40);
    assert_true(sim->vertices[C].garrison < 40);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allies_pass_each_other_and_through_each_other),
        cmocka_unit_test(allies_add_up_and_the_one_that_brought_most_takes_the_vertex),
        cmocka_unit_test(a_supply_route_forwards_the_growth_every_third_harvest),
        cmocka_unit_test(a_full_village_still_has_something_to_supply),
        cmocka_unit_test(a_supply_route_ends_when_it_is_cut_or_its_source_falls),
        cmocka_unit_test(surrender_turns_vertices_wild_and_disbands_armies),
        cmocka_unit_test(no_one_wins_if_all_surrender_at_once),
        cmocka_unit_test(the_storm_favours_neither_of_two_equal_sides),
        cmocka_unit_test(no_spell_harms_a_warded_vertex),
        cmocka_unit_test(the_storm_strikes_the_smallest_side_at_its_weakest_vertex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
