#include "saga/chronicle.h"

#include "base/number.h"
#include "saga/vows.h"
#include "support/sagas.h"

static void note_run(Chronicle *chronicle, SagaRun run, bool won)
{
    win_down_to(&run, won ? SAGA_ROWS : 1);
    saga_abandon(&run);
    chronicle_note(chronicle, &run);
}

TEST(a_win_opens_the_next_vow_for_its_patron_alone)
{
    Chronicle chronicle = {0};
    const PatronTally *veles = &chronicle.patrons[PATRON_VELES];
    note_run(&chronicle, saga_start(0, PATRON_VELES, 0), false);
    assert_int_equal(veles->open_vow, 0);
    for (int vow = 0; vow <= SAGA_VOWS; vow++) {
        assert_false(veles->kept_every_vow);
        note_run(&chronicle, saga_start(vow + 1, PATRON_VELES, vow), true);
        assert_int_equal(veles->open_vow, MIN(vow + 1, SAGA_VOWS));
    }
    note_run(&chronicle, saga_start(100, PATRON_VELES, 0), true);
    assert_true(veles->kept_every_vow && veles->open_vow == SAGA_VOWS);
    assert_int_equal(chronicle.patrons[PATRON_PERUN].open_vow, 0);
    chronicle_free(&chronicle);
}

TEST(a_run_counts_once_and_not_at_all_in_practice_or_at_the_springs)
{
    Chronicle chronicle = {0};
    SagaRun run = saga_start(1, PATRON_PERUN, 0);
    saga_abandon(&run);
    chronicle_note(&chronicle, &run);
    run = saga_start(2, PATRON_PERUN, 0);
    run.practice = true;
    note_run(&chronicle, run, true);
    assert_int_equal(chronicle.runs.count, 0);
    for (int i = 0; i < 2; i++)
        note_run(&chronicle, saga_start(3, PATRON_PERUN, 0), true);
    assert_int_equal(chronicle.patrons[PATRON_PERUN].runs, 1);
    chronicle_free(&chronicle);
}

TEST(the_oldest_runs_drop_out_but_still_count)
{
    Chronicle chronicle = {0};
    for (int i = 0; i <= CHRONICLE_MOST_RUNS; i++) {
        SagaRun run = saga_start(i, PATRON_PERUN, 0);
        run.started = i;
        note_run(&chronicle, run, false);
    }
    assert_int_equal(chronicle.runs.count, CHRONICLE_MOST_RUNS);
    assert_int_equal(chronicle.runs.items[0].seed, CHRONICLE_MOST_RUNS);
    assert_int_equal(chronicle.patrons[PATRON_PERUN].runs, CHRONICLE_MOST_RUNS + 1);
    chronicle_free(&chronicle);
}

TEST(a_streak_crosses_years_and_leap_days_and_lasts_until_tomorrow_ends)
{
    static const int DAYS[] = {20271230, 20271231, 20280101, 20280228, 20280229, 20280301};
    Chronicle chronicle = {0};
    for (int i = 0; i < COUNT_OF(DAYS); i++) {
        note_run(&chronicle, saga_start_daily(DAYS[i]), i % 2);
        assert_int_equal(chronicle_streak(&chronicle, DAYS[i]), i % 3 + 1);
    }
    assert_int_equal(chronicle_streak(&chronicle, 20280302), 3);
    assert_int_equal(chronicle_streak(&chronicle, 20280303), 0);
    note_run(&chronicle, saga_start_daily(20280305), false);
    assert_int_equal(chronicle_longest_streak(&chronicle), 3);
    chronicle_free(&chronicle);
}

TEST(a_merge_keeps_the_runs_of_both_and_repeats_none)
{
    Chronicle here = {0};
    Chronicle there = {0};
    note_run(&here, saga_start(1, PATRON_PERUN, 0), false);
    note_run(&there, saga_start(1, PATRON_PERUN, 0), false);
    note_run(&here, saga_start(2, PATRON_PERUN, 0), false);
    note_run(&there, saga_start(3, PATRON_PERUN, 0), true);
    assert_false(here.beaten[CHARACTER_ULF]);
    for (int i = 0; i < 2; i++)
        chronicle_merge(&here, &there);
    assert_true(here.beaten[CHARACTER_ULF]);
    PatronTally tally = here.patrons[PATRON_PERUN];
    assert_true(tally.runs == 3 && tally.wins == 1 && tally.open_vow == 1);
    assert_int_equal(tally.best_score, there.patrons[PATRON_PERUN].best_score);
    chronicle_free(&here);
    chronicle_free(&there);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_opens_the_next_vow_for_its_patron_alone),
        cmocka_unit_test(a_run_counts_once_and_not_at_all_in_practice_or_at_the_springs),
        cmocka_unit_test(the_oldest_runs_drop_out_but_still_count),
        cmocka_unit_test(a_streak_crosses_years_and_leap_days_and_lasts_until_tomorrow_ends),
        cmocka_unit_test(a_merge_keeps_the_runs_of_both_and_repeats_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
