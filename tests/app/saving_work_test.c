/* The editor beside other programs and other windows, none of whose work may be lost. */

#include <sys/stat.h>
#include <unistd.h>

#include "editing.h"

static const char THEIRS[] = "not a level any more";

static void retitle(Sitting *sitting, const char *title)
{
    sitting_click_on(sitting, "Story");
    editing_type_in(sitting, "Title", title);
}

static const char *screen_after(Sitting *sitting, const char *button)
{
    sitting_click_on(sitting, button);
    sitting_do(sitting, (SDL_Event){0});
    return sitting_screen(sitting);
}

static Sitting sit_down(void)
{
    return editing_start(random_level(&(Random){0}, 6, 2));
}

static void assert_titled(const char *path, const char *title)
{
    Level *level = unfinished_level_file_read(path, &(Error){0});
    assert_non_null(level);
    assert_string_equal(level->title, title);
    level_free(level);
}

TEST(a_file_changed_outside_is_replaced_only_on_request_even_after_a_crash)
{
    Sitting sitting = sit_down();
    retitle(&sitting, "Mine");
    write_text(LEVEL_PATH, THEIRS);
    assert_string_equal(screen_after(&sitting, "Save"), "Save it elsewhere?");
    editing_open(&sitting, LEVEL_PATH);
    assert_string_equal(screen_after(&sitting, "Save"), "Save it elsewhere?");
    assert_file_holds(LEVEL_PATH, THEIRS);

    assert_string_equal(screen_after(&sitting, "Save over it"), "Editor");
    assert_titled(LEVEL_PATH, "Mine");
    assert_string_equal(screen_after(&sitting, "Save"), "Editor");
    sitting_close(&sitting);
}

TEST(work_on_a_read_only_file_is_saved_elsewhere_on_the_way_out)
{
    Sitting sitting = sit_down();
    char *before = read_text(LEVEL_PATH);
    assert_int_equal(chmod(LEVEL_PATH, 0444), 0);
    retitle(&sitting, "Mine");
    assert_string_equal(screen_after(&sitting, "Leave the editor"), "Save before leaving?");
    assert_string_equal(screen_after(&sitting, "Save and leave"), "Save it elsewhere?");
    assert_string_equal(screen_after(&sitting, "Save as a new level"), "Name the level");
    assert_string_equal(screen_after(&sitting, "Save"), "Main menu");
    assert_file_holds(LEVEL_PATH, before);
    assert_titled("levels/mine.json", "Mine");
    assert_int_equal(count_files("drafts", ""), 0);
    free(before);
    sitting_close(&sitting);
}

TEST(a_new_level_is_asked_its_name_once_and_replaces_none_of_that_name)
{
    Sitting sitting = sitting_open();
    for (int count = 1; count <= 2; count++) {
        editing_open(&sitting, NULL);
        assert_string_equal(screen_after(&sitting, "Save"), "Name the level");
        assert_string_equal(screen_after(&sitting, "Cancel"), "Editor");
        assert_string_equal(screen_after(&sitting, "Save"), "Name the level");
        sitting_press(&sitting, SDL_SCANCODE_BACKSPACE);
        sitting_type(&sitting, " ");
        sitting_press(&sitting, SDL_SCANCODE_RETURN);
        assert_string_equal(sitting_screen(&sitting), "Name the level");
        sitting_press(&sitting, SDL_SCANCODE_BACKSPACE);
        sitting_type(&sitting, "Łęg");
        sitting_press(&sitting, SDL_SCANCODE_RETURN);
        assert_titled("levels/Łęg.json", "Łęg");
        assert_string_equal(screen_after(&sitting, "Save"), "Editor");
        assert_int_equal(count_files("levels", ".json"), count);
    }
    sitting_close(&sitting);
}

TEST(leaving_asks_when_the_file_has_been_deleted)
{
    Sitting sitting = sit_down();
    assert_int_equal(remove(LEVEL_PATH), 0);
    assert_string_equal(screen_after(&sitting, "Leave the editor"), "Save before leaving?");
    assert_string_equal(screen_after(&sitting, "Save and leave"), "Main menu");
    assert_true(os_file_exists(LEVEL_PATH));
    sitting_close(&sitting);
}

TEST(closing_the_window_asks_about_unsaved_work)
{
    Sitting sitting = sit_down();
    retitle(&sitting, "Mine");
    assert_true(sitting_send(&sitting, (SDL_Event){.type = SDL_QUIT}, 0, true));
    sitting_click_on(&sitting, "Save and leave");
    assert_int_equal(sitting.game->screens.count, 0);
    assert_titled(LEVEL_PATH, "Mine");
    sitting_close(&sitting);
}

TEST(a_second_editor_of_a_file_leaves_the_draft_of_the_first_alone)
{
    Sitting sitting = sit_down();
    Game *game = sitting.game;
    retitle(&sitting, "First");
    game_push(game, editor_screen(game, own_level_open(game->profile, LEVEL_PATH)));
    sitting_click_on(&sitting, "Story");
    assert_string_not_equal(editing_shown(&sitting, "Title"), "First");
    retitle(&sitting, "Second");
    sitting_click_on(&sitting, "Save");

    editing_open(&sitting, LEVEL_PATH);
    assert_string_equal(editing_level(&sitting)->title, "First");
    assert_string_equal(screen_after(&sitting, "Save"), "Save it elsewhere?");
    assert_titled(LEVEL_PATH, "Second");
    sitting_close(&sitting);
}

/* The campaign is one in the scratch folder, so that a failure cannot harm the real one. */
static void open_beside_campaign(Sitting *sitting, const char *path)
{
    Canvas *canvas = sitting->game->ui.canvas;
    text_replace(&canvas->folder, "data");
    editing_open(sitting, path);
    text_replace(&canvas->folder, DATA_FOLDER);
}

TEST(a_mission_is_saved_as_a_copy_by_whatever_path_it_was_opened)
{
    static const char *const FOLDERS[] = {"data", "data/levels", "data/levels/campaign"};
    static const char MISSION[] = "data/levels/campaign/01.json";
    static const char *const PATHS[] = {MISSION, "data/levels/../levels/campaign/01.json",
                                        "link.json", "linked-folder/01.json",
                                        "data/levels/campaign/31.json"};
    Sitting sitting = sit_down();
    char *before = read_text(LEVEL_PATH);
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        assert_true(os_make_folder(FOLDERS[i], &(Error){0}));
    write_text(MISSION, before);
    assert_int_equal(symlink(MISSION, "link.json"), 0);
    assert_int_equal(symlink(FOLDERS[2], "linked-folder"), 0);
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        open_beside_campaign(&sitting, PATHS[i]);
        retitle(&sitting, "Mine");
        assert_string_equal(screen_after(&sitting, "Save"), "Save it elsewhere?");
        assert_string_equal(screen_after(&sitting, "Save as a new level"), "Name the level");
        assert_string_equal(screen_after(&sitting, "Save"), "Editor");
        assert_string_equal(screen_after(&sitting, "Save"), "Editor");
        assert_int_equal(count_files("levels", ".json"), i + 1);
        assert_int_equal(count_files(FOLDERS[2], ""), 1);
        assert_file_holds(MISSION, before);
    }
    free(before);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_file_changed_outside_is_replaced_only_on_request_even_after_a_crash),
        IN_SCRATCH(work_on_a_read_only_file_is_saved_elsewhere_on_the_way_out),
        IN_SCRATCH(a_new_level_is_asked_its_name_once_and_replaces_none_of_that_name),
        IN_SCRATCH(leaving_asks_when_the_file_has_been_deleted),
        IN_SCRATCH(closing_the_window_asks_about_unsaved_work),
        IN_SCRATCH(a_second_editor_of_a_file_leaves_the_draft_of_the_first_alone),
        IN_SCRATCH(a_mission_is_saved_as_a_copy_by_whatever_path_it_was_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
