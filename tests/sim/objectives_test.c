/* Red is the hero. */

#include "sim/objectives.h"
#include "support/board.h"
#include "support/scripts.h"

static Level *field(void)
{
    return board("ra101 -s10 -s10 bs101", "AB10 BC10 CD10");
}

static void assert_ends(Sim *sim, int32_t tick, int winner)
{
    sim_run_until(sim, tick + 1000, NULL);
    assert_true(sim->finished);
    assert_int_equal(sim->tick, tick);
    assert_int_equal(sim_winner(sim), winner);
    board_free(sim);
}

TEST(taking_every_named_vertex_wins)
{
    Level *level = field();
    add_clause(&level->objectives, GOAL_TAKE, "BC");
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 10);
    assert_int_equal(sim_objective_progress(sim, 0).done, 1);
    assert_int_equal(sim_objective_progress(sim, 0).total, 2);
    give(sim, order_send(RED, B, C, 100));
    assert_ends(sim, 20, RED);
}

TEST(a_missed_deadline_loses_and_its_last_tick_counts)
{
    for (int wait = 20; wait <= 21; wait++) {
        Level *level = field();
        add_clause(&level->objectives, GOAL_TAKE, "B")->within = 30;
        Sim *sim = board_start(level);
        step_to(sim, wait);
        give(sim, order_send(RED, A, B, 100));
        assert_ends(sim, 30, wait == 20 ? RED : BLUE);
    }
}

TEST(a_hold_keeps_its_time_through_a_loss)
{
    Level *level = board("rs101 rs1 bs21", "AB30 BC10");
    add_clause(&level->objectives, GOAL_HOLD, "B")->ticks = 100;
    Sim *sim = board_start(level);
    step_to(sim, 1);
    give(sim, order_send(BLUE, C, B, 100));
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 30);
    assert_int_equal(sim_objective_progress(sim, 0).done, 10);
    assert_false(sim_objective_progress(sim, 0).counting);
    assert_ends(sim, 31 + 90, RED);
}

TEST(surviving_and_gathering_must_both_be_done)
{
    Level *level = field();
    add_clause(&level->objectives, GOAL_SURVIVE, "")->ticks = 70;
    add_clause(&level->objectives, GOAL_GATHER, "")->amount = 5;
    Sim *sim = board_start(level);
    sim_run_until(sim, 99, NULL);
    assert_int_equal(sim_objective_progress(sim, 0).status, GOAL_MET);
    assert_int_equal(sim_objective_progress(sim, 1).done, 4);
    assert_ends(sim, 100, RED);
}

TEST(raising_and_settling_count_what_the_hero_holds)
{
    Level *level = field();
    level->tribes[RED].honey = 25;
    add_clause(&level->objectives, GOAL_RAISE, "")->amount = 2;
    add_clause(&level->objectives, GOAL_SETTLE, "")->amount = 2;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 15);
    give(sim, order_at(ORDER_UPGRADE, RED, B));
    assert_ends(sim, 16, RED);
}

static Sim *escort(void)
{
    Level *level = field();
    add_clause(&level->objectives, GOAL_ESCORT, "ABC");
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 9);
    assert_false(sim_cart(sim, 0).rolling);
    step_to(sim, 10);
    assert_int_equal(sim_cart(sim, 0).arrives, 30);
    return sim;
}

TEST(a_cart_follows_as_its_path_is_taken)
{
    Sim *sim = escort();
    step_to(sim, 40);
    give(sim, order_send(RED, B, C, 100));
    assert_ends(sim, 70, RED);
}

TEST(a_cart_is_lost_on_reaching_a_vertex_that_has_fallen)
{
    Sim *sim = escort();
    give(sim, order_send(RED, B, C, 20));
    give(sim, order_send(BLUE, D, C, 100));
    give(sim, order_send(RED, B, A, 100));
    step_to(sim, 20);
    give(sim, order_send(BLUE, C, B, 100));
    assert_ends(sim, 30, BLUE);
}

TEST(losing_a_protected_ally_loses_the_match)
{
    Level *level = board("rs101 gs5 bs21", "AB10 BC10");
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    add_clause(&level->objectives, VOW_PROTECT, "")->tribe = GREEN;
    Sim *sim = board_start(level);
    give(sim, order_send(BLUE, C, B, 100));
    assert_ends(sim, 10, BLUE);
}

TEST(conquering_one_named_tribe_is_enough)
{
    Level *level = board("rs101 gs5 bs21", "AB10 BC10");
    add_clause(&level->objectives, GOAL_CONQUER, "")->tribe = GREEN;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    assert_ends(sim, 10, RED);
}

TEST(the_last_enemys_fall_wins_unless_a_dragon_is_still_to_be_slain)
{
    for (int dragons = 0; dragons <= 1; dragons++) {
        Level *level = board("rs101 bs5", "AB10");
        Clause *dragon = add_clause(&level->creatures, CREATURE_DRAGON, "B");
        dragon->at = A;
        dragon->first = 90;
        add_clause(&level->objectives, dragons ? GOAL_SLAY : GOAL_GATHER, "");
        Sim *sim = board_start(level);
        give(sim, order_send(RED, A, B, 100));
        assert_ends(sim, dragons ? 90 : 10, RED);
    }
}

/* Red casts, upgrades, sends twice and loses B, and then wins. */
static bool meets_challenge(ClauseKind kind, const char *places, int amount)
{
    Level *level = board("rs201 rs1 bs9", "AB10 BC10");
    level->tribes[RED].mana = level->tribes[RED].honey = 100;
    add_clause(&level->challenge, kind, places)->amount = amount;
    Sim *sim = board_start(level);
    give(sim, order_send(BLUE, C, B, 100));
    give(sim, order_cast(RED, SPELL_WIND, A));
    give(sim, order_at(ORDER_UPGRADE, RED, A));
    step_to(sim, 10);
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 20);
    assert_false(sim_challenge_met(sim));
    give(sim, order_send(RED, B, C, 100));
    sim_run_until(sim, 100, NULL);
    assert_int_equal(sim_winner(sim), RED);
    bool met = sim_challenge_met(sim);
    board_free(sim);
    return met;
}

TEST(a_challenge_is_judged_and_decides_nothing)
{
    assert_false(meets_challenge(VOW_NO_SPELLS, "", 0));
    assert_false(meets_challenge(VOW_NO_UPGRADES, "", 0));
    assert_false(meets_challenge(VOW_FEW_SENDS, "", 1));
    assert_true(meets_challenge(VOW_FEW_SENDS, "", 2));
    assert_false(meets_challenge(VOW_KEEP, "", 0));
    assert_false(meets_challenge(VOW_KEEP, "B", 0));
    assert_true(meets_challenge(VOW_KEEP, "A", 0));
    assert_false(meets_challenge(GOAL_GATHER, "", 500));
    assert_true(meets_challenge(GOAL_TAKE, "C", 0));
}

TEST(a_loss_to_the_storm_is_judged_in_its_own_tick)
{
    Level *level = board("rs1 rs9 bs9 bs9 bs9", "AB10 BC10 CD10 DE10");
    level->rules.storm_tick = 50;
    add_clause(&level->objectives, VOW_KEEP, "A");
    assert_ends(board_start(level), 50, BLUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taking_every_named_vertex_wins),
        cmocka_unit_test(a_missed_deadline_loses_and_its_last_tick_counts),
        cmocka_unit_test(a_hold_keeps_its_time_through_a_loss),
        cmocka_unit_test(surviving_and_gathering_must_both_be_done),
        cmocka_unit_test(raising_and_settling_count_what_the_hero_holds),
        cmocka_unit_test(a_cart_follows_as_its_path_is_taken),
        cmocka_unit_test(a_cart_is_lost_on_reaching_a_vertex_that_has_fallen),
        cmocka_unit_test(losing_a_protected_ally_loses_the_match),
        cmocka_unit_test(conquering_one_named_tribe_is_enough),
        cmocka_unit_test(the_last_enemys_fall_wins_unless_a_dragon_is_still_to_be_slain),
        cmocka_unit_test(a_challenge_is_judged_and_decides_nothing),
        cmocka_unit_test(a_loss_to_the_storm_is_judged_in_its_own_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
