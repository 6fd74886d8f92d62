/* Levels leave My levels and enter it as codes, worked as a player would, with no window. */

#include "screens/game.h"
#include "sitting.h"
#include "store/level_code.h"

static Sitting sit_at_my_levels(void)
{
    Sitting sitting = sitting_open_on_menu();
    sitting_click_on(&sitting, "My levels");
    return sitting;
}

/* Every level has the same title. The caller frees the code. */
static char *code_of_level(int places)
{
    Level *level = random_level(&(Random){0}, places, 2);
    text_replace(&level->title, "Gift");
    char *code = level_to_code(level, &(Error){0});
    level_free(level);
    return code;
}

static void paste(Sitting *sitting, const char *text)
{
    SDL_SetClipboardText(text);
    sitting_choose(sitting, "Paste a code");
}

TEST(a_pasted_level_is_kept_played_and_passed_on_unchanged)
{
    Sitting sitting = sit_at_my_levels();
    char *code = code_of_level(4);
    SDL_SetClipboardText(code);
    sitting_press_with(&sitting, KMOD_LCTRL, SDL_SCANCODE_V);
    assert_string_equal(sitting_screen(&sitting), "A level for you");
    sitting_click_on(&sitting, "Close");

    SDL_SetClipboardText("");
    sitting_click_on(&sitting, "Share");
    sitting_press_with(&sitting, KMOD_LCTRL, SDL_SCANCODE_C);
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, code);
    SDL_free(copied);
    sitting_click_on(&sitting, "Close");

    paste(&sitting, code);
    sitting_click_on(&sitting, "Play");
    assert_string_equal(sitting_screen(&sitting), "Match");
    assert_int_equal(count_files("levels", ".json"), 1);
    free(code);
    sitting_close(&sitting);
}

TEST(a_level_is_added_once_and_replaces_none_of_its_title)
{
    Sitting sitting = sit_at_my_levels();
    char *first = code_of_level(4);
    char *second = code_of_level(5);
    paste(&sitting, first);
    sitting_click_on(&sitting, "Close");
    char *before = read_text("levels/gift.json");
    paste(&sitting, second);
    assert_true(sitting_shows(&sitting, "It is now in My levels."));
    sitting_click_on(&sitting, "Close");
    paste(&sitting, first);
    assert_true(sitting_shows(&sitting, "It was already in My levels."));
    assert_file_holds("levels/gift.json", before);
    assert_int_equal(count_files("levels", ".json"), 2);
    free(before);
    free(first);
    free(second);
    sitting_close(&sitting);
}

TEST(a_bad_code_adds_nothing_and_says_why)
{
    Sitting sitting = sit_at_my_levels();
    char *code = code_of_level(4);
    code[strlen(code) / 2] = '\0';
    paste(&sitting, code);
    assert_string_equal(sitting_screen(&sitting), "My levels");
    assert_true(sitting_shows(&sitting, "cut short"));
    assert_int_equal(count_files("levels", ".json"), 0);
    free(code);
    sitting_close(&sitting);
}

TEST(a_message_that_came_as_a_file_can_be_dropped)
{
    Sitting sitting = sit_at_my_levels();
    char *code = code_of_level(4);
    write_text("message.txt", code);
    open_dropped_file(sitting.game, "message.txt");
    assert_int_equal(count_files("levels", ".json"), 1);
    free(code);
    sitting_close(&sitting);
}

TEST(a_link_that_starts_the_game_shows_its_level_over_the_menu)
{
    Sitting sitting = sitting_open();
    char *code = code_of_level(4);
    game_go(sitting.game, (Destination){.to = SCREEN_HOME});
    open_code(sitting.game, code);
    sitting_click_on(&sitting, "Close");
    assert_string_equal(sitting_screen(&sitting), "Main menu");
    free(code);
    sitting_close(&sitting);
}

TEST(the_folder_is_made_and_named)
{
    Sitting sitting = sit_at_my_levels();
    sitting_click_on(&sitting, "Show the folder");
    assert_contains(sitting.game->toast.news.text, "./levels");
    assert_true(os_file_exists("levels"));
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_pasted_level_is_kept_played_and_passed_on_unchanged),
        IN_SCRATCH(a_level_is_added_once_and_replaces_none_of_its_title),
        IN_SCRATCH(a_bad_code_adds_nothing_and_says_why),
        IN_SCRATCH(a_message_that_came_as_a_file_can_be_dropped),
        IN_SCRATCH(a_link_that_starts_the_game_shows_its_level_over_the_menu),
        IN_SCRATCH(the_folder_is_made_and_named),
    };
    /* SDL keeps a clipboard only while it has a video driver. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_Init(SDL_INIT_VIDEO);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
