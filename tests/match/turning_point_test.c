#include "match/turning_point.h"
#include "support/matches.h"

enum { PLAYER, ENEMY };
enum { TRAP = 0, SEEDS = 4, NEAR_TICKS = 3 * TICKS_PER_SECOND, MOST_TICKS = 12000 };
static const int HOMES[] = {[PLAYER] = 1, [ENEMY] = 4};

/* The two sides mirror each other, round a wild place that nobody can take. */
static MatchRunner *start(int player_garrison, int enemy_garrison, int seed)
{
    char *text = text_format(
        "{'format': 1, 'title': 'Trap', 'tribes': ["
        "{'id': 'a', 'control': 'human'}, {'id': 'b', 'control': 'hard'}], 'vertices': ["
        "{'id': 'trap', 'kind': 'apiary', 'x': 15, 'y': 12, 'garrison': 5000},"
        "{'id': 'a1', 'kind': 'village', 'x': 0, 'y': 0, 'owner': 'a', 'garrison': %d},"
        "{'id': 'a2', 'kind': 'village', 'x': 8, 'y': 0, 'garrison': 8},"
        "{'id': 'a3', 'kind': 'apiary', 'x': 0, 'y': 7, 'garrison': 8},"
        "{'id': 'b1', 'kind': 'village', 'x': 30, 'y': 0, 'owner': 'b', 'garrison': %d},"
        "{'id': 'b2', 'kind': 'village', 'x': 22, 'y': 0, 'garrison': 8},"
        "{'id': 'b3', 'kind': 'apiary', 'x': 30, 'y': 7, 'garrison': 8}], 'edges': ["
        "{'a': 'a1', 'b': 'a2'}, {'a': 'a1', 'b': 'a3'}, {'a': 'a1', 'b': 'trap'},"
        "{'a': 'b1', 'b': 'b2'}, {'a': 'b1', 'b': 'b3'}, {'a': 'b1', 'b': 'trap'},"
        "{'a': 'a2', 'b': 'b2'}]}",
        player_garrison, enemy_garrison);
    Record *record = record_create(valid_level(text));
    free(text);
    record->seed = seed;
    return match_start(record);
}

/* The player plays as well as the enemy does. */
static void play_well_to(MatchRunner *match, int32_t tick)
{
    match_set_control(match, PLAYER, CONTROL_HARD);
    while (!match->sim->finished && match->sim->tick < tick)
        match_step(match);
    match_set_control(match, PLAYER, CONTROL_HUMAN);
}

static TurningSearch *search_of(MatchRunner *match, JobQueue *jobs)
{
    return turning_search_start(match_record(match), match->sim, PLAYER, jobs);
}

/* Plays the match out, and frees it. */
static TurningPoint turning_point_of(MatchRunner *match)
{
    play_well_to(match, MOST_TICKS);
    JobQueue *jobs = job_queue_create(0);
    TurningSearch *search = search_of(match, jobs);
    while (job_queue_run_step(jobs))
        continue;
    TurningPoint point = *turning_search_answer(search);
    turning_search_free(search);
    job_queue_free(jobs);
    match_free(match);
    return point;
}

/* No one moves before the blunder, so that the match is even until then. */
static TurningPoint after_blunder(int tribe, int32_t tick, int seed)
{
    MatchRunner *match = start(150, 150, seed);
    match_set_control(match, ENEMY, CONTROL_HUMAN);
    while (match->sim->tick < tick)
        match_step(match);
    assert_int_equal(match_order(match, order_send(tribe, HOMES[tribe], TRAP, 100)), ACCEPTED);
    match_set_control(match, ENEMY, CONTROL_HARD);
    return turning_point_of(match);
}

TEST(it_finds_a_planted_blunder_of_either_side)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        int blunderer = seed % 2;
        int32_t tick = (25 + 3 * seed) * TICKS_PER_SECOND;
        TurningPoint point = after_blunder(blunderer, tick, seed);
        assert_int_equal(point.won, blunderer == ENEMY);
        assert_true(point.turned && point.was_open);
        assert_int_equal(point.chance_after > point.chance_before, point.won);
        assert_in_range(point.tick, tick, tick + NEAR_TICKS);
        assert_true(point.rewind_tick < tick);
        assert_int_equal(point.blow.kind, BLOW_FAILED_ATTACK);
        assert_int_equal(point.blow.tribe, blunderer);
        assert_int_equal(point.blow.vertex, TRAP);
    }
}

TEST(the_same_match_has_the_same_answer)
{
    TurningPoint first = after_blunder(PLAYER, 600, 1);
    TurningPoint second = after_blunder(PLAYER, 600, 1);
    assert_int_equal(first.tick, second.tick);
    assert_memory_equal(first.moments, second.moments, sizeof first.moments);
}

TEST(a_match_that_was_never_in_doubt_has_none)
{
    for (int strong = PLAYER; strong <= ENEMY; strong++) {
        TurningPoint point =
            turning_point_of(start(strong == PLAYER ? 900 : 2, strong == ENEMY ? 900 : 2, 1));
        assert_int_equal(point.won, strong == PLAYER);
        assert_false(point.turned || point.was_open);
        assert_true(point.moment_count > 2);
    }
}

TEST(giving_up_a_good_position_is_what_lost_it)
{
    enum { TICK = 200 };
    MatchRunner *match = start(200, 10, 1);
    play_well_to(match, TICK);
    make_winner(match, ENEMY);
    TurningPoint point = turning_point_of(match);
    assert_int_equal(point.blow.kind, BLOW_SURRENDER);
    assert_in_range(point.rewind_tick, TICK / 4, TICK - 1);
}

TEST(an_onlooker_is_told_of_the_winner_and_a_match_given_up_at_once_has_an_answer)
{
    MatchRunner *match = start(30, 30, 1);
    JobQueue *jobs = job_queue_create(0);
    assert_null(turning_search_start(match_record(match), match->sim, NO_TRIBE, jobs));
    make_winner(match, ENEMY);
    TurningSearch *search = turning_search_start(match_record(match), match->sim, NO_TRIBE, jobs);
    while (job_queue_run_step(jobs))
        continue;
    assert_true(turning_search_answer(search)->won);
    assert_int_equal(turning_search_answer(search)->rewind_tick, 0);
    turning_search_free(search);
    job_queue_free(jobs);
    match_free(match);
}

TEST(a_faulty_record_has_no_answer)
{
    MatchRunner *match = start(30, 30, 1);
    play_well_to(match, 2 * CHECKSUM_PERIOD_TICKS);
    match->record->checksums.items[0]++;
    make_winner(match, ENEMY);
    assert_int_equal(turning_point_of(match).moment_count, 0);
}

/* The sanitizers see whatever a cancelled search leaves behind. */
TEST(it_takes_many_short_steps_and_may_be_cancelled_after_any)
{
    MatchRunner *match = start(30, 30, 1);
    play_well_to(match, MOST_TICKS);
    JobQueue *jobs = job_queue_create(0);
    for (int steps = 0; steps < 50; steps += 7) {
        TurningSearch *search = search_of(match, jobs);
        for (int i = 0; i < steps; i++)
            assert_true(job_queue_run_step(jobs));
        assert_null(turning_search_answer(search));
        turning_search_free(search);
        assert_false(job_queue_run_step(jobs));
    }
    job_queue_free(jobs);
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_planted_blunder_of_either_side),
        cmocka_unit_test(the_same_match_has_the_same_answer),
        cmocka_unit_test(a_match_that_was_never_in_doubt_has_none),
        cmocka_unit_test(giving_up_a_good_position_is_what_lost_it),
        cmocka_unit_test(
            an_onlooker_is_told_of_the_winner_and_a_match_given_up_at_once_has_an_answer),
        cmocka_unit_test(a_faulty_record_has_no_answer),
        cmocka_unit_test(it_takes_many_short_steps_and_may_be_cancelled_after_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
