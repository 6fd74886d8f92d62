#include "match/post_mortem.h"
#include "support/board_matches.h"

enum { PLAYER, ENEMY };
enum { HOME, HIVES, CAMP };
enum { RAID_TICK = 1200, END_TICK = 2000 };

/* People play both tribes, so nothing moves unless a test says so. */
static MatchRunner *start(int hives_guard, int honey, int mana)
{
    Level *level = valid_level(
        phrase("{'format': 1, 'title': 'Raid', 'tribes': ["
               "{'id': 'a', 'control': 'human', 'honey': %d, 'mana': %d},"
               "{'id': 'b', 'control': 'human'}], 'vertices': ["
               "{'id': 'home', 'kind': 'village', 'x': 0, 'y': 0, 'owner': 'a', 'garrison': 200},"
               "{'id': 'hives', 'kind': 'gord', 'x': 6, 'y': 0, 'owner': 'a', 'garrison': %d},"
               "{'id': 'camp', 'kind': 'village', 'x': 12, 'y': 0, 'owner': 'b', 'garrison': 150}],"
               "'edges': [{'a': 'home', 'b': 'hives'}, {'a': 'hives', 'b': 'camp'}]}",
               honey, mana, hives_guard)
            .text);
    return start_match(level);
}

static void send_at(MatchRunner *match, int32_t tick, int tribe, int from)
{
    play_to(match, tick);
    assert_int_equal(match_order(match, order_send(tribe, from, HIVES, 100)), ACCEPTED);
}

/* Frees the match. */
static PostMortem facts_of(MatchRunner *match)
{
    play_to(match, END_TICK);
    Replay *replay = replay_open(record_copy(match_record(match)), &(Error){0});
    PostMortem facts = post_mortem(replay, PLAYER);
    replay_free(replay);
    match_free(match);
    return facts;
}

TEST(it_names_the_fall_the_thin_guard_and_what_lay_idle)
{
    MatchRunner *match = start(3, 700, 400);
    send_at(match, RAID_TICK, ENEMY, CAMP);
    int32_t arrival = match->sim->armies.items[0].arrives;
    PostMortem facts = facts_of(match);
    assert_int_equal(facts.fallen, HIVES);
    assert_int_equal(facts.fall_tick, arrival);
    assert_int_equal(facts.rewind_tick, arrival - 20 * TICKS_PER_SECOND);
    assert_int_equal(facts.thin_guard, 3);
    assert_int_equal(facts.stood_elsewhere, 200);
    assert_int_equal(facts.idle_honey, 700);
    assert_int_equal(facts.idle_mana, 400);
    assert_int_equal(facts.full_places, 1);
    assert_true(facts.never_marched);
}

TEST(a_fair_guard_and_small_stores_are_no_fault)
{
    MatchRunner *match = start(40, 40, 20);
    send_at(match, RAID_TICK, ENEMY, CAMP);
    PostMortem facts = facts_of(match);
    assert_int_equal(facts.fallen, HIVES);
    assert_int_equal(facts.thin_guard + facts.idle_honey + facts.idle_mana, 0);
}

TEST(a_place_that_was_won_back_decided_nothing)
{
    MatchRunner *match = start(40, 0, 0);
    send_at(match, RAID_TICK, ENEMY, CAMP);
    send_at(match, RAID_TICK + 300, PLAYER, HOME);
    PostMortem facts = facts_of(match);
    assert_int_equal(facts.fallen, NO_VERTEX);
    assert_false(facts.never_marched);
    assert_int_equal(facts.rewind_tick, END_TICK / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_the_fall_the_thin_guard_and_what_lay_idle),
        cmocka_unit_test(a_fair_guard_and_small_stores_are_no_fault),
        cmocka_unit_test(a_place_that_was_won_back_decided_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
