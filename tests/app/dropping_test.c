/* Files dropped on the window, with no window. */

#include "sitting.h"
#include "store/level_file.h"
#include "store/record_file.h"

static const char LEVEL[] = TESTS_FOLDER "/../docs/examples/everything.json";

static const char *drop(Sitting *sitting, const char *path)
{
    open_dropped_file(sitting->game, path);
    assert_true(sitting_send(sitting, (SDL_Event){0}, 0, true));
    return sitting_screen(sitting);
}

static void write_record(const char *path, bool finished)
{
    MatchRunner *match = random_match(1);
    play_until(match, 1, 20);
    if (finished)
        make_winner(match, 0);
    assert_true(record_file_write(path, match_record(match), &(Error){0}));
    match_free(match);
}

TEST(each_kind_of_file_opens_where_it_belongs)
{
    write_record("going.json", false);
    write_record("over.json", true);
    write_text("bad.json", "{");
    write_text(
        "unfinished.json",
        "{\"format\": 1, \"title\": \"\", \"vertices\": [], \"edges\": [], \"tribes\": "
        "[{\"id\": \"a\", \"control\": \"human\"}, {\"id\": \"b\", \"control\": \"easy\"}]}");
    Sitting sitting = sitting_open_on_menu();
    assert_string_equal(drop(&sitting, "bad.json"), "Main menu");
    assert_contains(sitting.game->toast.notice.message, "bad.json: line 1");
    assert_string_equal(drop(&sitting, LEVEL), "Conversation");
    assert_string_equal(drop(&sitting, "going.json"), "Paused");
    assert_string_equal(drop(&sitting, "over.json"), "Replay");
    assert_string_equal(drop(&sitting, "unfinished.json"), "Editor");
    assert_string_equal(drop(&sitting, LEVEL), "Editor");
    sitting_close(&sitting);
}

TEST(the_editor_loses_nothing_to_a_drop)
{
    write_record("going.json", false);
    Sitting sitting = sitting_open_on_menu();
    Level *level = level_file_read(LEVEL, &(Error){0});
    game_go(sitting.game, (Destination){.to = SCREEN_EDITOR_WITHOUT_FILE, .level = level});
    sitting_press(&sitting, SDL_SCANCODE_Q);
    sitting_press(&sitting, SDL_SCANCODE_DELETE);
    assert_string_equal(drop(&sitting, "going.json"), "Paused");
    OwnLevelList list = own_levels_list(sitting.game->profile);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.items[0].unsaved->vertices.count, 0);
    assert_int_equal(list.items[0].unsaved->creatures.count, 3);
    own_levels_free(&list);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH(each_kind_of_file_opens_where_it_belongs),
                                       IN_SCRATCH(the_editor_loses_nothing_to_a_drop)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
