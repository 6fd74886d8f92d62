#define _XOPEN_SOURCE 700

#include "base/os/files.h"

#include <unistd.h>

#include "support/files.h"

TEST(reading_stops_at_the_count_asked_for_and_names_what_went_wrong)
{
    write_text("a", "0123456789");
    Bytes bytes = {0};
    Error error = {0};
    assert_true(os_read_file("a", 4, &bytes, &error));
    assert_string_equal(bytes.items, "0123");
    assert_false(os_read_file("b", 4, &bytes, &error));
    assert_string_equal(error.message, "cannot be opened: No such file or directory");
    LIST_FREE(&bytes);
}

TEST(writing_goes_through_a_link_and_deleting_takes_only_the_link)
{
    Error error = {0};
    assert_int_equal(symlink("original", "link"), 0);
    assert_true(os_replace_file("link", "made", 4, &error));
    assert_file_holds("original", "made");
    assert_true(os_replace_file("link", "replaced", 8, &error));
    assert_true(os_file_status("link").is_link);
    assert_true(os_delete_file("link", &error));
    assert_false(os_file_exists("link"));
    assert_file_holds("original", "replaced");
    assert_true(os_delete_file("link", &error));
}

static void assert_player_folder(const char *data_home, const char *scratch, const char *expected)
{
    setenv("XDG_DATA_HOME", data_home, true);
    char *folder = os_player_folder();
    assert_string_equal(folder, phrase("%s/%s", scratch, expected).text);
    assert_int_equal(os_file_status(folder).kind, FILE_FOLDER);
    free(folder);
}

TEST(the_players_folder_ignores_a_data_home_that_is_empty_or_relative)
{
    char *scratch = os_absolute_path(".");
    setenv("HOME", scratch, true);
    assert_player_folder(phrase("%s/new/data", scratch).text, scratch, "new/data/vistulans");
    assert_player_folder("", scratch, ".local/share/vistulans");
    assert_player_folder("data", scratch, ".local/share/vistulans");
    setenv("HOME", "", true);
    assert_null(os_player_folder());
    free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(reading_stops_at_the_count_asked_for_and_names_what_went_wrong),
        IN_SCRATCH(writing_goes_through_a_link_and_deleting_takes_only_the_link),
        IN_SCRATCH(the_players_folder_ignores_a_data_home_that_is_empty_or_relative),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
