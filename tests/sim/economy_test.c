/* Harvests, upgrades, spells and the ceiling on amounts. */

#include "support/board.h"

TEST(a_harvest_gives_each_owned_vertex_its_level)
{
    Level *level = board("rv0 rs0 ra0 -v5 bv0", "AB1 BC1 CD1 DE1");
    for (int v = A; v <= D; v++)
        level->vertices.items[v].level = 2 + v;
    Sim *sim = board_start(level);
    step_to(sim, 19);
    assert_holds(sim, A, RED, 0);
    step_to(sim, 20);
    assert_holds(sim, A, RED, 2);
    assert_holds(sim, B, RED, 0);
    assert_holds(sim, D, WILD, 5);
    assert_int_equal(sim->tribes[RED].mana, 3);
    assert_int_equal(sim->tribes[RED].honey, 4);
    board_free(sim);
}

TEST(a_village_stops_at_its_cap_and_one_above_it_keeps_what_it_has)
{
    Level *level = board("rv119 bv500", "AB1");
    level->vertices.items[A].level = 3;
    Sim *sim = board_start(level);
    step_to(sim, 40);
    assert_holds(sim, A, RED, 120);
    assert_holds(sim, B, BLUE, 500);
    board_free(sim);
}

TEST(upgrades_cost_more_at_each_level_and_outlast_a_capture)
{
    Level *level = board("rs0 bs9 rs0", "AB1 AC1");
    level->tribes[RED].honey = 25 + 50 + 75 + 100 + 24;
    Sim *sim = board_start(level);
    assert_order(sim, order_at(ORDER_UPGRADE, RED, B), REFUSED_NOT_OWN);
    for (int i = 1; i < MAX_VERTEX_LEVEL; i++)
        give(sim, order_at(ORDER_UPGRADE, RED, A));
    assert_int_equal(sim->tribes[RED].honey, 24);
    assert_order(sim, order_at(ORDER_UPGRADE, RED, A), REFUSED_TOP_LEVEL);
    assert_order(sim, order_at(ORDER_UPGRADE, RED, C), REFUSED_NO_HONEY);
    give(sim, order_send(BLUE, B, A, 100));
    step_to(sim, 1);
    assert_holds(sim, A, BLUE, 8);
    assert_int_equal(sim->vertices[A].level, MAX_VERTEX_LEVEL);
    board_free(sim);
}

static Sim *with_mana(int mana, const char *vertices)
{
    Level *level = board(vertices, "AB1 BC1 CD1 DE1");
    level->tribes[RED].mana = mana;
    return board_start(level);
}

TEST(a_thunderbolt_kills_100_but_never_the_last)
{
    Sim *sim = with_mana(399, "rs0 bs150 bs30 -s0 bs9");
    assert_order(sim, order_cast(RED, SPELL_THUNDERBOLT, A), REFUSED_FRIENDLY_TARGET);
    for (int v = B; v <= D; v++)
        give(sim, order_cast(RED, SPELL_THUNDERBOLT, v));
    assert_holds(sim, B, BLUE, 50);
    assert_holds(sim, C, BLUE, 1);
    assert_holds(sim, D, WILD, 0);
    assert_order(sim, order_cast(RED, SPELL_THUNDERBOLT, E), REFUSED_NO_MANA);
    board_free(sim);
}

TEST(an_earthquake_strikes_all_of_one_owner)
{
    Sim *sim = with_mana(600, "rs70 bs70 bs30 -s70 -s60");
    give(sim, order_cast(RED, SPELL_EARTHQUAKE, C));
    assert_holds(sim, B, BLUE, 20);
    assert_holds(sim, C, BLUE, 1);
    assert_holds(sim, D, WILD, 70);
    give(sim, order_cast(RED, SPELL_EARTHQUAKE, D));
    assert_holds(sim, E, WILD, 10);
    assert_holds(sim, A, RED, 70);
    assert_int_equal(sim->tribes[RED].mana, 0);
    board_free(sim);
}

TEST(a_takeover_halves_and_takes_and_can_win)
{
    Sim *sim = with_mana(500, "rs0 bs7 -s0 -s0 -s0");
    give(sim, order_cast(RED, SPELL_TAKEOVER, B));
    assert_holds(sim, B, RED, 4);
    assert_false(sim->finished);
    sim_run_until(sim, 100, NULL);
    assert_int_equal(sim->tick, 1);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

TEST(every_amount_stops_at_a_thousand_million)
{
    Level *level = board("rs1000000000 ra1000000000 rs1000000000 bs5", "AD1 BD1 CD1 AB1");
    level->tribes[RED].mana = level->tribes[RED].honey = MAX_AMOUNT - 1;
    level->rules.harvest_ticks = 1;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 1));
    step_to(sim, 2);
    assert_holds(sim, B, RED, MAX_AMOUNT);
    assert_int_equal(sim->tribes[RED].mana, MAX_AMOUNT);
    assert_int_equal(sim->tribes[RED].honey, MAX_AMOUNT);
    for (int v = A; v <= C; v++)
        give(sim, order_send(RED, v, D, 100));
    step_to(sim, 3);
    assert_holds(sim, D, RED, MAX_AMOUNT);
    board_free(sim);
}

TEST(the_longest_match_is_a_draw)
{
    Level *level = board("rs1 bs1", "AB1");
    level->rules.harvest_ticks = 1;
    Sim *sim = board_start(level);
    sim_run_until(sim, INT32_MAX, NULL);
    assert_true(sim->finished);
    assert_int_equal(sim->tick, MAX_TICK);
    assert_int_equal(sim->tribes[RED].mana, MAX_TICK);
    assert_int_equal(sim_winner(sim), NO_TRIBE);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_harvest_gives_each_owned_vertex_its_level),
        cmocka_unit_test(a_village_stops_at_its_cap_and_one_above_it_keeps_what_it_has),
        cmocka_unit_test(upgrades_cost_more_at_each_level_and_outlast_a_capture),
        cmocka_unit_test(a_thunderbolt_kills_100_but_never_the_last),
        cmocka_unit_test(an_earthquake_strikes_all_of_one_owner),
        cmocka_unit_test(a_takeover_halves_and_takes_and_can_win),
        cmocka_unit_test(every_amount_stops_at_a_thousand_million),
        cmocka_unit_test(the_longest_match_is_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
