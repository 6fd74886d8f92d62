#define _XOPEN_SOURCE 700

#include "store/player/own_levels.h"

#include <unistd.h>

#include "base/os.h"
#include "store/level_file.h"
#include "support/files.h"

static Level *titled(const char *title)
{
    Level *level = random_level(&(Random){0}, 6, 2);
    text_replace(&level->title, title);
    return level;
}

static void assert_saved_as(Profile *profile, const char *title, const char *name)
{
    OwnLevel own = own_level_open(profile, NULL);
    Level *level = titled(title);
    assert_true(own_level_save(profile, &own, level, &(Error){0}));
    assert_string_equal(os_file_name(own.path), name);
    assert_true(os_same_file(own.path, phrase("levels/%s", name).text));
    level_free(level);
    own_level_free(&own);
}

TEST(a_new_level_is_named_for_its_title_and_replaces_no_other)
{
    Profile *profile = profile_open(".", test_jobs());
    assert_saved_as(profile, "The Ford, at Łęg!", "the-ford-at-Łęg.json");
    assert_saved_as(profile, "the ford at Łęg", "the-ford-at-Łęg-2.json");
    assert_saved_as(profile, "../..", "level.json");
    assert_saved_as(profile, "NUL.", "nul-level.json");
    assert_saved_as(profile, "Com²", "com²-level.json");
    assert_saved_as(profile, "Comb", "comb.json");
    close_quietly(profile);
}

TEST(a_draft_comes_back_by_any_path_to_its_level_until_it_is_saved)
{
    Profile *profile = profile_open(".", test_jobs());
    Level *level = titled("Unsaved");
    OwnLevel own = own_level_open(profile, "elsewhere.json");
    own_level_keep_draft(profile, &own, level);
    OwnLevel again = own_level_open(profile, "./elsewhere.json");
    assert_string_equal(again.unsaved->title, "Unsaved");
    assert_null(again.saved);

    assert_true(own_level_save(profile, &own, level, &(Error){0}));
    OwnLevelList list = own_levels_list(profile);
    assert_int_equal(list.count, 0);
    own_levels_free(&list);
    own_level_free(&again);
    own_level_free(&own);
    level_free(level);
    close_quietly(profile);
}

TEST(a_failed_save_keeps_the_draft_and_deleting_spares_a_file_elsewhere)
{
    Profile *profile = profile_open(".", test_jobs());
    Level *level = titled("Mine");
    OwnLevel lost = own_level_open(profile, "no-folder/lost.json");
    own_level_keep_draft(profile, &lost, level);
    Error error = {0};
    assert_false(own_level_save(profile, &lost, level, &error));
    assert_contains(error.message, "lost.json: cannot be written");

    assert_true(level_file_write("kept.json", level, &error));
    OwnLevel kept = own_level_open(profile, "kept.json");
    own_level_keep_draft(profile, &kept, level);
    own_level_delete(profile, &kept);
    profile_flush(profile);
    assert_true(os_file_exists("kept.json"));
    assert_int_equal(count_files("drafts", ".json"), 1);
    own_level_free(&kept);
    own_level_free(&lost);
    level_free(level);
    close_quietly(profile);
}

static void delete_listed(Profile *profile, const char *name, LevelDeletion expected)
{
    OwnLevelList list = own_levels_list(profile);
    for (int i = 0; i < list.count; i++) {
        const OwnLevel *own = &list.items[i];
        if (own->listed_as && strcmp(os_file_name(own->listed_as), name) == 0) {
            assert_int_equal(own_level_deletion(own), expected);
            own_level_delete(profile, own);
        }
    }
    own_levels_free(&list);
    profile_flush(profile);
    assert_false(os_file_status(phrase("levels/%s", name).text).is_link);
}

TEST(deleting_a_linked_level_takes_only_the_link)
{
    Profile *profile = profile_open(".", test_jobs());
    assert_saved_as(profile, "Home", "home.json");
    Level *level = titled("Outside");
    assert_true(level_file_write("outside.json", level, &(Error){0}));
    OwnLevel outside = own_level_open(profile, "outside.json");
    own_level_keep_draft(profile, &outside, level);
    static const char *const LINKS[][2] = {{"../outside.json", "outside.json"},
                                           {"../outside.json", "other-name.json"},
                                           {"home.json", "alias.json"},
                                           {"../gone.json", "broken.json"}};
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        assert_int_equal(symlink(LINKS[i][0], phrase("levels/%s", LINKS[i][1]).text), 0);
        delete_listed(profile, LINKS[i][1], DELETES_LINK);
    }
    assert_true(os_file_exists("outside.json") && os_file_exists(outside.draft));
    assert_true(os_file_exists("levels/home.json"));
    delete_listed(profile, "home.json", DELETES_LEVEL);
    assert_int_equal(count_files("levels", ""), 0);
    own_level_free(&outside);
    level_free(level);
    close_quietly(profile);
}

static void assert_listed_first(Profile *profile, const char *title)
{
    OwnLevelList list = own_levels_list(profile);
    assert_string_equal(
        (list.items[0].unsaved ? list.items[0].unsaved : list.items[0].saved)->title, title);
    own_levels_free(&list);
}

TEST(the_level_last_worked_on_is_first_after_the_clock_is_set_back)
{
    const int64_t hour = INT64_C(3600000000);
    Profile *profile = profile_open(".", test_jobs());
    assert_saved_as(profile, "Before", "before.json");
    os_set_file_time("levels/before.json", os_now() + hour);

    OwnLevel own = own_level_open(profile, NULL);
    Level *level = titled("Draft");
    own_level_keep_draft(profile, &own, level);
    assert_listed_first(profile, "Draft");
    assert_saved_as(profile, "Last", "last.json");
    assert_listed_first(profile, "Last");
    level_free(level);
    own_level_free(&own);
    close_quietly(profile);
}

TEST(bad_files_are_listed_or_set_aside_and_never_lost)
{
    Profile *profile = profile_open(".", test_jobs());
    assert_true(os_make_folder("levels", &(Error){0}) && os_make_folder("drafts", &(Error){0}));
    write_text("levels/bad.json", "{");
    write_text("drafts/0.json", "{");
    OwnLevelList list = own_levels_list(profile);
    assert_int_equal(list.count, 1);
    assert_contains(list.items[0].error.message, "bad.json: line 1");
    assert_notice(profile, "0.json");
    assert_int_equal(count_files("drafts", ".damaged-1"), 1);
    own_levels_free(&list);
    close_quietly(profile);
}

TEST(a_draft_from_a_newer_game_is_not_written_over)
{
    Profile *profile = profile_open(".", test_jobs());
    OwnLevel first = own_level_open(profile, "level.json");
    assert_true(os_make_folder("drafts", &(Error){0}));
    write_text(first.draft, "{\"format\": 2}");
    OwnLevel own = own_level_open(profile, "level.json");
    own_level_drop_draft(profile, &own);
    assert_notice(profile, "newer");
    assert_file_holds(first.draft, "{\"format\": 2}");
    own_level_free(&own);
    own_level_free(&first);
    close_quietly(profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_new_level_is_named_for_its_title_and_replaces_no_other),
        IN_SCRATCH(a_draft_comes_back_by_any_path_to_its_level_until_it_is_saved),
        IN_SCRATCH(a_failed_save_keeps_the_draft_and_deleting_spares_a_file_elsewhere),
        IN_SCRATCH(deleting_a_linked_level_takes_only_the_link),
        IN_SCRATCH(the_level_last_worked_on_is_first_after_the_clock_is_set_back),
        IN_SCRATCH(bad_files_are_listed_or_set_aside_and_never_lost),
        IN_SCRATCH(a_draft_from_a_newer_game_is_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
