/* Files that a released game wrote must load for ever. Add samples; never change one. */

#include "base/os.h"
#include "match/replay.h"
#include "store/level_file.h"
#include "store/player/summary.h"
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
}

TEST(a_record_with_every_piece_replays_to_its_checksums)
{
    Error error = {0};
    Match *match =
        match_file_open(TESTS_FOLDER "/samples/record/format-1-script.json", &(bool){0}, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(match->sim->fate, FATE_WON);
    match_free(match);
}

static Profile *open_with(const char *kind, int format)
{
    char *text = read_text(sample(kind, format).text);
    write_text(phrase("%s.json", kind).text, text);
    free(text);
    return profile_open(".", test_jobs());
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
        assert_int_equal(profile_mission(profile, "01-the-clearing").best_ticks, 2140);
        close_quietly(profile);
    }
}

TEST(a_record_that_could_not_be_read_back_is_not_written)
{
    Match *match = random_match(1);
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
        IN_SCRATCH(a_record_with_every_piece_replays_to_its_checksums),
        IN_SCRATCH(settings_and_progress_of_every_format_load),
        IN_SCRATCH(a_record_that_could_not_be_read_back_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
