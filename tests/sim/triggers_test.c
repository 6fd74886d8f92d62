#include "sim/features.h"
#include "support/board.h"
#include "support/scripts.h"

static Clause *add_trigger(Level *level, ClauseKind kind, int tribe, int tick)
{
    Clause *trigger = add_clause(&level->triggers, kind, "");
    trigger->tribe = tribe;
    trigger->first = tick;
    return trigger;
}

TEST(a_trigger_repeats_as_often_as_it_says)
{
    Level *level = board("rv1 bv1", "AB10");
    Clause *gift = add_trigger(level, TRIGGER_GIVE, RED, 30);
    gift->honey = 5;
    gift->mana = 7;
    gift->every = 100;
    gift->times = 3;
    Sim *sim = board_start(level);
    sim_run_until(sim, 129, NULL);
    assert_int_equal(sim->tribes[RED].honey, 5);
    sim_run_until(sim, 1000, NULL);
    assert_int_equal(sim->tribes[RED].honey, 15);
    assert_int_equal(sim->tribes[RED].mana, 21);
    board_free(sim);
}

TEST(a_message_comes_once_when_the_named_tribe_first_takes_a_vertex)
{
    Level *level = board("rs99 -s1 bs99", "AB10 BC10");
    Clause *message = add_trigger(level, TRIGGER_MESSAGE, NO_TRIBE, 0);
    message->captured = B;
    message->by = RED;
    message->text = text_copy("Ours");
    Sim *sim = board_start(level);
    EventList events = {0};
    for (int turn = 0; turn < 4; turn++) {
        int tribe = turn % 2 ? RED : BLUE;
        give(sim, order_send(tribe, tribe == RED ? A : C, B, 10 + 25 * turn));
        events.count = 0;
        sim_run_until(sim, sim->tick + 10, &events);
        assert_int_equal(sim->vertices[B].owner, tribe);
        assert_int_equal(events.items[events.count - 1].kind == EVENT_TRIGGERED, turn == 1);
    }
    LIST_FREE(&events);
    board_free(sim);
}

TEST(reinforcements_appear_among_friends_or_march_until_they_meet_a_fight)
{
    Level *level = board("rs1 -s10 -s0 bs1", "AB10 BC10 CD10");
    add_trigger(level, TRIGGER_REINFORCE, RED, 5)->at = A;
    add_trigger(level, TRIGGER_REINFORCE, RED, 5)->at = D;
    Clause *wave = add_trigger(level, TRIGGER_REINFORCE, BLUE, 5);
    wave->from = C;
    wave->at = A;
    Sim *sim = board_start(level);
    sim_run_until(sim, 100, NULL);
    assert_holds(sim, A, RED, 31);
    assert_holds(sim, B, BLUE, 20);
    assert_holds(sim, D, BLUE, 1);
    board_free(sim);
}

TEST(roads_are_opened_and_shut)
{
    Level *level = board("rs9 rs9 bs1", "AB10 BC10");
    level->edges.items[0].shut = true;
    add_clause(&level->triggers, TRIGGER_OPEN, "AB")->first = 10;
    add_clause(&level->triggers, TRIGGER_SHUT, "ABC")->first = 20;
    Sim *sim = board_start(level);
    assert_order(sim, order_send(RED, A, B, 50), REFUSED_WAY_CLOSED);
    sim_run_until(sim, 10, NULL);
    give(sim, order_send(RED, A, B, 50));
    sim_run_until(sim, 20, NULL);
    assert_int_equal(sim_closure(sim, 0) & sim_closure(sim, 1), CLOSED_BY_LEVEL);
    board_free(sim);
}

TEST(a_traitors_armies_fight_those_of_its_old_allies)
{
    Level *level = board("rs21 gs11 bs1", "AB100 BC10");
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    add_trigger(level, TRIGGER_BETRAY, RED, 10);
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    give(sim, order_send(GREEN, B, A, 100));
    sim_run_until(sim, 100, NULL);
    assert_false(sim_friends(sim, RED, GREEN));
    assert_holds(sim, B, RED, 9);
    board_free(sim);
}

TEST(no_opponent_foresees_a_trigger)
{
    Level *level = board("rs1 bs1", "AB10");
    add_trigger(level, TRIGGER_REINFORCE, RED, 5)->at = A;
    Sim *sim = board_start(level);
    sim_conceal(sim, BLUE);
    sim_run_until(sim, 10, NULL);
    assert_holds(sim, A, RED, 1);
    board_free(sim);
}

TEST(endless_waves_do_not_keep_a_tribe_in_once_its_land_is_gone)
{
    Level *level = board("rs999 bs1 rs999", "AB10 BC50");
    Clause *waves = add_trigger(level, TRIGGER_REINFORCE, BLUE, 1);
    waves->from = B;
    waves->at = C;
    waves->amount = 1;
    waves->every = 20;
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    sim_run_until(sim, 1000, NULL);
    assert_int_equal(sim->tick, 51);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_repeats_as_often_as_it_says),
        cmocka_unit_test(a_message_comes_once_when_the_named_tribe_first_takes_a_vertex),
        cmocka_unit_test(reinforcements_appear_among_friends_or_march_until_they_meet_a_fight),
        cmocka_unit_test(roads_are_opened_and_shut),
        cmocka_unit_test(a_traitors_armies_fight_those_of_its_old_allies),
        cmocka_unit_test(no_opponent_foresees_a_trigger),
        cmocka_unit_test(endless_waves_do_not_keep_a_tribe_in_once_its_land_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
