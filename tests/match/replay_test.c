#include "match/replay.h"
#include "support/matches.h"

enum { TICKS = 450 };

static Replay *replay_of(MatchRunner *match)
{
    Error error = {0};
    Replay *replay = replay_open(record_copy(match_record(match)), &error);
    assert_string_equal(error.message, "");
    return replay;
}

/* Two tribes that never move, so that the match lasts. */
static MatchRunner *quiet_match(int32_t ticks)
{
    Random random = random_stream(1, 0);
    MatchRunner *match = match_start(record_create(random_level(&random, 9, 2)));
    while (match->sim->tick < ticks)
        match_step(match);
    return match;
}

TEST(stepping_and_seeking_reach_the_states_that_were_played)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        MatchRunner *match = seed % 2 ? random_scripted_match(seed) : random_match(seed);
        uint64_t played[TICKS + 1] = {sim_checksum(match->sim)};
        for (int32_t tick = 1; tick <= TICKS; tick++) {
            play_until(match, seed, tick);
            played[tick] = sim_checksum(match->sim);
        }
        Replay *replay = replay_of(match);
        const Sim *sim = replay_sim(replay);
        int captures = 0;
        while (replay_step(replay)) {
            assert_int_equal(sim_checksum(sim), played[sim->tick]);
            for (int i = 0; i < replay_events(replay)->count; i++)
                captures += replay_events(replay)->items[i].kind == EVENT_CAPTURED;
        }
        assert_int_equal(sim->tick, match->sim->tick);
        assert_int_equal(captures, replay_captures(replay)->count);
        assert_int_equal(replay_history(replay)->totals[1].warriors_sent,
                         match->history.totals[1].warriors_sent);

        Random random = random_stream(seed, 0);
        for (int i = 0; i < 50; i++) {
            int32_t tick = random_below(&random, TICKS + 40) - 20;
            replay_seek(replay, tick);
            assert_int_equal(sim_checksum(sim), played[CLAMP(tick, 0, TICKS)]);
        }
        replay_free(replay);
        match_free(match);
    }
}

TEST(a_branch_given_the_same_orders_is_the_same_match)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        MatchRunner *match = seed % 2 ? random_scripted_match(seed) : random_match(seed);
        play_until(match, seed, TICKS);
        Replay *replay = replay_of(match);
        replay_seek(replay, (int32_t)seed * 10);
        MatchRunner *branch = replay_branch(replay, 0);
        assert_true(branch->record->rewound);
        play_until(branch, seed, TICKS);
        assert_int_equal(sim_checksum(branch->sim), sim_checksum(match->sim));
        assert_int_equal(branch->record->orders.count, match->record->orders.count);
        assert_false(replay_record(replay)->rewound);
        assert_int_equal(replay_record(replay)->last_tick, match->sim->tick);
        replay_free(replay);
        match_free(branch);
        match_free(match);
    }
}

TEST(only_the_heros_side_plays_a_mission_on_as_that_mission)
{
    MatchRunner *match = quiet_match(10);
    match->record->mission = text_copy("first");
    Replay *replay = replay_of(match);
    for (int tribe = 0; tribe < 2; tribe++) {
        MatchRunner *branch = replay_branch(replay, tribe);
        assert_int_equal(branch->record->mission != NULL, tribe == level_hero(match->sim->level));
        match_free(branch);
    }
    replay_free(replay);
    match_free(match);
}

TEST(a_long_match_has_a_bounded_history_and_can_be_sought_anywhere)
{
    enum { LONG = 100003 };
    MatchRunner *match = quiet_match(LONG);
    Replay *replay = replay_of(match);
    const History *history = replay_history(replay);
    assert_in_range(history->samples.count, 256, 513);
    assert_int_equal(history->samples.items[history->samples.count - 1].tick, LONG);
    for (int i = match->record->checksums.count; i > 0; i--) {
        replay_seek(replay, i * CHECKSUM_PERIOD_TICKS);
        assert_int_equal(sim_checksum(replay_sim(replay)), match->record->checksums.items[i - 1]);
    }
    replay_free(replay);
    match_free(match);
}

TEST(a_wrong_checksum_names_its_tick)
{
    MatchRunner *match = quiet_match(TICKS);
    Record *record = record_copy(match_record(match));
    record->checksums.items[1]++;
    Error error = {0};
    assert_null(replay_open(record, &error));
    assert_contains(error.message, "does not match at tick 400");
    match_free(match);
}

TEST(a_record_cannot_go_on_after_its_match_has_ended)
{
    MatchRunner *match = quiet_match(10);
    make_winner(match, 0);
    Record *record = record_copy(match_record(match));
    record->last_tick++;
    Error error = {0};
    assert_null(replay_open(record, &error));
    assert_contains(error.message, "the match ends at tick 11");
    match_free(match);
}

TEST(a_decline_begins_before_the_first_peak_to_pass)
{
    History history = {0};
    const Sample samples[] = {
        {0, {10}, {1}}, {1000, {50}, {4}}, {2000, {60}, {4}}, {3000, {70}, {3}}, {4000, {0}, {0}}};
    for (int i = 0; i < COUNT_OF(samples); i++)
        LIST_PUSH(&history.samples, samples[i]);
    assert_int_equal(history_before_decline(&history, 0), 2000 - 10 * TICKS_PER_SECOND);
    history.samples.items[0].warriors[0] = 100;
    assert_int_equal(history_before_decline(&history, 0), 0);
    history_free(&history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_and_seeking_reach_the_states_that_were_played),
        cmocka_unit_test(a_branch_given_the_same_orders_is_the_same_match),
        cmocka_unit_test(only_the_heros_side_plays_a_mission_on_as_that_mission),
        cmocka_unit_test(a_long_match_has_a_bounded_history_and_can_be_sought_anywhere),
        cmocka_unit_test(a_wrong_checksum_names_its_tick),
        cmocka_unit_test(a_record_cannot_go_on_after_its_match_has_ended),
        cmocka_unit_test(a_decline_begins_before_the_first_peak_to_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
