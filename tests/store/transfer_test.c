#include "base/os.h"
#include "store/level_file.h"
#include "store/player/own_levels.h"
#include "store/player/saves.h"
#include "store/player/transfer.h"
#include "store/record_file.h"
#include "support/files.h"
#include "support/matches.h"

static const char LEVEL[] = TESTS_FOLDER "/../docs/examples/everything.json";

/* The profile has one level, whose title is the same for every seed, and one named save. */
static Profile *played_profile(const char *folder, int seed)
{
    assert_true(os_make_folder(folder, &(Error){0}));
    Profile *profile = profile_open(folder, test_jobs());
    MatchRunner *match = random_match((uint64_t)seed);
    play_until(match, 1, 20);
    saves_keep_named(profile, folder, match, (PlaySettings){0});
    Level *level = level_copy(match->record->level);
    text_replace(&level->title, "Łęg");
    OwnLevel own = own_level_open(profile, NULL);
    assert_true(own_level_save(profile, &own, level, &(Error){0}));
    own_level_free(&own);
    level_free(level);
    match_free(match);
    profile_flush(profile);
    return profile;
}

static void pack(Profile *profile, const char *path)
{
    char *text = transfer_pack(profile, &(Error){0});
    write_text(path, text);
    free(text);
}

static Transferred load(Profile *profile, const char *path)
{
    Transferred added;
    Error error = {0};
    transfer_load(profile, path, &added, &error);
    assert_string_equal(error.message, "");
    return added;
}

TEST(a_profile_is_merged_and_replaces_nothing)
{
    Profile *there = played_profile("there", 1);
    win_mission(there, "both", 500, false);
    win_mission(there, "slower there", 900, false);
    win_mission(there, "only there", 700, false);
    Settings settings = DEFAULT_SETTINGS;
    settings.music_volume = 10;
    settings.effects_volume = 20;
    settings.fullscreen = true;
    introduced_add(&settings.introduced, "ford");
    profile_set_settings(there, settings);
    pack(there, "profile.json");
    close_quietly(there);

    Profile *here = played_profile("here", 2);
    win_mission(here, "both", 600, false);
    win_mission(here, "slower there", 800, false);
    settings = DEFAULT_SETTINGS;
    settings.music_volume = 35;
    introduced_add(&settings.introduced, "river");
    profile_set_settings(here, settings);
    char *own_level = read_text("here/levels/Łęg.json");
    Transferred added = load(here, "profile.json");
    assert_true(added.whole_profile && added.levels == 1 && added.matches == 1 && !added.repeated);
    added = load(here, "profile.json");
    assert_true(added.levels == 0 && added.matches == 0 && added.repeated == 2);
    close_quietly(here);

    here = profile_open("here", test_jobs());
    assert_int_equal(mission_result(here, "both").best_ticks, 500);
    assert_int_equal(mission_result(here, "slower there").best_ticks, 800);
    assert_int_equal(mission_result(here, "only there").best_ticks, 700);
    settings = profile_settings(here);
    assert_true(settings.music_volume == 35 && settings.effects_volume == 20);
    assert_false(settings.fullscreen);
    assert_int_equal(settings.introduced.count, 2);
    assert_file_holds("here/levels/Łęg.json", own_level);
    assert_int_equal(count_files("here/levels", ".json"), 2);
    SaveList saves = saves_list(here, SHELF_NAMED);
    assert_int_equal(saves.count, 2);
    assert_string_equal(saves.items[1].summary.name.text, "there");
    saves_free_list(&saves);
    free(own_level);
    close_quietly(here);
}

TEST(unsaved_work_travels_and_damaged_files_are_named)
{
    Profile *there = played_profile("there", 1);
    OwnLevel own = own_level_open(there, "there/levels/Łęg.json");
    text_replace(&own.saved->title, "Draft");
    own_level_keep_draft(there, &own, own.saved);
    own_level_free(&own);
    write_text("there/matches/bad.json", "{");
    pack(there, "profile.json");
    assert_notice(there, "Left out of the downloaded profile: there/matches/bad.json");
    close_quietly(there);

    Profile *here = profile_open(".", test_jobs());
    Transferred added = load(here, "profile.json");
    assert_true(added.levels == 2 && added.matches == 1 && os_file_exists("levels/draft.json"));
    close_quietly(here);
}

TEST(a_level_and_a_record_are_each_added_once)
{
    MatchRunner *match = random_match(1);
    play_until(match, 1, 20);
    assert_true(record_file_write("record.json", match_record(match), &(Error){0}));
    match_free(match);
    Profile *profile = profile_open(".", test_jobs());
    assert_int_equal(load(profile, LEVEL).levels, 1);
    assert_int_equal(load(profile, LEVEL).repeated, 1);
    assert_int_equal(load(profile, "record.json").matches, 1);
    assert_int_equal(load(profile, "record.json").repeated, 1);
    SaveList replays = saves_list(profile, SHELF_REPLAYS);
    assert_int_equal(replays.count, 1);
    saves_free_list(&replays);
    close_quietly(profile);
}

TEST(a_damaged_or_foreign_file_is_explained_and_adds_nothing)
{
    static const struct {
        const char *sound, *spoilt, *words;
    } CASES[] = {
        {"\"format\": 1", "\"format\": 9", "newer"},
        {"\"music_volume\": 60", "\"music_volume\": -1", "settings.music_volume"},
        {"\"best_ticks\"", "\"best_tocks\"", "progress.won"},
        {"\\\"vertices\\\"", "\\\"vortices\\\"", "levels[0]"},
        {"\\\"last_checksum\\\"", "\\\"last\\\"", "matches[0]"},
        {"\"matches\": [", "\"matches\": [3, ", "matches[0]"},
        {"\"matches\": [", "\"matches\": ", "line"},
    };
    Profile *there = played_profile("there", 1);
    win_mission(there, "mission", 500, false);
    char *sound = transfer_pack(there, &(Error){0});
    close_quietly(there);
    Profile *here = profile_open(".", test_jobs());
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *at = strstr(sound, CASES[i].sound);
        char *spoilt = text_format("%.*s%s%s", (int)(at - sound), sound, CASES[i].spoilt,
                                   at + strlen(CASES[i].sound));
        write_text("spoilt.json", spoilt);
        free(spoilt);
        Error error = {0};
        assert_false(transfer_load(here, "spoilt.json", &(Transferred){0}, &error));
        assert_contains(error.message, CASES[i].words);
    }
    const char *const foreign[] = {"", "[1]", "{\"name\": \"shopping\"}", "\x89PNG"};
    for (int i = 0; i < COUNT_OF(foreign); i++) {
        write_text("other.json", foreign[i]);
        Error error = {0};
        assert_false(transfer_load(here, "other.json", &(Transferred){0}, &error));
        assert_contains(error.message, "other.json: is not a level, a match or a profile");
    }
    assert_false(mission_result(here, "mission").won);
    close_quietly(here);
    assert_false(os_file_exists("levels") || os_file_exists("matches"));
    free(sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_profile_is_merged_and_replaces_nothing),
        IN_SCRATCH(unsaved_work_travels_and_damaged_files_are_named),
        IN_SCRATCH(a_level_and_a_record_are_each_added_once),
        IN_SCRATCH(a_damaged_or_foreign_file_is_explained_and_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
