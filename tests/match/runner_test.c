#include "match/forecast.h"
#include "match/replay.h"
#include "sim/objectives.h"
#include "support/board_matches.h"
#include "support/scripts.h"

enum { F = E + 1 };

static MatchRunner *start_plain(void)
{
    return start_match(alliance("rs41 -s10 bs99 -s10 gs41", "AB10 BC10 CD10 DE10"));
}

static int count_events(const EventList *events, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < events->count; i++)
        count += events->items[i].kind == kind;
    return count;
}

TEST(two_people_on_one_side_win_an_objective_together)
{
    Level *level = alliance("rs41 -s10 bs99 -s10 gs41", "AB10 BC10 CD10 DE10");
    add_clause(&level->objectives, GOAL_TAKE, "BD");
    MatchRunner *match = start_match(level);
    Seat *red = match_join(match, RED);
    Seat *green = match_join(match, GREEN);
    assert_int_equal(match_order_from(match, red, order_send(RED, A, B, 100)), ACCEPTED);
    match_advance(match, 1);
    assert_int_equal(match_outcome_for(match, RED), OUTCOME_UNDECIDED);
    assert_int_equal(match_order_from(match, green, order_send(GREEN, E, D, 100)), ACCEPTED);
    assert_int_equal(match_advance(match, 1), 10);
    assert_int_equal(match_outcome_for(match, RED), OUTCOME_VICTORY);
    assert_int_equal(match_outcome_for(match, GREEN), OUTCOME_VICTORY);
    assert_int_equal(match_outcome_for(match, BLUE), OUTCOME_DEFEAT);
    assert_int_equal(match_outcome_for(match, NO_TRIBE), OUTCOME_DECIDED);
    assert_replays_and_free(match);
}

TEST(two_people_can_share_a_tribe_but_neither_orders_another)
{
    MatchRunner *match = start_plain();
    Seat *first = match_join(match, RED);
    Seat *second = match_join(match, RED);
    assert_int_equal(match_order_from(match, first, order_send(RED, A, B, 50)), ACCEPTED);
    assert_int_equal(match_order_from(match, second, order_send(RED, A, B, 50)), ACCEPTED);
    assert_int_equal(match_order_from(match, second, order_send(GREEN, E, D, 50)), REFUSED_NOT_OWN);
    assert_int_equal(match->record->orders.count, 2);
    assert_replays_and_free(match);
}

TEST(each_seat_collects_what_has_happened_since_it_last_looked)
{
    MatchRunner *match = start_plain();
    Seat *red = match_join(match, RED);
    Seat *onlooker = match_join(match, NO_TRIBE);
    match_order_from(match, red, order_send(RED, A, B, 100));
    assert_int_equal(count_events(match_collect_events(red), EVENT_SENT), 1);
    match_advance(match, 3);
    const EventList *later = match_collect_events(red);
    assert_int_equal(count_events(later, EVENT_SENT), 0);
    assert_int_equal(count_events(later, EVENT_CAPTURED), 1);
    assert_int_equal(match_collect_events(onlooker)->count, 1 + later->count);
    assert_int_equal(match_collect_events(red)->count, 0);
    match_free(match);
}

TEST(the_clock_follows_speed_pause_and_the_slowest_seat)
{
    MatchRunner *match = start_plain();
    Seat *red = match_join(match, RED);
    Seat *green = match_join(match, GREEN);
    match_set_speed(match, SPEED_COUNT + 3);
    assert_int_equal(match_advance(match, 1), 80);
    match_set_paused(match, true);
    assert_int_equal(match_advance(match, 1), 0);
    match_set_paused(match, false);
    match_limit_pace(red, 0.25F);
    match_limit_pace(green, 0);
    assert_int_equal(match_advance(match, 1), 0);
    match_limit_pace(green, 1);
    assert_int_equal(match_advance(match, 1), 20);
    match_free(match);
}

TEST(gentle_helps_the_tribe_that_a_person_has_taken_command_of)
{
    Level *level = board("rs1 bs1", "AB10");
    level->tribes[RED].control = level->tribes[BLUE].control = CONTROL_CLASSIC;
    MatchRunner *match = start_match(level);
    match_set_difficulty(match, DIFFICULTY_GENTLE);
    match_join(match, BLUE);
    match_step(match);
    assert_true(match->sim->tribes[BLUE].favoured);
    assert_false(match->sim->tribes[RED].favoured);
    assert_replays_and_free(match);
}

TEST(two_people_add_up_their_places_and_one_fights_on_for_the_other)
{
    Level *level = alliance("rs41 -s10 bs99 -s10 gs41", "AB10 BC10 CD10 DE10");
    add_clause(&level->objectives, GOAL_SETTLE, "")->amount = 3;
    MatchRunner *match = start_match(level);
    Seat *red = match_join(match, RED);
    Seat *green = match_join(match, GREEN);
    assert_int_equal(match_version(match), 0);
    assert_int_equal(sim_objective_progress(match->sim, 0).done, 2);
    match_order_from(match, red, order_at(ORDER_SURRENDER, RED, 0));
    match_order_from(match, green, order_send(GREEN, E, D, 100));
    match_advance(match, 1);
    assert_false(match_is_over(match));
    assert_int_equal(sim_objective_progress(match->sim, 0).done, 2);
    assert_replays_and_free(match);
}

TEST(a_vow_binds_every_person_on_the_side)
{
    Level *level = alliance("rs41 -s10 bs99 -s10 gs41", "AB10 BC10 CD10 DE10");
    add_clause(&level->objectives, VOW_FEW_SENDS, "")->amount = 1;
    MatchRunner *match = start_match(level);
    match_order_from(match, match_join(match, RED), order_send(RED, A, B, 50));
    match_order_from(match, match_join(match, GREEN), order_send(GREEN, E, D, 50));
    match_advance(match, 1);
    assert_int_equal(match_outcome_for(match, GREEN), OUTCOME_DEFEAT);
    assert_replays_and_free(match);
}

typedef enum { FALL_TO_ARMY, FALL_TO_SPELL, FALL_TO_SURRENDER, FALL_TO_BETRAYAL, FALL_COUNT } Fall;

/* Red supplies green's C from A and B, and attacks the wild E by a supply route from F. */
static MatchRunner *lose_supplied_place(Fall fall, bool seated)
{
    Level *level = alliance("rv9 rv9 gs1 bs99 -s999 rv9", "AC10 BC10 CD10 EF10 FA10");
    level->tribes[BLUE].mana = 500;
    if (fall == FALL_TO_BETRAYAL)
        add_clause(&level->triggers, TRIGGER_BETRAY, "")->tribe = GREEN;
    MatchRunner *match = start_match(level);
    if (seated)
        match_join(match, RED);
    match_order(match, order_supply(RED, A, C));
    match_order(match, order_supply(RED, B, C));
    match_order(match, order_supply(RED, F, E));
    if (fall == FALL_TO_ARMY)
        match_order(match, order_send(BLUE, D, C, 100));
    else if (fall == FALL_TO_SPELL)
        match_intend(match, order_cast(BLUE, SPELL_TAKEOVER, C));
    else if (fall == FALL_TO_SURRENDER)
        match_order(match, order_at(ORDER_SURRENDER, GREEN, 0));
    match_advance(match, 1);
    return match;
}

TEST(a_persons_routes_to_a_place_end_however_it_falls)
{
    for (Fall fall = 0; fall < FALL_COUNT; fall++) {
        MatchRunner *match = lose_supplied_place(fall, true);
        assert_int_equal(match->sim->vertices[A].supply_to, NO_VERTEX);
        assert_int_equal(match->sim->vertices[B].supply_to, NO_VERTEX);
        assert_int_equal(match->sim->vertices[F].supply_to, E);
        const EventList *events = match_collect_events(match->seats.items[0]);
        assert_int_equal(count_events(events, EVENT_SUPPLY_LOST), 1);
        assert_replays_and_free(match);
    }
}

TEST(they_stay_ended_when_command_is_taken_at_the_moment_of_the_fall)
{
    MatchRunner *match = lose_supplied_place(FALL_TO_ARMY, true);
    Replay *replay = replay_open(record_copy(match_record(match)), &(Error){0});
    replay_seek(replay, replay_captures(replay)->items[0].tick);
    MatchRunner *branch = replay_branch(replay, RED);
    assert_int_equal(branch->sim->vertices[A].supply_to, NO_VERTEX);
    assert_replays_and_free(branch);
    replay_free(replay);
    match_free(match);
}

TEST(the_routes_of_a_bot_or_a_script_last_until_it_ends_them)
{
    MatchRunner *match = lose_supplied_place(FALL_TO_ARMY, false);
    assert_int_equal(match->sim->vertices[A].supply_to, C);
    match_free(match);
}

TEST(the_income_and_the_forecast_on_gentle_are_true_before_time_starts)
{
    MatchRunner *match = start_match(board("ra1 rv1 rs9 bs1", "AB10 BC80 CD10"));
    match_join(match, RED);
    match_set_difficulty(match, DIFFICULTY_GENTLE);
    Rate honey = sim_income(match->sim, RED, YIELD_HONEY);
    Order send = order_send(RED, C, B, 100);
    Forecaster forecaster = forecaster_create(match->sim->level);
    Forecast forecast =
        forecast_sends(&forecaster, match->sim, &(OrderList){.items = &send, .count = 1});
    forecaster_free(&forecaster);
    match_order(match, send);
    play_to(match, 80);
    assert_int_equal(match->sim->tribes[RED].honey, honey.amount * 80 / honey.ticks);
    assert_int_equal(match->sim->tribes[RED].honey, 6);
    assert_int_equal(match->sim->vertices[B].garrison, forecast.amount);
    assert_replays_and_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_people_on_one_side_win_an_objective_together),
        cmocka_unit_test(two_people_can_share_a_tribe_but_neither_orders_another),
        cmocka_unit_test(each_seat_collects_what_has_happened_since_it_last_looked),
        cmocka_unit_test(the_clock_follows_speed_pause_and_the_slowest_seat),
        cmocka_unit_test(gentle_helps_the_tribe_that_a_person_has_taken_command_of),
        cmocka_unit_test(two_people_add_up_their_places_and_one_fights_on_for_the_other),
        cmocka_unit_test(a_vow_binds_every_person_on_the_side),
        cmocka_unit_test(a_persons_routes_to_a_place_end_however_it_falls),
        cmocka_unit_test(they_stay_ended_when_command_is_taken_at_the_moment_of_the_fall),
        cmocka_unit_test(the_routes_of_a_bot_or_a_script_last_until_it_ends_them),
        cmocka_unit_test(the_income_and_the_forecast_on_gentle_are_true_before_time_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
