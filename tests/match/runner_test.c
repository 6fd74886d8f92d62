#include "match/replay.h"
#include "support/board.h"
#include "support/scripts.h"

/* Red and green are allies against blue, and the computer plays no one. */
static Level *alliance(const char *vertices, const char *edges)
{
    Level *level = board(vertices, edges);
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    for (int t = 0; t < level->tribe_count; t++)
        level->tribes[t].control = CONTROL_HUMAN;
    return level;
}

static MatchRunner *start(Level *level)
{
    Error error = {0};
    assert_true(level_finish(level, &error));
    return match_start(record_create(level));
}

static MatchRunner *start_plain(void)
{
    return start(alliance("rs41 -s10 bs99 -s10 gs41", "AB10 BC10 CD10 DE10"));
}

static int count_events(const EventList *events, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < events->count; i++)
        count += events->items[i].kind == kind;
    return count;
}

static void assert_replays_and_free(MatchRunner *match)
{
    Error error = {0};
    MatchRunner *again = match_resume(record_copy(match_record(match)), MAX_TICK, &error);
    assert_non_null(again);
    assert_int_equal(sim_winner(again->sim), sim_winner(match->sim));
    match_free(again);
    match_free(match);
}

TEST(two_people_on_one_side_win_an_objective_together)
{
    Level *level = alliance("rs41 -s10 bs99 -s10 gs41", "AB10 BC10 CD10 DE10");
    add_clause(&level->objectives, GOAL_TAKE, "BD");
    MatchRunner *match = start(level);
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
    MatchRunner *match = start(level);
    match_set_difficulty(match, DIFFICULTY_GENTLE);
    match_join(match, BLUE);
    match_step(match);
    assert_true(match->sim->tribes[BLUE].favoured);
    assert_false(match->sim->tribes[RED].favoured);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
