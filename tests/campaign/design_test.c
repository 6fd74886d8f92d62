/* The missions make the player think: habit loses them, their ideas decide them, and their enemies
 * fight. levels/README.md has the same measurements on many more seeds. */

#include "campaign/habit.h"
#include "campaign/idea.h"
#include "campaign/review.h"
#include "store/player/campaign.h"
#include "store/record_file.h"
#include "support/files.h"

enum {
    SEEDS = 24,
    FIRST_ORDER_TICKS = 20 * TICKS_PER_SECOND,
};

static Campaign *load_campaign(void)
{
    Campaign *campaign = campaign_load(TESTS_FOLDER "/../levels/campaign");
    assert_true(campaign->missions.count > CHAPTER_MISSIONS);
    return campaign;
}

/* The first missions teach the controls, and so are spared some of the checks. */
static void check_missions_after(int spared, void (*check)(const Mission *))
{
    Campaign *campaign = load_campaign();
    for (int m = spared; m < campaign->missions.count; m++)
        check(&campaign->missions.items[m]);
    campaign_free(campaign);
}

static int count_wins(const Level *level, StandIn stand_in)
{
    int wins = 0;
    for (stand_in.seed = 0; stand_in.seed < SEEDS; stand_in.seed++) {
        MatchRunner *match = stand_in_play(level, stand_in);
        wins += stand_in_has_won(match);
        match_free(match);
    }
    return wins;
}

static Review review_solution(const Mission *mission)
{
    Error error = {0};
    Record *record = record_file_read(
        phrase("%s/solutions/%s.json", TESTS_FOLDER, mission->name).text, &(bool){0}, &error);
    assert_string_equal(error.message, "");
    Review review = review_record(record);
    record_free(record);
    return review;
}

static void check_habit(const Mission *mission)
{
    int victims = 0;
    for (int variant = 0; variant < HABIT_VARIANTS; variant++) {
        MatchRunner *match = habit_play(mission->level, variant, LONGEST_MISSION_TICKS);
        if (stand_in_has_won(match))
            fail_msg("variant %d of the habit wins %s", variant, mission->name);
        victims += match_outcome_for(match, record_player(match->record)) == OUTCOME_DEFEAT;
        match_free(match);
    }
    if (2 * victims <= HABIT_VARIANTS)
        fail_msg("only %d variants of the habit are beaten in %s", victims, mission->name);
}

static void check_idea(const Mission *mission)
{
    Error error = {0};
    WithoutIdea without = idea_remove_from_mission(mission->level, mission->name, &error);
    assert_string_equal(error.message, "");
    StandIn flawed = NORMAL_STAND_IN;
    flawed.flaw = without.flaw;
    int wins_with = count_wins(mission->level, NORMAL_STAND_IN);
    int wins_without = count_wins(without.level, flawed);
    level_free(without.level);
    if (2 * wins_without >= wins_with)
        fail_msg("%s is won %d times with its idea and %d without", mission->name, wins_with,
                 wins_without);
}

static void check_gentle(const Mission *mission)
{
    StandIn helped = SLOW_STAND_IN;
    helped.difficulty = DIFFICULTY_GENTLE;
    int fair = count_wins(mission->level, SLOW_STAND_IN);
    int gentle = count_wins(mission->level, helped);
    /* A match or two in so few may go the other way by chance. */
    if (gentle + 2 < fair)
        fail_msg("%s is won %d times on Fair and %d on Gentle", mission->name, fair, gentle);
}

/* The habit never leaves a guard. */
static void check_empty_rear(const Mission *mission)
{
    int places_lost = 0;
    for (int variant = 0; places_lost == 0 && variant < HABIT_VARIANTS; variant++) {
        MatchRunner *match = habit_play(mission->level, variant, LONGEST_MISSION_TICKS);
        places_lost = review_record(match_record(match)).places_lost;
        match_free(match);
    }
    if (places_lost == 0)
        fail_msg("the enemy takes nothing from the player in %s", mission->name);
}

static void check_pace(const Mission *mission)
{
    Review review = review_solution(mission);
    if (review.first_order > FIRST_ORDER_TICKS || review.longest_lull >= TICKS_PER_MINUTE)
        fail_msg("%s has its first order at tick %d, and %d ticks with no fight", mission->name,
                 review.first_order, review.longest_lull);
}

static void check_par(const Mission *mission)
{
    bool missed = false;
    for (StandIn slow = SLOW_STAND_IN; !missed && slow.seed < 2 * SEEDS; slow.seed++) {
        MatchRunner *match = stand_in_play(mission->level, slow);
        missed = stand_in_has_won(match) && match->sim->tick > mission->level->par_ticks;
        match_free(match);
    }
    if (!missed)
        fail_msg("every win of %s is within par", mission->name);
}

TEST(after_the_second_mission_every_variant_of_the_habit_fails)
{
    check_missions_after(2, check_habit);
}

TEST(without_its_idea_a_mission_is_won_less_than_half_as_often)
{
    check_missions_after(1, check_idea);
}

TEST(gentle_is_no_harder_than_fair)
{
    check_missions_after(0, check_gentle);
}

TEST(from_the_second_mission_the_enemy_takes_what_is_left_unguarded)
{
    check_missions_after(1, check_empty_rear);
}

TEST(each_recorded_win_starts_at_once_and_has_no_minute_without_a_fight)
{
    check_missions_after(0, check_pace);
}

TEST(no_par_comes_free_with_a_win)
{
    check_missions_after(0, check_par);
}

TEST(each_chapter_is_won_less_often_than_the_one_before)
{
    Campaign *campaign = load_campaign();
    int earlier = CHAPTER_MISSIONS * SEEDS + 1;
    for (int first = 0; first < campaign->missions.count; first += CHAPTER_MISSIONS) {
        int wins = 0;
        for (int m = first; m < first + CHAPTER_MISSIONS; m++)
            wins += count_wins(campaign->missions.items[m].level, SLOW_STAND_IN);
        assert_in_range(wins, 1, earlier - 1);
        earlier = wins;
    }
    campaign_free(campaign);
}

TEST(in_the_finale_three_allies_attack_with_their_own_armies)
{
    Campaign *campaign = load_campaign();
    const Mission *finale = &campaign->missions.items[campaign->missions.count - 1];
    const Level *level = finale->level;
    Review review = review_solution(finale);
    int hero = level_hero(level);
    int allies = 0;
    for (int t = 0; t < level->tribe_count; t++)
        allies +=
            t != hero && level->tribes[t].team == level->tribes[hero].team && review.assaults[t];
    assert_int_equal(allies, 3);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(after_the_second_mission_every_variant_of_the_habit_fails),
        IN_SCRATCH(without_its_idea_a_mission_is_won_less_than_half_as_often),
        IN_SCRATCH(gentle_is_no_harder_than_fair),
        IN_SCRATCH(from_the_second_mission_the_enemy_takes_what_is_left_unguarded),
        IN_SCRATCH(each_recorded_win_starts_at_once_and_has_no_minute_without_a_fight),
        IN_SCRATCH(no_par_comes_free_with_a_win),
        IN_SCRATCH(each_chapter_is_won_less_often_than_the_one_before),
        IN_SCRATCH(in_the_finale_three_allies_attack_with_their_own_armies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
