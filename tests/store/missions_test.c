/* Each mission's challenge can be met, and no mission is won by doing nothing. */

#include "level/means.h"
#include "sim/objectives.h"
#include "store/player/campaign.h"
#include "store/record_file.h"
#include "support/files.h"

enum { IDLE_SEEDS = 3, IDLE_TICKS = 20 * TICKS_PER_MINUTE };

static void check_every_mission(void (*check)(const Mission *))
{
    Campaign *campaign = campaign_load(TESTS_FOLDER "/../levels/campaign");
    assert_true(campaign->missions.count > 0);
    for (int m = 0; m < campaign->missions.count; m++) {
        assert_string_equal(campaign->missions.items[m].error.message, "");
        check(&campaign->missions.items[m]);
    }
    campaign_free(campaign);
}

static void check_challenge(const Mission *mission)
{
    Error error = {0};
    Phrase path = phrase("%s/challenges/%s.json", TESTS_FOLDER, mission->name);
    MatchRunner *match = match_file_open(path.text, &(bool){0}, &error);
    assert_string_equal(error.message, "");
    if (!sim_challenge_met(match->sim))
        fail_msg("%s does not meet the challenge", path.text);
    match_free(match);
}

static bool is_won_by_doing_nothing(const Mission *mission, Difficulty difficulty, int seed)
{
    Record *record = record_create(level_copy(mission->level));
    record->seed = seed;
    MatchRunner *match = match_start(record);
    match_set_difficulty(match, difficulty);
    while (match_outcome_for(match, record_player(match->record)) == OUTCOME_UNDECIDED &&
           match->sim->tick < IDLE_TICKS)
        match_step(match);
    bool won = match_outcome_for(match, record_player(match->record)) == OUTCOME_VICTORY;
    match_free(match);
    return won;
}

static void check_idling(const Mission *mission)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        for (int seed = 0; seed < IDLE_SEEDS; seed++)
            if (is_won_by_doing_nothing(mission, difficulty, seed))
                fail_msg("%s is won on %s with seed %d", mission->name,
                         DIFFICULTY_NAMES[difficulty], seed);
}

/* An ally's shrine cannot be taken, so it does not count. */
static void check_spells(const Mission *mission)
{
    const Level *level = mission->level;
    int hero = level_hero(level);
    int team = level->tribes[hero].team;
    bool has_shrine = false;
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *place = &level->vertices.items[v];
        bool allied = place->owner != WILD && place->owner != hero && team != NO_TEAM &&
                      level->tribes[place->owner].team == team;
        has_shrine |= BUILDING_RULES[place->kind].yield == YIELD_MANA && !allied;
    }
    if (level_shows_mana(level, hero) && !has_shrine)
        fail_msg("%s offers spells that cannot be paid for", mission->name);
}

TEST(a_mission_that_offers_spells_has_a_shrine_to_pay_for_them)
{
    check_every_mission(check_spells);
}

TEST(honey_and_mana_each_appear_with_the_mission_that_teaches_it)
{
    Campaign *campaign = campaign_load(TESTS_FOLDER "/../levels/campaign");
    for (int m = 0; m < 3; m++) {
        const Level *level = campaign->missions.items[m].level;
        if (m < 2)
            assert_int_equal(level_shows_honey(level, level_hero(level)), m == 1);
        assert_int_equal(level_shows_mana(level, level_hero(level)), m == 2);
    }
    campaign_free(campaign);
}

TEST(every_challenge_is_met_by_its_record)
{
    check_every_mission(check_challenge);
}

TEST(doing_nothing_never_wins_at_any_difficulty)
{
    check_every_mission(check_idling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_mission_that_offers_spells_has_a_shrine_to_pay_for_them),
        IN_SCRATCH(honey_and_mana_each_appear_with_the_mission_that_teaches_it),
        IN_SCRATCH(every_challenge_is_met_by_its_record),
        IN_SCRATCH(doing_nothing_never_wins_at_any_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
