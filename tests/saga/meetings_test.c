#include "base/memory.h"
#include "saga/meetings.h"
#include "support/support.h"

static Baggage baggage_of(int lives, int rewinds, int keepsakes)
{
    Baggage baggage = {.lives = lives, .rewinds = rewinds};
    for (int i = 0; i < keepsakes; i++)
        keepsake_list_add(&baggage.keepsakes, (Keepsake)(FIRST_KEEPSAKE + i));
    return baggage;
}

/* The poorest and the fullest come up often. */
static Baggage some_baggage(uint64_t seed)
{
    static const int CARRIED[] = {0, 1, 4, MOST_KEEPSAKES - 1, MOST_KEEPSAKES};
    Random random = random_stream(seed, 0);
    int lives = 1 + random_below(&random, 4);
    int rewinds = random_below(&random, 5);
    return baggage_of(lives, rewinds, CARRIED[random_below(&random, COUNT_OF(CARRIED))]);
}

TEST(no_choice_ends_a_run_or_loses_what_it_gives)
{
    for (uint64_t seed = 0; seed < 400 * MEETING_COUNT; seed++) {
        Baggage before = some_baggage(seed);
        Encounter encounter = meeting_encounter((Meeting)(seed % MEETING_COUNT), &before, seed);
        assert_true(encounter_allows(&encounter, &before, encounter_stand_in(&encounter, &before)));
        for (int option = 0; option < MEETING_OPTIONS; option++) {
            if (!encounter_allows(&encounter, &before, option))
                continue;
            const Bargain *bargain = &encounter.bargains[option];
            Terms terms = bargain_outcome(bargain);
            Baggage after = before;
            encounter_settle(&encounter, &after, option);
            assert_true(after.lives > 0 && after.rewinds >= 0);
            assert_int_equal(after.keepsakes.count - before.keepsakes.count,
                             terms.wares + terms.twins_pledge - terms.takes_pledge);
            for (int i = 0; i < terms.wares; i++)
                assert_int_equal(keepsake_list_count(&after.keepsakes, bargain->wares[i]), 1);
        }
    }
}

TEST(a_swap_takes_one_of_a_pair)
{
    Baggage baggage = baggage_of(3, 0, 1);
    keepsake_list_add(&baggage.keepsakes, (Keepsake)FIRST_KEEPSAKE);
    Encounter encounter = meeting_encounter(MEETING_RUSALKA, &baggage, 1);
    assert_false(encounter_settle(&encounter, &baggage, 1));
    assert_int_equal(baggage.lives, 4);
    assert_int_equal(keepsake_list_count(&baggage.keepsakes, (Keepsake)FIRST_KEEPSAKE), 1);
}

TEST(what_cannot_be_paid_is_refused_with_its_cause)
{
    Baggage poor = baggage_of(1, 1, 0);
    Baggage laden = baggage_of(2, 0, MOST_KEEPSAKES);
    Encounter rusalka = meeting_encounter(MEETING_RUSALKA, &poor, 1);
    Encounter spinner = meeting_encounter(MEETING_SPINNER, &poor, 1);
    assert_int_equal(bargain_lack(&rusalka.bargains[0], &poor), LACKS_LIFE);
    assert_int_equal(bargain_lack(&rusalka.bargains[0], &laden), LACKS_ROOM);
    assert_int_equal(bargain_lack(&rusalka.bargains[1], &poor), LACKS_KEEPSAKE);
    assert_int_equal(bargain_lack(&spinner.bargains[0], &poor), LACKS_REWINDS);
    assert_false(encounter_allows(&spinner, &poor, MEETING_OPTIONS));
}

TEST(a_gamble_is_won_as_often_as_it_says)
{
    enum { THROWS = 2000 };
    Baggage baggage = baggage_of(3, 3, 3);
    for (int meeting = 0; meeting < MEETING_COUNT; meeting++) {
        int wins[MEETING_OPTIONS] = {0};
        for (uint64_t seed = 0; seed < THROWS; seed++) {
            Encounter encounter = meeting_encounter((Meeting)meeting, &baggage, seed);
            for (int option = 0; option < MEETING_OPTIONS; option++)
                wins[option] += encounter.bargains[option].lucky;
        }
        for (int option = 0; option < MEETING_OPTIONS; option++)
            assert_in_range(100 * wins[option] / THROWS + 4 - MEETING_RULES[meeting][option].chance,
                            0, 8);
    }
}

static bool is_no_worse(Terms a, Terms b)
{
    return a.lives >= b.lives && a.rewinds >= b.rewinds && a.glory >= b.glory &&
           a.own_boost >= b.own_boost && a.foe_boost <= b.foe_boost && a.wares >= b.wares &&
           a.takes_pledge <= b.takes_pledge && a.twins_pledge >= b.twins_pledge;
}

TEST(no_option_is_always_as_good_as_another)
{
    for (int meeting = 0; meeting < MEETING_COUNT; meeting++)
        for (int pair = 0; pair < MEETING_OPTIONS * MEETING_OPTIONS; pair++) {
            Bargain worst = {.rule = &MEETING_RULES[meeting][pair / MEETING_OPTIONS]};
            Bargain best = {.rule = &MEETING_RULES[meeting][pair % MEETING_OPTIONS], .lucky = true};
            if (worst.rule != best.rule &&
                is_no_worse(bargain_outcome(&worst), bargain_outcome(&best)))
                fail_msg("An option of %s is never worth choosing.", MEETING_NAMES[meeting]);
        }
}

TEST(the_stand_in_buys_a_life_only_when_it_is_short_of_them)
{
    Baggage hurt = baggage_of(1, 2, 3);
    Baggage hale = baggage_of(4, 2, 3);
    Encounter bees = meeting_encounter(MEETING_BEES, &hurt, 1);
    assert_int_equal(encounter_stand_in(&bees, &hurt), 0);
    assert_int_not_equal(encounter_stand_in(&bees, &hale), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_choice_ends_a_run_or_loses_what_it_gives),
        cmocka_unit_test(a_swap_takes_one_of_a_pair),
        cmocka_unit_test(what_cannot_be_paid_is_refused_with_its_cause),
        cmocka_unit_test(a_gamble_is_won_as_often_as_it_says),
        cmocka_unit_test(no_option_is_always_as_good_as_another),
        cmocka_unit_test(the_stand_in_buys_a_life_only_when_it_is_short_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
