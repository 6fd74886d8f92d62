#include "store/level_file.h"
#include "store/player/campaign.h"
#include "support/files.h"

enum { PAR = 1000, SLOW = PAR + 1 };

/* Missions named 01, 02 and so on, each with a par time and a challenge. */
static Campaign *campaign_of(int count, int faulty)
{
    Random random = random_stream(1, 0);
    Level *level = random_level(&random, 4, 2);
    level->par_ticks = PAR;
    LIST_PUSH(&level->challenge, clause_create(VOW_NO_SPELLS));
    char *text = json_tidy(level_to_json(level));
    for (int i = count; i >= 1; i--)
        write_text(phrase("%02d.json", i).text, i == faulty ? "{" : text);
    write_text("notes.txt", "");
    free(text);
    level_free(level);
    Campaign *campaign = campaign_load(".");
    assert_int_equal(campaign->missions.count, count);
    return campaign;
}

typedef struct {
    int32_t ticks;
    bool rewound, challenge_met;
    Difficulty gentlest;
} Win;

static void win(const Campaign *campaign, Profile *profile, int number, Win how)
{
    Record *record = mission_record(&campaign->missions.items[number - 1], profile);
    record->last_tick = how.ticks;
    record->rewound = how.rewound;
    record->gentlest = how.gentlest;
    profile_mission_won(profile, record, how.challenge_met);
    record_free(record);
}

static MissionResult first_result(const Campaign *campaign, const Profile *profile)
{
    return profile_mission(profile, "01", level_version(campaign->missions.items[0].level));
}

static void assert_open(const Campaign *campaign, const Profile *profile, const char *pattern)
{
    char open[32] = "";
    for (int i = 0; i < campaign->missions.count; i++)
        open[i] = campaign_is_open(campaign, profile, i) ? 'o' : '-';
    assert_string_equal(open, pattern);
}

static void assert_stars(const Campaign *campaign, const Profile *profile, const char *pattern)
{
    const Mission *first = &campaign->missions.items[0];
    char earned[STAR_COUNT + 1] = "";
    for (MissionStar star = 0; star < STAR_COUNT; star++)
        earned[star] =
            star_is_earned(first->level, first_result(campaign, profile), star) ? '*' : '-';
    assert_string_equal(earned, pattern);
}

TEST(one_mission_in_each_chapter_can_be_left_for_later)
{
    static const struct {
        int won, next;
        const char *open;
    } STEPS[] = {{1, 2, "ooo-----------"},   {3, 4, "oooo----------"},  {4, 5, "ooooo---------"},
                 {5, 6, "oooooo--------"},   {6, 7, "oooooooo------"},  {8, 9, "ooooooooo-----"},
                 {7, 9, "oooooooooo----"},   {9, 10, "ooooooooooo---"}, {10, 11, "oooooooooooo--"},
                 {11, 12, "oooooooooooooo"}, {14, 2, "oooooooooooooo"}};
    Campaign *campaign = campaign_of(14, 0);
    Profile *profile = profile_open(NULL, test_jobs());
    assert_open(campaign, profile, "o-------------");
    assert_int_equal(campaign_next(campaign, profile), 0);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        win(campaign, profile, STEPS[i].won, (Win){.ticks = SLOW});
        assert_open(campaign, profile, STEPS[i].open);
        assert_int_equal(campaign_next(campaign, profile) + 1, STEPS[i].next);
    }
    profile_close(profile);
    campaign_free(campaign);
}

TEST(a_faulty_file_is_listed_and_bars_nothing)
{
    Campaign *campaign = campaign_of(6, 3);
    assert_int_equal(campaign_find(campaign, "03"), 2);
    assert_null(campaign->missions.items[2].level);
    assert_contains(campaign->missions.items[2].error.message, "03.json: line 1");
    Profile *profile = profile_open(NULL, test_jobs());
    win(campaign, profile, 1, (Win){.ticks = PAR});
    assert_open(campaign, profile, "oooo--");
    assert_int_equal(campaign_stars(campaign, profile).earned, 2);
    assert_int_equal(campaign_stars(campaign, profile).offered, 15);
    profile_close(profile);
    campaign_free(campaign);
}

TEST(a_rewound_win_earns_the_first_star_alone)
{
    Campaign *campaign = campaign_of(1, 0);
    Profile *profile = profile_open(NULL, test_jobs());
    assert_stars(campaign, profile, "---");
    win(campaign, profile, 1, (Win){.ticks = PAR, .rewound = true, .challenge_met = true});
    assert_stars(campaign, profile, "*--");
    win(campaign, profile, 1, (Win){.ticks = SLOW, .challenge_met = true});
    assert_stars(campaign, profile, "*-*");
    profile_close(profile);
    campaign_free(campaign);
}

TEST(stars_and_the_hardest_win_add_up_across_copies_of_the_game)
{
    Campaign *campaign = campaign_of(1, 0);
    Profile *copies[] = {profile_open(".", test_jobs()), profile_open(".", test_jobs())};
    win(campaign, copies[0], 1,
        (Win){.ticks = SLOW, .challenge_met = true, .gentlest = DIFFICULTY_FIERCE});
    close_quietly(copies[0]);
    win(campaign, copies[1], 1, (Win){.ticks = PAR, .gentlest = DIFFICULTY_GENTLE});
    assert_stars(campaign, copies[1], "**-");
    assert_int_equal(first_result(campaign, copies[1]).hardest, DIFFICULTY_GENTLE);
    close_quietly(copies[1]);

    Profile *profile = profile_open(".", test_jobs());
    campaign->missions.items[0].level->par_ticks = PAR / 2; /* A stricter par takes nothing back. */
    assert_stars(campaign, profile, "***");
    assert_int_equal(first_result(campaign, profile).hardest, DIFFICULTY_FIERCE);
    assert_int_equal(first_result(campaign, profile).best_ticks, PAR);
    close_quietly(profile);
    campaign_free(campaign);
}

TEST(a_time_from_before_there_were_stars_earns_its_par)
{
    Campaign *campaign = campaign_of(1, 0);
    write_text("progress.json", "{\"format\": 1, \"won\": {\"01\": {\"best_ticks\": 900}}}");
    Profile *profile = profile_open(".", test_jobs());
    assert_stars(campaign, profile, "**-");
    assert_int_equal(first_result(campaign, profile).hardest, DIFFICULTY_FAIR);
    close_quietly(profile);
    campaign_free(campaign);
}

TEST(a_reworked_mission_keeps_its_stars_and_each_version_keeps_its_own_time)
{
    Campaign *campaign = campaign_of(1, 0);
    Level *level = campaign->missions.items[0].level;
    Profile *profile = profile_open(".", test_jobs());
    win(campaign, profile, 1, (Win){.ticks = SLOW, .challenge_met = true});

    level->vertices.items[0].garrison++;
    level->par_ticks = 2 * SLOW;
    assert_stars(campaign, profile, "*-*");
    assert_false(first_result(campaign, profile).has_time);
    win(campaign, profile, 1, (Win){.ticks = 3 * SLOW});
    close_quietly(profile);

    profile = profile_open(".", test_jobs());
    assert_int_equal(first_result(campaign, profile).best_ticks, 3 * SLOW);
    level->vertices.items[0].garrison--;
    assert_int_equal(first_result(campaign, profile).best_ticks, SLOW);
    close_quietly(profile);
    campaign_free(campaign);
}

TEST(only_what_affects_play_makes_a_new_version)
{
    Level *level = random_level(&(Random){0}, 4, 2);
    uint64_t version = level_version(level);
    text_replace(&level->title, "Another title");
    text_replace(&level->vertices.items[0].id, "renamed");
    text_replace(&level->vertices.items[0].name, "A name");
    level->vertices.items[0].height = 2;
    level->tribes[0].banner = BANNER_BLACK;
    level->land.season = SEASON_WINTER;
    level->par_ticks = PAR;
    LIST_PUSH(&level->triggers, clause_create(TRIGGER_MESSAGE));
    LIST_PUSH(&level->lessons, clause_create(LESSON_SELECT_ALL));
    assert_true(level_version(level) == version);

    int *const numbers[] = {&level->rules.march_ticks, &level->tribes[1].honey,
                            &level->edges.items[0].ticks};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        ++*numbers[i];
        assert_true(level_version(level) != version);
        --*numbers[i];
    }
    LIST_PUSH(&level->objectives, clause_create(VOW_NO_SPELLS));
    assert_true(level_version(level) != version);
    level_free(level);
}

TEST(a_mission_starts_at_the_chosen_difficulty)
{
    Campaign *campaign = campaign_of(1, 0);
    Profile *profile = profile_open(NULL, test_jobs());
    Settings settings = profile_settings(profile);
    settings.difficulty = DIFFICULTY_FIERCE;
    profile_set_settings(profile, settings);
    Record *record = mission_record(&campaign->missions.items[0], profile);
    assert_int_equal(record->difficulty, DIFFICULTY_FIERCE);
    assert_int_equal(result_of_win(record, false).hardest, DIFFICULTY_FIERCE);
    record_free(record);
    profile_close(profile);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(one_mission_in_each_chapter_can_be_left_for_later),
        IN_SCRATCH(a_faulty_file_is_listed_and_bars_nothing),
        IN_SCRATCH(a_rewound_win_earns_the_first_star_alone),
        IN_SCRATCH(stars_and_the_hardest_win_add_up_across_copies_of_the_game),
        IN_SCRATCH(a_time_from_before_there_were_stars_earns_its_par),
        IN_SCRATCH(a_reworked_mission_keeps_its_stars_and_each_version_keeps_its_own_time),
        IN_SCRATCH(only_what_affects_play_makes_a_new_version),
        IN_SCRATCH(a_mission_starts_at_the_chosen_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
