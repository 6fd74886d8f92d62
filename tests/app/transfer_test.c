/* Downloading and loading on a desktop, worked as a player would, with no window. */

#include "base/os.h"
#include "sitting.h"

static const char LEVEL[] = TESTS_FOLDER "/../docs/examples/everything.json";

static void load(Sitting *sitting, const char *button, const char *file)
{
    sitting_click_on(sitting, button);
    assert_string_equal(sitting_screen(sitting), "Load a file");
    sitting_choose(sitting, file);
    assert_string_equal(sitting_screen(sitting), "The file is loaded");
    sitting_click_on(sitting, "Close");
}

TEST(a_level_is_loaded_and_downloaded_in_the_desktops_own_folder)
{
    assert_true(os_make_folder(".config", &(Error){0}) && os_make_folder("Pobrane", &(Error){0}));
    write_text(".config/user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Pobrane\"\n");
    char *level = read_text(LEVEL);
    write_text("Pobrane/gift.json", level);
    free(level);
    Sitting sitting = sitting_open_on_menu();
    sitting_click_on(&sitting, "My levels");
    load(&sitting, "Load a file", "gift.json");
    sitting_click_on(&sitting, "Share");
    sitting_click_on(&sitting, "Download");
    sitting_click_on(&sitting, "Download");
    assert_contains(sitting.game->toast.news.text, "-2.json");
    assert_int_equal(count_files("Pobrane", ".json"), 3);
    sitting_close(&sitting);
}

TEST(a_match_comes_back_from_its_own_file_and_from_a_profile)
{
    Sitting sitting = sitting_open_on_menu();
    MatchRunner *match = random_match(1);
    play_until(match, 1, 20);
    saves_keep_named(sitting.game->profile, "Dawn", match, (PlaySettings){0});
    match_free(match);
    sitting_click_on(&sitting, "Saves and replays");
    sitting_click_on(&sitting, "Download");
    sitting_click_on(&sitting, "Back");
    sitting_click_on(&sitting, "Settings");
    sitting_click_on(&sitting, "Profile");
    sitting_click_on(&sitting, "Download my profile");

    const char *const files[] = {"dawn-record.json", "vistulans-profile.json", NULL};
    for (int i = 0; i < COUNT_OF(files); i++) {
        SaveList saves = saves_list(sitting.game->profile, SHELF_NAMED);
        assert_int_equal(saves.count, 1);
        saves_delete(sitting.game->profile, &saves.items[0]);
        saves_free_list(&saves);
        if (files[i])
            load(&sitting, "Load a profile", files[i]);
    }
    open_dropped_file(sitting.game, "Downloads/vistulans-profile.json");
    assert_int_equal(count_files("matches", ".json"), 1);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_level_is_loaded_and_downloaded_in_the_desktops_own_folder),
        IN_SCRATCH(a_match_comes_back_from_its_own_file_and_from_a_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
