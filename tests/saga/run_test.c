/* The river, and a run's rules. No battle is played here: each is settled by decree. */

#include "base/memory.h"
#include "saga/score.h"
#include "saga/vows.h"
#include "support/sagas.h"

enum { RIVERS = 300, DRAGONS_ROW = 3 };

static void assert_joined_with_no_crossing(const SagaRow *row, const SagaRow *next)
{
    unsigned reached = 0;
    for (int lane = 0; lane < row->count; lane++) {
        unsigned ways = row->stops[lane].ways;
        unsigned first_way = ways & -ways;
        assert_true(ways != 0 && reached < 2 * first_way);
        reached |= ways;
    }
    assert_int_equal(reached, (1U << next->count) - 1);
}

TEST(every_stop_is_on_a_way_to_the_sea_and_no_ways_cross)
{
    for (int seed = 0; seed < RIVERS; seed++) {
        SagaRiver river = saga_start(seed, PATRON_PERUN, 0).river;
        for (int row = 1; row < SAGA_ROWS; row++)
            assert_joined_with_no_crossing(&river.rows[row - 1], &river.rows[row]);
    }
}

TEST(a_whole_run_has_about_eight_battles_and_three_great_foes)
{
    for (int seed = 0; seed < RIVERS; seed++) {
        SagaRun run = saga_start(seed, PATRON_PERUN, 0);
        win_down_to(&run, SAGA_ROWS);
        assert_int_equal(run.phase, SAGA_WON);
        int stops[STOP_GREAT_FOE + 1] = {0};
        for (int i = 0; i < run.visit_count; i++)
            stops[saga_visited(&run, i)->kind]++;
        assert_in_range(stops[STOP_BATTLE] + stops[STOP_GREAT_FOE], 7, 9);
        assert_int_equal(stops[STOP_GREAT_FOE], 3);
        assert_int_equal(saga_visited(&run, DRAGONS_ROW)->enemy.chief, CHARACTER_DRAGON);
    }
}

TEST(no_meeting_comes_twice_and_no_row_repeats_a_threat)
{
    for (int seed = 0; seed < RIVERS; seed++) {
        SagaRiver river = saga_start(seed, PATRON_PERUN, 0).river;
        int meetings[MEETING_COUNT] = {0};
        for (const SagaRow *row = river.rows; row < river.rows + SAGA_ROWS; row++) {
            int threats[THREAT_COUNT] = {0};
            for (const SagaStop *stop = row->stops; stop < row->stops + row->count; stop++) {
                bool meets = stop->kind == STOP_MEETING;
                int *count = meets ? &meetings[stop->meeting] : &threats[stop->threat];
                assert_int_equal(++*count, 1);
            }
        }
    }
}

TEST(a_win_offers_three_new_keepsakes_and_one_is_taken)
{
    for (int seed = 0; seed < RIVERS; seed++) {
        SagaRun run = saga_start(seed, PATRON_PERUN, 0);
        win_down_to(&run, DRAGONS_ROW);
        go_to_first_open(&run);
        saga_settle(&run, true, 1);
        KeepsakeList offer = run.offer;
        KeepsakeList carried = run.baggage.keepsakes;
        assert_int_equal(offer.count, SAGA_OFFERED);
        for (int i = 0; i < offer.count; i++) {
            assert_int_equal(keepsake_list_count(&offer, offer.items[i]), 1);
            assert_int_equal(keepsake_list_count(&carried, offer.items[i]), 0);
        }
        saga_take(&run, carried.items[0]);
        assert_int_equal(run.phase, SAGA_AT_PRIZE);
        saga_take(&run, offer.items[1]);
        saga_take(&run, offer.items[2]);
        assert_int_equal(run.baggage.keepsakes.count, carried.count + 1);
        assert_int_equal(run.baggage.keepsakes.items[carried.count], offer.items[1]);
    }
}

TEST(a_defeat_costs_a_life_and_only_a_great_foe_bars_the_way)
{
    SagaRun run = saga_start(1, PATRON_PERUN, 0);
    go_to_first_open(&run);
    saga_settle(&run, false, 1);
    assert_int_equal(run.baggage.lives, SAGA_LIVES - 1);
    assert_int_equal(saga_next_row(&run), 1);

    win_down_to(&run, DRAGONS_ROW);
    for (int lives = run.baggage.lives; lives > 0; lives--) {
        assert_int_equal(saga_next_row(&run), DRAGONS_ROW);
        go_to_first_open(&run);
        saga_settle(&run, false, 1);
        assert_int_equal(run.phase, lives > 1 ? SAGA_ON_RIVER : SAGA_LOST);
    }
}

TEST(rewinds_are_spent_only_in_a_battle_and_run_out)
{
    SagaRun run = saga_start(1, PATRON_PERUN, 0);
    assert_false(saga_spend_rewind(&run));
    go_to_first_open(&run);
    for (int i = 0; i <= SAGA_REWINDS; i++)
        assert_int_equal(saga_spend_rewind(&run), i < SAGA_REWINDS);
}

TEST(a_choice_that_is_not_open_changes_nothing)
{
    SagaRun run = saga_start(1, PATRON_PERUN, 0);
    saga_go(&run, SAGA_LANES, 0);
    saga_go(&run, -1, 0);
    saga_settle(&run, true, 1);
    saga_take(&run, KEEPSAKE_NONE);
    saga_meet(&run, 0);
    assert_int_equal(run.steps, 0);

    win_down_to(&run, 1);
    int steps = run.steps;
    for (int lane = 0; lane < SAGA_LANES; lane++)
        if (!(saga_stop(&run)->ways >> lane & 1U))
            saga_go(&run, lane, 0);
    assert_int_equal(run.steps, steps);
}

TEST(each_vow_adds_one_hardship_and_keeps_the_others)
{
    for (int vow = 1; vow <= SAGA_VOWS; vow++) {
        int harder = 0;
        for (Hardship hardship = 0; hardship < HARDSHIP_COUNT; hardship++) {
            assert_true(vow_hardship(vow, hardship) >= vow_hardship(vow - 1, hardship));
            harder += vow_hardship(vow, hardship) > vow_hardship(vow - 1, hardship);
        }
        assert_int_equal(harder, 1);
    }
    SagaRun run = saga_start(1, PATRON_PERUN, SAGA_VOWS);
    assert_int_equal(run.baggage.lives, SAGA_LIVES - 1);
    assert_int_equal(run.baggage.rewinds, 0);
    go_to_first_open(&run);
    saga_settle(&run, true, 1);
    assert_int_equal(run.offer.count, SAGA_OFFERED - 1);
}

TEST(the_score_counts_threat_speed_glory_and_vows)
{
    enum { VOW = 5, THREE_MINUTES = 180 * TICKS_PER_SECOND };
    SagaRun run = saga_start(1, PATRON_PERUN, VOW);
    int lane = 0;
    while (run.river.rows[0].stops[lane].threat != THREAT_GRAVE)
        lane++;
    saga_go(&run, lane, 0);
    saga_settle(&run, true, THREE_MINUTES);
    saga_take(&run, KEEPSAKE_NONE);
    assert_int_equal(saga_score(&run).total, (160 + 60 + 40) * 3 / 2);
    run.baggage.glory = -1000;
    assert_int_equal(saga_score(&run).total, 0);
}

TEST(the_days_of_a_month_have_every_patron)
{
    int day = saga_day_of(&(struct tm){.tm_year = 127, .tm_mon = 0, .tm_mday = 1});
    assert_int_equal(day, 20270101);
    unsigned patrons = 0;
    for (int i = 0; i < 31; i++)
        patrons |= 1U << (saga_start_daily(day + i).patron - FIRST_PATRON);
    assert_int_equal(patrons, (1U << GOD_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stop_is_on_a_way_to_the_sea_and_no_ways_cross),
        cmocka_unit_test(a_whole_run_has_about_eight_battles_and_three_great_foes),
        cmocka_unit_test(no_meeting_comes_twice_and_no_row_repeats_a_threat),
        cmocka_unit_test(a_win_offers_three_new_keepsakes_and_one_is_taken),
        cmocka_unit_test(a_defeat_costs_a_life_and_only_a_great_foe_bars_the_way),
        cmocka_unit_test(rewinds_are_spent_only_in_a_battle_and_run_out),
        cmocka_unit_test(a_choice_that_is_not_open_changes_nothing),
        cmocka_unit_test(each_vow_adds_one_hardship_and_keeps_the_others),
        cmocka_unit_test(the_score_counts_threat_speed_glory_and_vows),
        cmocka_unit_test(the_days_of_a_month_have_every_patron),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
