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

static void assert_open(const Campaign *campaign, const Profile *profile, const char *pattern)
{
    char open[32] = "";
    for (int i = 0; i < campaign->missions.count; i++)
        open[i] = campaign_is_open(campaign, profile, i) ? 'o' : '-';
    assert_string_equal(open, pattern);
}

static void assert_marks(const Campaign *campaign, const Profile *profile, const char *pattern)
{
    const Mission *first = &campaign->missions.items[0];
    char earned[MARK_COUNT + 1] = "";
    for (MissionMark mark = 0; mark < MARK_COUNT; mark++)
        earned[mark] =
            mark_is_earned(first->level, profile_mission(profile, "01"), mark) ? '*' : '-';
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
    assert_int_equal(campaign_marks(campaign, profile).earned, 2);
    assert_int_equal(campaign_marks(campaign, profile).offered, 15);
    profile_close(profile);
    campaign_free(campaign);
}

TEST(a_rewound_win_earns_the_first_mark_alone)
{
    Campaign *campaign = campaign_of(1, 0);
    Profile *profile = profile_open(NULL, test_jobs());
    assert_marks(campaign, profile, "---");
    win(campaign, profile, 1, (Win){.ticks = PAR, .rewound = true, .challenge_met = true});
    assert_marks(campaign, profile, "*--");
    win(campaign, profile, 1, (Win){.ticks = SLOW, .challenge_met = true});
    assert_marks(campaign, profile, "*-*");
    profile_close(profile);
    campaign_free(campaign);
}

TEST(marks_and_the_hardest_win_add_up_across_copies_of_the_game)
{
    Campaign *campaign = campaign_of(1, 0);
    Profile *copies[] = {profile_open(".", test_jobs()), profile_open(".", test_jobs())};
    win(campaign, copies[0], 1, (Win){SLOW, .challenge_met = true, .gentlest = DIFFICULTY_FIERCE});
    close_quietly(copies[0]);
    win(campaign, copies[1], 1, (Win){PAR, .gentlest = DIFFICULTY_GENTLE});
    assert_marks(campaign, copies[1], "**-");
    assert_int_equal(profile_mission(copies[1], "01").hardest, DIFFICULTY_GENTLE);
    close_quietly(copies[1]);

    Profile *profile = profile_open(".", test_jobs());
    campaign->missions.items[0].level->par_ticks = PAR / 2; /* A stricter par takes nothing back. */
    assert_marks(campaign, profile, "***");
    assert_int_equal(profile_mission(profile, "01").hardest, DIFFICULTY_FIERCE);
    assert_int_equal(profile_mission(profile, "01").best_ticks, PAR);
    close_quietly(profile);
    campaign_free(campaign);
}

TEST(a_time_from_before_there_were_marks_earns_its_par)
{
    Campaign *campaign = campaign_of(1, 0);
    write_text("progress.json", "{\"format\": 1, \"won\": {\"01\": {\"best_ticks\": 900}}}");
    Profile *profile = profile_open(".", test_jobs());
    assert_marks(campaign, profile, "**-");
    assert_int_equal(profile_mission(profile, "01").hardest, DIFFICULTY_FAIR);
    close_quietly(profile);
    campaign_free(campaign);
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
        IN_SCRATCH(a_rewound_win_earns_the_first_mark_alone),
        IN_SCRATCH(marks_and_the_hardest_win_add_up_across_copies_of_the_game),
        IN_SCRATCH(a_time_from_before_there_were_marks_earns_its_par),
        IN_SCRATCH(a_mission_starts_at_the_chosen_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
