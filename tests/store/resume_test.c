/* Saving, loading and playing on equals never having stopped. The digest that this prints is
 * what tools/compare-builds compares between compilers. */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "store/record_file.h"
#include "support/matches.h"

enum { MATCHES = 1000, TICKS = 260, MATCHES_PER_THOUGHTFUL_ONE = 10 };

/* The stronger opponents are slow, so only some matches have them. */
static MatchRunner *start(uint64_t seed)
{
    MatchRunner *match = seed % 3 == 0 ? random_scripted_match(seed) : random_match(seed);
    Random random = random_stream(seed, UINT32_MAX);
    for (int t = 1; seed % MATCHES_PER_THOUGHTFUL_ONE == 0 && t < MAX_TRIBES; t++)
        match->record->controls[t] =
            (Control)(CONTROL_EASY + random_below(&random, CONTROL_COUNT - CONTROL_EASY));
    return match;
}

static MatchRunner *save_and_load(MatchRunner *match)
{
    Error error = {0};
    char *text = json_tidy(record_to_json(match_record(match), NULL));
    Node root = node_root(json_parse(text, strlen(text), &error), &error);
    Record *record = record_from_json(&root);
    assert_string_equal(error.message, "");
    json_decref(root.value);
    free(text);
    MatchRunner *loaded = match_resume(record, MAX_TICK, &error);
    assert_string_equal(error.message, "");
    return loaded;
}

static void assert_same_match(const MatchRunner *a, const MatchRunner *b)
{
    assert_int_equal(sim_checksum(a->sim), sim_checksum(b->sim));
    assert_int_equal(a->refused, b->refused);
    assert_int_equal(a->record->orders.count, b->record->orders.count);
    assert_int_equal(a->record->checksums.count, b->record->checksums.count);
    assert_int_equal(a->history.samples.count, b->history.samples.count);
    for (int t = 0; t < MAX_TRIBES; t++) {
        assert_int_equal(a->history.totals[t].warriors_sent, b->history.totals[t].warriors_sent);
        assert_int_equal(a->history.totals[t].captures, b->history.totals[t].captures);
    }
}

TEST(a_loaded_match_plays_on_as_if_it_had_never_stopped)
{
    uint64_t digest = 0;
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        /* It stops after the player's orders, and often on a tick at which opponents think. */
        MatchRunner *unbroken = start(seed);
        Random random = random_stream(seed, 0);
        play_until(unbroken, seed, random_below(&random, 6) * 40 + random_below(&random, 2));
        give_orders(unbroken, seed + 1);
        MatchRunner *loaded = save_and_load(unbroken);
        play_until(unbroken, seed, TICKS);
        play_until(loaded, seed, TICKS);
        assert_same_match(unbroken, loaded);
        digest = hash_mix(digest, sim_checksum(loaded->sim));
        match_free(loaded);
        match_free(unbroken);
    }
    printf("digest %016" PRIx64 "\n", digest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_match_plays_on_as_if_it_had_never_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
