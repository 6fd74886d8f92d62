#include "saga/meetings.h"
#include "support/board.h"

enum { MOST_LIVES = 4, MOST_REWINDS = 3 };

static Baggage baggage_of(int lives, int rewinds, int keepsakes)
{
    Baggage baggage = {.lives = lives, .rewinds = rewinds};
    for (int i = 0; i < keepsakes; i++)
        keepsake_list_add(&baggage.keepsakes, (Keepsake)(FIRST_KEEPSAKE + i));
    return baggage;
}

static void assert_can_be_left(Meeting meeting, Baggage before, uint64_t seed)
{
    Encounter encounter = meeting_encounter(meeting, &before, seed);
    assert_true(encounter_allows(&encounter, &before, encounter_stand_in(&encounter, &before)));
    for (int option = 0; option < MEETING_OPTIONS; option++) {
        if (!encounter_allows(&encounter, &before, option))
            continue;
        Baggage after = before;
        Terms terms = bargain_outcome(&encounter.bargains[option]);
        encounter_settle(&encounter, &after, option);
        assert_true(after.lives > 0 && after.rewinds >= 0);
        assert_int_equal(after.keepsakes.count, before.keepsakes.count + terms.wares +
                                                    terms.twins_pledge - terms.takes_pledge);
    }
}

TEST(any_run_can_leave_any_meeting_alive_with_what_it_was_promised)
{
    uint64_t seed = 0;
    for (Meeting meeting = 0; meeting < MEETING_COUNT; meeting++)
        for (int lives = 1; lives <= MOST_LIVES; lives++)
            for (int rewinds = 0; rewinds <= MOST_REWINDS; rewinds++)
                for (int keepsakes = 0; keepsakes <= MOST_KEEPSAKES; keepsakes++)
                    assert_can_be_left(meeting, baggage_of(lives, rewinds, keepsakes), seed++);
}

static bool is_no_worse(Terms a, Terms b)
{
    return a.lives >= b.lives && a.rewinds >= b.rewinds && a.glory >= b.glory &&
           a.own_boost >= b.own_boost && a.foe_boost <= b.foe_boost && a.wares >= b.wares &&
           a.takes_pledge <= b.takes_pledge && a.twins_pledge >= b.twins_pledge;
}

TEST(no_option_at_its_worst_matches_another_at_its_best)
{
    for (Meeting meeting = 0; meeting < MEETING_COUNT; meeting++)
        for (int a = 0; a < MEETING_OPTIONS; a++)
            for (int b = 0; b < MEETING_OPTIONS; b++)
                assert_true(a == b || !is_no_worse(option_terms(&MEETING_RULES[meeting][a], false),
                                                   option_terms(&MEETING_RULES[meeting][b], true)));
}

TEST(a_gamble_is_won_as_often_as_it_says)
{
    enum { TRIES = 2000 };
    Baggage baggage = baggage_of(3, 2, 3);
    int won = 0;
    for (uint64_t seed = 0; seed < TRIES; seed++)
        won += meeting_encounter(MEETING_OAK, &baggage, seed).bargains[1].lucky;
    int chance = MEETING_RULES[MEETING_OAK][1].chance;
    assert_in_range(100 * won / TRIES, chance - 3, chance + 3);
}

TEST(no_ware_is_carried_already_or_offered_twice)
{
    Baggage baggage = baggage_of(3, 2, MOST_KEEPSAKES / 2);
    for (uint64_t seed = 0; seed < 100; seed++) {
        Encounter encounter = meeting_encounter(MEETING_TRADER, &baggage, seed);
        KeepsakeList named = baggage.keepsakes;
        for (int i = 0; i < MEETING_OPTIONS * MOST_WARES; i++) {
            Keepsake ware = encounter.bargains[i / MOST_WARES].wares[i % MOST_WARES];
            assert_int_equal(keepsake_list_count(&named, ware), 0);
            keepsake_list_add(&named, ware);
        }
    }
}

TEST(to_give_up_one_of_a_pair_leaves_the_other)
{
    Baggage baggage = {.lives = 1,
                       .keepsakes = {.count = 2, .items = {KEEPSAKE_CUP, KEEPSAKE_CUP}}};
    Encounter encounter = meeting_encounter(MEETING_RUSALKA, &baggage, 0);
    encounter_settle(&encounter, &baggage, 1);
    assert_int_equal(keepsake_list_count(&baggage.keepsakes, KEEPSAKE_CUP), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_can_leave_any_meeting_alive_with_what_it_was_promised),
        cmocka_unit_test(no_option_at_its_worst_matches_another_at_its_best),
        cmocka_unit_test(a_gamble_is_won_as_often_as_it_says),
        cmocka_unit_test(no_ware_is_carried_already_or_offered_twice),
        cmocka_unit_test(to_give_up_one_of_a_pair_leaves_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
