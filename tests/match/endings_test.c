/* No ally stands in the way of an objective, and every match can end with the right winner. Red is
 * the hero, and green is its ally. */

#include "sim/objectives.h"
#include "support/board_matches.h"
#include "support/scripts.h"

#define FOR_EACH_OPPONENT(control)                                                                 \
    for (Control control = CONTROL_CLASSIC; control < CONTROL_COUNT; control++)

enum { LONG_ENOUGH = 3000 };

/* Both allies border the wild C and D, and blue is safe behind a wall of wild warriors. */
static Level *race(Control ally)
{
    Level *level = alliance("rv40 gv90 -v1 -a1 -s900000 bs1", "AC40 AD40 BC20 BD20 DE40 EF40");
    level->tribes[GREEN].control = ally;
    return level;
}

TEST(an_ally_hands_over_the_place_that_the_hero_is_to_raise)
{
    FOR_EACH_OPPONENT (ally) {
        Level *level = race(ally);
        Clause *raise = add_clause(&level->objectives, GOAL_RAISE, "");
        raise->at = C;
        raise->amount = 2;
        MatchRunner *match = start_match(level);
        play_to(match, LONG_ENOUGH);
        assert_int_equal(match_order(match, order_at(ORDER_UPGRADE, RED, C)), ACCEPTED);
        match_step(match);
        assert_int_equal(match_outcome_for(match, RED), OUTCOME_VICTORY);
        assert_replays_and_free(match);
    }
}

TEST(it_does_so_for_a_challenge_and_when_a_spell_took_the_place)
{
    Level *level = race(CONTROL_CLASSIC);
    level->tribes[GREEN].mana = 500;
    add_clause(&level->challenge, GOAL_RAISE, "")->at = E;
    MatchRunner *match = start_match(level);
    assert_int_equal(match_order(match, order_cast(GREEN, SPELL_TAKEOVER, E)), ACCEPTED);
    play_to(match, 2);
    assert_holds(match->sim, E, RED, 450000);
    assert_replays_and_free(match);
}

TEST(an_ally_leaves_the_hero_enough_land_and_honey)
{
    FOR_EACH_OPPONENT (ally) {
        for (int gathers = 0; gathers <= 1; gathers++) {
            Level *level = race(ally);
            add_clause(&level->objectives, gathers ? GOAL_GATHER : GOAL_SETTLE, "")->amount =
                gathers ? 20 : 4;
            MatchRunner *match = start_match(level);
            play_to(match, LONG_ENOUGH);
            assert_int_equal(match->sim->vertices[B].owner, GREEN);
            if (gathers)
                assert_int_equal(match_outcome_for(match, RED), OUTCOME_VICTORY);
            else
                assert_int_equal(match->sim->tribes[RED].vertex_count, 3);
            assert_replays_and_free(match);
        }
    }
}

TEST(an_ally_does_not_rob_the_hero_of_a_trigger)
{
    Level *level = race(CONTROL_HARD);
    add_clause(&level->objectives, GOAL_GATHER, "")->amount = 5000;
    Clause *gift = add_clause(&level->triggers, TRIGGER_GIVE, "");
    gift->captured = C;
    gift->by = gift->tribe = RED;
    gift->honey = 5000;
    MatchRunner *match = start_match(level);
    play_to(match, LONG_ENOUGH);
    assert_int_equal(match_outcome_for(match, RED), OUTCOME_VICTORY);
    assert_replays_and_free(match);
}

TEST(an_ally_spares_what_a_vow_names_and_takes_the_rest)
{
    FOR_EACH_OPPONENT (ally) {
        Level *level = alliance("rv40 gv90 -v1 -a1 bv1", "AB40 BC20 BD20 BE20");
        level->tribes[GREEN].control = ally;
        level->tribes[GREEN].mana = 5000;
        add_clause(&level->objectives, VOW_PROTECT, "")->tribe = BLUE;
        add_clause(&level->challenge, VOW_KEEP, "C");
        MatchRunner *match = start_match(level);
        play_to(match, LONG_ENOUGH);
        assert_int_equal(match->sim->vertices[C].owner, WILD);
        assert_int_equal(match->sim->vertices[D].owner, GREEN);
        assert_int_equal(match->sim->vertices[E].owner, BLUE);
        assert_replays_and_free(match);
    }
}

static void assert_outcome_in_time(Level *level, Outcome outcome)
{
    MatchRunner *match = start_match(level);
    play_to(match, LONG_ENOUGH);
    assert_int_equal(match_outcome_for(match, RED), outcome);
    assert_replays_and_free(match);
}

TEST(a_goal_behind_a_road_that_has_shut_for_good_is_lost)
{
    static const ClauseKind KINDS[] = {GOAL_ESCORT, GOAL_TAKE, GOAL_HOLD, GOAL_CONQUER};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        for (int reopens = 0; reopens <= 1; reopens++) {
            Level *level = board("rv9 -v9 -v9 bv9", "AB10 BC10 CD10");
            add_clause(&level->objectives, KINDS[i], KINDS[i] == GOAL_CONQUER ? "" : "ABC");
            add_clause(&level->triggers, TRIGGER_SHUT, "BC")->first = 50;
            if (reopens)
                add_clause(&level->triggers, TRIGGER_OPEN, "BC")->first = 2 * LONG_ENOUGH;
            assert_outcome_in_time(level, reopens ? OUTCOME_UNDECIDED : OUTCOME_DEFEAT);
        }
    }
}

TEST(a_dragon_whose_bait_no_one_can_ever_take_is_lost)
{
    for (int grows = 0; grows <= 1; grows++) {
        Level *level = board(grows ? "rv9 -a500 ba1" : "ra9 -a500 ba1", "AB10 AC10");
        add_clause(&level->creatures, CREATURE_DRAGON, "B")->at = B;
        add_clause(&level->objectives, GOAL_SLAY, "");
        MatchRunner *match = start_match(level);
        match_order(match, order_send(RED, A, C, 100));
        play_to(match, LONG_ENOUGH);
        assert_int_equal(match_outcome_for(match, RED), grows ? OUTCOME_UNDECIDED : OUTCOME_DEFEAT);
        assert_replays_and_free(match);
    }
}

TEST(the_strongest_enemy_wins_when_the_hero_fails_but_an_older_record_keeps_its_verdict)
{
    Level *level = board("rs1 bs6 gs900", "AB10 BC10");
    add_clause(&level->objectives, GOAL_TAKE, "B")->within = 30;
    MatchRunner *match = start_match(level);
    play_to(match, LONG_ENOUGH);
    assert_int_equal(sim_winner(match->sim), GREEN);

    Record *older = record_copy(match_record(match));
    older->strongest_wins = false;
    MatchRunner *resumed = match_resume(older, MAX_TICK, &(Error){0});
    assert_int_equal(sim_winner(resumed->sim), BLUE);
    assert_replays_and_free(resumed);
    assert_replays_and_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ally_hands_over_the_place_that_the_hero_is_to_raise),
        cmocka_unit_test(it_does_so_for_a_challenge_and_when_a_spell_took_the_place),
        cmocka_unit_test(an_ally_leaves_the_hero_enough_land_and_honey),
        cmocka_unit_test(an_ally_does_not_rob_the_hero_of_a_trigger),
        cmocka_unit_test(an_ally_spares_what_a_vow_names_and_takes_the_rest),
        cmocka_unit_test(a_goal_behind_a_road_that_has_shut_for_good_is_lost),
        cmocka_unit_test(a_dragon_whose_bait_no_one_can_ever_take_is_lost),
        cmocka_unit_test(
            the_strongest_enemy_wins_when_the_hero_fails_but_an_older_record_keeps_its_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
