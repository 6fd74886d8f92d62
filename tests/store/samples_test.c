/* Files that a released game wrote must load for ever. Add samples; never change one. */

#include "base/os.h"
#include "match/replay.h"
#include "store/level_file.h"
#include "store/player/own_levels.h"
#include "store/player/saves.h"
#include "store/record_file.h"
#include "support/files.h"
#include "support/matches.h"

static Phrase sample(const char *kind, int format)
{
    return phrase("%s/samples/%s/format-%d.json", TESTS_FOLDER, kind, format);
}

TEST(a_level_of_every_format_loads)
{
    for (int format = 1; format <= LEVEL_FORMAT; format++) {
        Error error = {0};
        level_free(level_file_read(sample("level", format).text, &error));
        assert_string_equal(error.message, "");
    }
}

static void assert_replays(const char *path)
{
    Error error = {0};
    Record *record = record_file_read(path, &(bool){0}, &error);
    assert_string_equal(error.message, "");
    Replay *replay = replay_open(record, &error);
    assert_string_equal(error.message, "");
    assert_true(replay_captures(replay)->count > 0);
    Summary summary;
    assert_true(summary_file_peek(path, &summary));
    assert_int_equal(summary.last_tick, record->last_tick);
    replay_free(replay);
}

TEST(a_record_of_every_format_replays_to_its_checksums)
{
    for (int format = 1; format <= RECORD_FORMAT; format++)
        assert_replays(sample("record", format).text);
    assert_replays(TESTS_FOLDER "/samples/record/format-1-packed.json");
    assert_replays(TESTS_FOLDER "/samples/record/format-1-deflated.json");
    assert_replays(TESTS_FOLDER "/samples/record/format-1-gentle.json");
}

TEST(records_with_every_piece_replay_to_their_checksums)
{
    static const char *const PIECES[] = {"script", "holy-places", "hunt"};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        Error error = {0};
        Phrase path = phrase(TESTS_FOLDER "/samples/record/format-1-%s.json", PIECES[i]);
        MatchRunner *match = match_file_open(path.text, &(bool){0}, &error);
        assert_string_equal(error.message, "");
        assert_int_equal(match->sim->fate, i == 0 ? FATE_WON : FATE_LOST);
        match_free(match);
    }
}

static Profile *open_with(const char *kind, int format)
{
    char *text = read_text(sample(kind, format).text);
    write_text(phrase("%s.json", kind).text, text);
    free(text);
    return profile_open(".", test_jobs());
}

static MissionResult first_mission_as_released(const Profile *profile)
{
    Record *record = record_file_read(TESTS_FOLDER "/samples/record/format-1-gentle.json",
                                      &(bool){0}, &(Error){0});
    MissionResult result = profile_mission(profile, record->mission, level_version(record->level));
    record_free(record);
    return result;
}

TEST(settings_and_progress_of_every_format_load)
{
    for (int format = 1; format <= SETTINGS_FORMAT; format++) {
        Profile *profile = open_with("settings", format);
        assert_int_equal(profile_settings(profile).music_volume, 35);
        close_quietly(profile);
    }
    for (int format = 1; format <= PROGRESS_FORMAT; format++) {
        Profile *profile = open_with("progress", format);
        MissionResult result = first_mission_as_released(profile);
        assert_true(result.won);
        /* Format 1 was released with another map under this name, so its time earns nothing. */
        assert_int_equal(result.has_time, format > 1);
        assert_int_equal(result.best_ticks, format > 1 ? 2140 : 0);
        assert_int_equal(star_is_earned(&(Level){.par_ticks = 3600}, result, STAR_PAR), format > 1);
        close_quietly(profile);
    }
}

TEST(a_levels_version_never_changes)
{
    Level *level = level_file_read(TESTS_FOLDER "/samples/level/format-1-script.json", &(Error){0});
    assert_int_equal(level_version(level), 0xEFBD3BAB7E761B1EU);
    level_free(level);
}

static void copy_file(const char *from, const char *to)
{
    Error error = {0};
    Bytes bytes = {0};
    assert_true(os_read_file(from, INT32_MAX / 2, &bytes, &error));
    assert_true(os_replace_file(to, bytes.items, (size_t)bytes.count, &error));
    LIST_FREE(&bytes);
}

static Profile *open_sample_folder(void)
{
    static const char *const PARTS[] = {".", "matches", "levels", "drafts"};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        assert_true(os_make_folder(PARTS[i], &(Error){0}));
        PathList files =
            os_list_folder(phrase(TESTS_FOLDER "/samples/player-folder/%s", PARTS[i]).text, "");
        for (int f = 0; f < files.count; f++)
            if (os_file_status(files.items[f]).kind == FILE_ORDINARY)
                copy_file(files.items[f],
                          phrase("%s/%s", PARTS[i], os_file_name(files.items[f])).text);
        os_free_paths(&files);
    }
    return profile_open(".", test_jobs());
}

/* Resuming a match checks every one of its checksums. */
static void assert_shelf_holds(Profile *profile, Shelf shelf, const char *name, int32_t last_tick)
{
    Error error = {0};
    SaveList list = saves_list(profile, shelf);
    assert_int_equal(list.count, 1);
    assert_string_equal(list.items[0].summary.name.text, name);
    assert_non_null(list.items[0].picture);
    MatchRunner *match = saves_resume(&list.items[0], &(SaveSlot){0}, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(match->sim->tick, last_tick);
    match_free(match);
    saves_free_list(&list);
}

TEST(a_players_whole_folder_opens_with_nothing_to_report)
{
    Profile *profile = open_sample_folder();
    assert_int_equal(profile_settings(profile).music_volume, 35);
    assert_int_equal(profile_settings(profile).difficulty, DIFFICULTY_GENTLE);
    assert_string_equal(profile_settings(profile).keyboard.items[0].chord, "Ctrl+G");
    MissionResult first = first_mission_as_released(profile);
    assert_true(first.won && first.in_par && first.challenge_met);
    assert_int_equal(first.best_ticks, 3265);
    assert_shelf_holds(profile, SHELF_UNFINISHED, "", 288);
    assert_shelf_holds(profile, SHELF_NAMED, "Before the hives", 288);
    assert_shelf_holds(profile, SHELF_REPLAYS, "", 3265);

    /* One level is saved with three places, and has a draft with four. Another has only two. */
    OwnLevelList levels = own_levels_list(profile);
    unsigned sizes = 0;
    for (int i = 0; i < levels.count; i++) {
        const OwnLevel *own = &levels.items[i];
        sizes |= 1U << (own->unsaved ? own->unsaved : own->saved)->vertices.count;
    }
    assert_int_equal(sizes, 1 << 2 | 1 << 3 | 1 << 4);
    own_levels_free(&levels);
    close_quietly(profile);
}

TEST(a_draft_opens_with_all_that_was_in_it)
{
    assert_true(os_make_folder("drafts", &(Error){0}));
    copy_file(sample("draft", 1).text, "drafts/0.json");
    Profile *profile = profile_open(".", test_jobs());
    OwnLevelList levels = own_levels_list(profile);
    assert_int_equal(levels.count, 1);
    json_t *file = json_file_read("drafts/0.json", LEVEL_SIZE_LIMIT, &(Error){0});
    json_t *opened = level_to_json(levels.items[0].unsaved);
    assert_true(json_equal(opened, json_object_get(file, "unsaved")));
    json_decref(opened);
    json_decref(file);
    own_levels_free(&levels);
    close_quietly(profile);
}

TEST(a_record_that_could_not_be_read_back_is_not_written)
{
    MatchRunner *match = random_match(1);
    match_record(match);
    Error heavy = {0};
    match->record->overworked = true;
    assert_false(record_file_write("r.json", match->record, &heavy));
    assert_contains(heavy.message, "the limit on work");

    Error invalid = {0};
    match->record->level->vertices.items[3].garrison = MAX_START_AMOUNT + 1;
    assert_false(record_file_write("r.json", match_record(match), &invalid));
    assert_contains(invalid.message, "could not be read back: level.vertices[3].garrison");
    assert_false(os_file_exists("r.json"));
    match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_level_of_every_format_loads),
        IN_SCRATCH(a_record_of_every_format_replays_to_its_checksums),
        IN_SCRATCH(records_with_every_piece_replay_to_their_checksums),
        IN_SCRATCH(settings_and_progress_of_every_format_load),
        IN_SCRATCH(a_levels_version_never_changes),
        IN_SCRATCH(a_players_whole_folder_opens_with_nothing_to_report),
        IN_SCRATCH(a_draft_opens_with_all_that_was_in_it),
        IN_SCRATCH(a_record_that_could_not_be_read_back_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
