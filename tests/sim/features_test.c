/* Gords, towers, forges, fords, river ways, the wind and the frost. A board's vertices stand in a
 * row, two units apart. */

#include "sim/features.h"
#include "support/board.h"

TEST(a_gord_falls_only_to_more_than_its_walls_make_of_its_garrison)
{
    Sim *sim = board_start(board("rs31 bg20 rs42 bs1", "AB10 BC20 CD10"));
    assert_int_equal(sim_needed_to_take(sim, RED, B, 20), 31);
    give(sim, order_send(RED, A, B, 50));
    give(sim, order_send(RED, C, B, 100));
    step_to(sim, 10);
    assert_holds(sim, B, BLUE, 10);
    step_to(sim, 20);
    assert_holds(sim, B, RED, 26);
    board_free(sim);
}

TEST(a_wild_gord_of_the_top_level_counts_two_and_a_half_times)
{
    Level *level = board("rs51 -g20 bs1", "AB10 BC10");
    level->vertices.items[B].level = MAX_VERTEX_LEVEL;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 10);
    assert_holds(sim, B, WILD, 0);
    board_free(sim);
}

TEST(a_forge_strengthens_assaults_while_it_is_held_and_nothing_else)
{
    Level *level = board("rf1 rs51 bs48 bs21", "AB10 BC10 AD30 CD10");
    level->tribes[RED].honey = 25;
    Sim *sim = board_start(level);
    assert_int_equal(sim_attack_might(sim, RED), 120);
    give(sim, order_send(RED, B, C, 100));
    give(sim, order_send(BLUE, D, A, 100));
    step_to(sim, 10);
    assert_holds(sim, C, RED, 10);
    give(sim, order_at(ORDER_UPGRADE, RED, A));
    assert_int_equal(sim_attack_might(sim, RED), 130);
    step_to(sim, 30);
    assert_holds(sim, A, BLUE, 19);
    assert_int_equal(sim_attack_might(sim, RED), 100);
    assert_int_equal(sim_attack_might(sim, BLUE), 130);
    board_free(sim);
}

TEST(forges_together_at_most_double_an_attack)
{
    Level *level = board("rf1 rf1 bs1", "AB10 BC10");
    level->vertices.items[A].level = level->vertices.items[B].level = MAX_VERTEX_LEVEL;
    Sim *sim = board_start(level);
    assert_int_equal(sim_attack_might(sim, RED), 200);
    board_free(sim);
}

static int32_t survivors_past_tower(const char *vertices, double tower_y)
{
    Level *level = board(vertices, "AC60 BC10 CD10");
    level->vertices.items[B].at.y = tower_y;
    level->vertices.items[B].level = 3;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, C, 100));
    step_to(sim, 60);
    int32_t survivors = sim->vertices[C].garrison;
    board_free(sim);
    return survivors;
}

TEST(a_manned_enemy_tower_shoots_those_in_range)
{
    assert_int_equal(survivors_past_tower("rs41 bt1 rs0 bs1", 3), 40 - 4 * 3);
    assert_int_equal(survivors_past_tower("rs41 bt1 rs0 bs1", 5), 40 - 3);
    assert_int_equal(survivors_past_tower("rs41 bt1 rs0 bs1", 5.1), 40);
    assert_int_equal(survivors_past_tower("rs41 bt0 rs0 bs1", 3), 40);
    assert_int_equal(survivors_past_tower("rs41 -t9 rs0 bs1", 3), 40);
    assert_int_equal(survivors_past_tower("rs41 rt9 rs0 bs1", 3), 40);
}

TEST(a_tower_picks_the_largest_army)
{
    Sim *sim = board_start(board("rs41 bt1 rs0", "AC60 BC10"));
    give(sim, order_send(RED, A, C, 25));
    give(sim, order_send(RED, A, C, 100));
    step_to(sim, VOLLEY_TICKS);
    assert_int_equal(sim->armies.items[0].size, 10);
    assert_int_equal(sim->armies.items[1].size, 29);
    board_free(sim);
}

static Sim *ford_board(void)
{
    Level *level = board("rv41 rs1 rs1 bs1", "AB10 BC0 CD10");
    level->edges.items[1].kind = EDGE_FORD;
    level->edges.items[1].flood = (Tides){.first = 10, .every = 200, .lasts = 100};
    return board_start(level);
}

TEST(a_ford_is_slow_and_those_in_it_walk_on_through_a_flood)
{
    Sim *sim = ford_board();
    assert_int_equal(sim_route(sim, RED, B, C).ticks, 45);
    assert_int_equal(sim_next_tide(sim, 1), 10);
    sim->vertices[B].garrison = 11;
    step_to(sim, 9);
    give(sim, order_send(RED, B, C, 100));
    step_to(sim, 54);
    assert_holds(sim, C, RED, 11);
    assert_int_equal(sim_next_tide(sim, 1), 110);
    assert_order(sim, order_send(RED, C, A, 100), REFUSED_WAY_CLOSED);
    step_to(sim, 110);
    give(sim, order_send(RED, C, A, 100));
    assert_int_equal(sim_next_tide(sim, 1), 210);
    board_free(sim);
}

TEST(an_army_stops_before_a_closed_edge_and_a_supply_route_waits)
{
    Sim *sim = ford_board();
    step_to(sim, 1);
    give(sim, order_send(RED, A, C, 100));
    step_to(sim, 11);
    assert_holds(sim, B, RED, 41);
    give(sim, order_supply(RED, A, C));
    step_to(sim, 119);
    assert_int_equal(sim->armies.count, 0);
    step_to(sim, 120);
    assert_int_equal(sim->armies.items[0].size, 6);
    board_free(sim);
}

TEST(a_route_goes_round_a_shut_edge)
{
    Level *level = board("rs9 rs1 rs1 bs1", "AC20 AB10 BC10 CD10");
    level->edges.items[1].shut = true;
    Sim *sim = board_start(level);
    assert_int_equal(sim_route(sim, RED, A, C).count, 1);
    assert_int_equal(sim_route(sim, RED, A, B).ticks, 30);
    board_free(sim);
}

TEST(a_river_is_quick_downstream_and_armies_meet_where_their_speeds_say)
{
    Level *level = board("rs31 bs11 rs1", "AB120 AC30 CB30");
    level->edges.items[0].kind = EDGE_RIVER;
    Sim *sim = board_start(level);
    assert_int_equal(sim_route(sim, RED, A, B).ticks, 40);
    assert_int_equal(sim_route(sim, BLUE, B, A).ticks, 120);
    give(sim, order_send(RED, A, B, 100));
    give(sim, order_send(BLUE, B, A, 100));
    step_to(sim, 29);
    assert_int_equal(sim->armies.count, 2);
    step_to(sim, 30);
    assert_int_equal(sim->armies.count, 1);
    step_to(sim, 40);
    assert_holds(sim, B, RED, 19);
    board_free(sim);
}

static Sim *with_mana(Level *level)
{
    level->tribes[RED].mana = level->tribes[BLUE].mana = 1000;
    return board_start(level);
}

TEST(the_wind_halves_what_is_left_of_a_march_and_each_edge_begun_while_it_blows)
{
    Sim *sim = with_mana(board("rs21 rs1 rs1 rs1 bs1", "AB100 BC600 CD100 DE10"));
    give(sim, order_send(RED, A, D, 100));
    step_to(sim, 20);
    give(sim, order_cast(RED, SPELL_WIND, A));
    give(sim, order_cast(RED, SPELL_WIND, A));
    assert_int_equal(sim_army_route(sim, &sim->armies.items[0]).ticks, 40 + 300 + 100);
    step_to(sim, 459);
    assert_holds(sim, D, RED, 1);
    step_to(sim, 460);
    assert_holds(sim, D, RED, 21);
    board_free(sim);
}

TEST(an_army_in_the_wind_overtakes_an_ally_and_meets_the_enemy_first)
{
    Level *level = board("rs11 bs6 gs11 rs1", "AB200 CA1 DA1");
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    Sim *sim = with_mana(level);
    give(sim, order_send(GREEN, C, B, 100));
    give(sim, order_send(BLUE, B, A, 100));
    step_to(sim, 10);
    give(sim, order_cast(RED, SPELL_WIND, A));
    give(sim, order_send(RED, A, B, 100));
    sim_run_until(sim, 74, NULL);
    assert_int_equal(sim->armies.count, 2);
    assert_int_equal(sim->armies.items[0].size, 10);
    assert_int_equal(sim->armies.items[1].size, 5);
    board_free(sim);
}

TEST(frost_halts_the_harvest_of_a_vertex_and_its_owners_neighbours)
{
    Sim *sim = with_mana(board("rv0 bv0 ba0 bv0 -v0", "AB10 BC10 CD10 DE10"));
    assert_order(sim, order_cast(RED, SPELL_FROST, E), REFUSED_WILD_TARGET);
    assert_order(sim, order_cast(RED, SPELL_FROST, A), REFUSED_FRIENDLY_TARGET);
    give(sim, order_cast(RED, SPELL_FROST, B));
    sim_run_until(sim, 440, NULL);
    assert_holds(sim, A, RED, 22);
    assert_holds(sim, B, BLUE, 2);
    assert_int_equal(sim->tribes[BLUE].honey, 2);
    assert_holds(sim, D, BLUE, 22);
    board_free(sim);
}

TEST(frost_silences_a_tower_and_ends_with_a_capture)
{
    Sim *sim = with_mana(board("rs21 bt5 bs1", "AB60 BC10"));
    give(sim, order_cast(RED, SPELL_FROST, B));
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 60);
    assert_holds(sim, B, RED, 15);
    assert_true(sim_tower_is_manned(sim, B));
    board_free(sim);
}

TEST(a_level_can_withhold_a_spell)
{
    Level *level = board("rs1 bs9", "AB10");
    spell_list_set(&level->spells, SPELL_THUNDERBOLT, false);
    Sim *sim = with_mana(level);
    assert_order(sim, order_cast(RED, SPELL_THUNDERBOLT, B), REFUSED_SPELL_BANNED);
    give(sim, order_cast(RED, SPELL_EARTHQUAKE, B));
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gord_falls_only_to_more_than_its_walls_make_of_its_garrison),
        cmocka_unit_test(a_wild_gord_of_the_top_level_counts_two_and_a_half_times),
        cmocka_unit_test(a_forge_strengthens_assaults_while_it_is_held_and_nothing_else),
        cmocka_unit_test(forges_together_at_most_double_an_attack),
        cmocka_unit_test(a_manned_enemy_tower_shoots_those_in_range),
        cmocka_unit_test(a_tower_picks_the_largest_army),
        cmocka_unit_test(a_ford_is_slow_and_those_in_it_walk_on_through_a_flood),
        cmocka_unit_test(an_army_stops_before_a_closed_edge_and_a_supply_route_waits),
        cmocka_unit_test(a_route_goes_round_a_shut_edge),
        cmocka_unit_test(a_river_is_quick_downstream_and_armies_meet_where_their_speeds_say),
        cmocka_unit_test(
            the_wind_halves_what_is_left_of_a_march_and_each_edge_begun_while_it_blows),
        cmocka_unit_test(an_army_in_the_wind_overtakes_an_ally_and_meets_the_enemy_first),
        cmocka_unit_test(frost_halts_the_harvest_of_a_vertex_and_its_owners_neighbours),
        cmocka_unit_test(frost_silences_a_tower_and_ends_with_a_capture),
        cmocka_unit_test(a_level_can_withhold_a_spell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
