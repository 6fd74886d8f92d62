/* Every opponent plays whole matches, at every difficulty. tools/compare-builds compares the digest
 * that this prints between compilers. */

#include <inttypes.h>
#include <stdio.h>

#include "mapgen/mapgen.h"
#include "match/arena.h"
#include "support/board_matches.h"

enum { MAPS_EACH = 2 * DIFFICULTY_COUNT, LONGEST_MATCH_TICKS = 36000 };

/* The player takes the second tribe, against one or two normal opponents. */
static MatchRunner *play_whole_match(Player player, int map)
{
    MapRecipe recipe = mapgen_recipe(player * MAPS_EACH + map);
    recipe.tribes = MIN_TRIBES + map % 2;
    recipe.strongholds = map >= DIFFICULTY_COUNT;
    recipe.controls[0] = CONTROL_NORMAL;
    recipe.controls[1] = player < FIRST_PARTNER ? (Control)player : CONTROL_HUMAN;
    MatchRunner *match = match_start(record_create(mapgen_generate(&recipe)));
    match_set_difficulty(match, (Difficulty)(map % DIFFICULTY_COUNT));
    Sparring *sparring = sparring_create(match->sim->level);
    OrderList orders = {0};
    while (!match->sim->finished && match->sim->tick < LONGEST_MATCH_TICKS) {
        orders.count = 0;
        if (player >= FIRST_PARTNER)
            sparring_decide(sparring, match->sim, 1, (Partner)(player - FIRST_PARTNER), &orders);
        for (int i = 0; i < orders.count; i++)
            match_intend(match, orders.items[i]);
        match_step(match);
    }
    LIST_FREE(&orders);
    sparring_free(sparring);
    return match;
}

TEST(every_opponent_plays_matches_to_their_end_and_they_replay)
{
    uint64_t digest = 0;
    for (Player player = CONTROL_CLASSIC; player < PLAYER_COUNT; player++) {
        for (int map = 0; map < MAPS_EACH; map++) {
            MatchRunner *match = play_whole_match(player, map);
            assert_true(match->sim->finished);
            const Record *record = match_record(match);
            for (int i = 0; i < record->checksums.count; i++)
                digest = hash_mix(digest, record->checksums.items[i]);
            digest = hash_mix(digest, record->last_checksum);
            assert_replays_and_free(match);
        }
    }
    printf("digest %016" PRIx64 "\n", digest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_opponent_plays_matches_to_their_end_and_they_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
