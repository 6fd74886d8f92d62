#include "base/os.h"
#include "store/player/profile.h"
#include "support/files.h"

static const char NEWER[] = "{\"format\": 99, \"something\": \"new\"}";

static void set_music(Profile *profile, int volume)
{
    Settings settings = profile_settings(profile);
    settings.music_volume = volume;
    profile_set_settings(profile, settings);
}

TEST(settings_and_wins_outlast_the_run)
{
    Profile *profile = profile_open("./", test_jobs());
    assert_int_equal(profile_settings(profile).music_volume, DEFAULT_SETTINGS.music_volume);
    assert_false(mission_result(profile, "żubr").won);
    profile_set_settings(profile, (Settings){.effects_volume = 250, .fullscreen = true});
    win_mission(profile, "żubr", 900, false);
    win_mission(profile, NULL, 1, false);
    close_quietly(profile);

    profile = profile_open(".", test_jobs());
    Settings settings = profile_settings(profile);
    assert_int_equal(settings.music_volume, 0);
    assert_int_equal(settings.effects_volume, MAX_VOLUME);
    assert_true(settings.fullscreen);
    assert_int_equal(mission_result(profile, "żubr").best_ticks, 900);
    close_quietly(profile);
}

TEST(a_win_with_no_rewind_is_best_and_then_the_quickest)
{
    static const struct {
        int32_t ticks;
        bool rewound;
        int32_t best;
        bool best_rewound;
    } WINS[] = {{500, true, 500, true},  {400, true, 400, true},   {900, false, 900, false},
                {100, true, 900, false}, {950, false, 900, false}, {800, false, 800, false}};
    Profile *profile = profile_open(".", test_jobs());
    for (int i = 0; i < COUNT_OF(WINS); i++) {
        win_mission(profile, "ford", WINS[i].ticks, WINS[i].rewound);
        assert_int_equal(mission_result(profile, "ford").best_ticks, WINS[i].best);
        assert_int_equal(mission_result(profile, "ford").rewound, WINS[i].best_rewound);
    }
    close_quietly(profile);
}

TEST(damaged_settings_are_set_aside_and_do_not_cost_the_campaign)
{
    Profile *profile = profile_open(".", test_jobs());
    win_mission(profile, "ford", 900, false);
    close_quietly(profile);
    write_text("settings.json.damaged-1", "older damage");
    write_text("settings.json", "{\"format\": 1, \"music_vol");

    profile = profile_open(".", test_jobs());
    assert_notice(profile, "damaged, and set aside as settings.json.damaged-2 (line 1");
    assert_true(mission_result(profile, "ford").won);
    set_music(profile, 5);
    close_quietly(profile);
    assert_file_holds("settings.json.damaged-1", "older damage");
    assert_file_holds("settings.json.damaged-2", "{\"format\": 1, \"music_vol");
}

TEST(every_key_of_the_settings_and_the_progress_may_be_left_out)
{
    write_text("settings.json", "{\"music_volume\": 0}");
    write_text("progress.json", "{\"won\": {\"ford\": {}}}");
    Profile *profile = profile_open(".", test_jobs());
    assert_int_equal(profile_settings(profile).music_volume, 0);
    assert_int_equal(profile_settings(profile).effects_volume, DEFAULT_SETTINGS.effects_volume);
    assert_true(mission_result(profile, "ford").won);
    assert_false(mission_result(profile, "ford").has_time);
    close_quietly(profile);

    write_text("settings.json", "{}");
    write_text("progress.json", "{}");
    close_quietly(profile_open(".", test_jobs()));
}

TEST(only_the_games_own_temporary_files_are_swept_away)
{
    write_text("settings.json.123.tmp", "");
    write_text("notes.tmp", "");
    write_text("report.2027.tmp", "");
    close_quietly(profile_open(".", test_jobs()));
    assert_false(os_file_exists("settings.json.123.tmp"));
    assert_int_equal(count_files(".", ".tmp"), 2);
}

TEST(a_file_damaged_during_the_run_is_not_overwritten)
{
    Profile *profile = profile_open(".", test_jobs());
    write_text("progress.json", "{\"format\": 1, \"won\": {\"a\": 3}}");
    win_mission(profile, "ford", 900, false);
    assert_notice(profile, "won.a: expected an object");
    close_quietly(profile);
    assert_file_holds("progress.json.damaged-1", "{\"format\": 1, \"won\": {\"a\": 3}}");
    assert_true(os_file_exists("progress.json"));
}

TEST(newer_files_are_refused_once_and_left_alone)
{
    write_text("settings.json", NEWER);
    write_text("progress.json", NEWER);
    Profile *profile = profile_open(".", test_jobs());
    set_music(profile, 5);
    win_mission(profile, "ford", 900, false);
    assert_notice(profile, "99 is newer than this build");
    assert_notice(profile, "progress.json: left alone");
    assert_true(mission_result(profile, "ford").won);
    assert_false(profile_take_notice(profile, &(Error){0}));
    profile_close(profile);
    assert_file_holds("settings.json", NEWER);
    assert_file_holds("progress.json", NEWER);
}

TEST(two_copies_lose_nothing)
{
    enum { WINS = 40 };
    Profile *copies[] = {profile_open(".", test_jobs()), profile_open(".", test_jobs())};
    for (int i = 0; i < WINS; i++)
        win_mission(copies[i % 2], phrase("m%d", i).text, i, false);
    set_music(copies[0], 5);
    Settings settings = profile_settings(copies[1]);
    settings.fullscreen = true;
    profile_set_settings(copies[1], settings);
    close_quietly(copies[0]);
    close_quietly(copies[1]);

    Profile *profile = profile_open(".", test_jobs());
    for (int i = 0; i < WINS; i++)
        assert_true(mission_result(profile, phrase("m%d", i).text).won);
    assert_int_equal(profile_settings(profile).music_volume, 5);
    assert_true(profile_settings(profile).fullscreen);
    close_quietly(profile);
}

TEST(play_goes_on_with_no_folder)
{
    Profile *profile = profile_open(NULL, test_jobs());
    assert_notice(profile, "nothing will be saved");
    set_music(profile, 5);
    win_mission(profile, "ford", 900, false);
    assert_int_equal(profile_settings(profile).music_volume, 5);
    assert_true(mission_result(profile, "ford").won);
    assert_false(profile_finish(profile));
    close_quietly(profile);
    assert_int_equal(count_files(".", ""), 0);
}

TEST(a_failed_write_is_told_once_and_tried_again_on_closing)
{
    Profile *profile = profile_open("late", test_jobs());
    win_mission(profile, "ford", 900, false);
    assert_notice(profile, "late/progress.json: cannot be written");
    win_mission(profile, "hill", 900, false);
    profile_flush(profile);
    assert_false(profile_take_notice(profile, &(Error){0}));
    assert_false(profile_finish(profile));
    assert_notice(profile, "late/progress.json: cannot be written");
    assert_true(os_make_folder("late", &(Error){0}));
    assert_true(profile_finish(profile));
    close_quietly(profile);

    profile = profile_open("late", test_jobs());
    assert_true(mission_result(profile, "ford").won && mission_result(profile, "hill").won);
    close_quietly(profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(settings_and_wins_outlast_the_run),
        IN_SCRATCH(a_win_with_no_rewind_is_best_and_then_the_quickest),
        IN_SCRATCH(damaged_settings_are_set_aside_and_do_not_cost_the_campaign),
        IN_SCRATCH(every_key_of_the_settings_and_the_progress_may_be_left_out),
        IN_SCRATCH(only_the_games_own_temporary_files_are_swept_away),
        IN_SCRATCH(a_file_damaged_during_the_run_is_not_overwritten),
        IN_SCRATCH(newer_files_are_refused_once_and_left_alone),
        IN_SCRATCH(two_copies_lose_nothing),
        IN_SCRATCH(play_goes_on_with_no_folder),
        IN_SCRATCH(a_failed_write_is_told_once_and_tried_again_on_closing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
