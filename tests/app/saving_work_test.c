/* The editor beside other programs and other windows, none of whose work may be lost. */

#include <sys/stat.h>
#include <utime.h>

#include "screens/editor/editor.h"
#include "sitting.h"
#include "store/level_file.h"

static const char PATH[] = "level.json";
static const char THEIRS[] = "not a level any more";

static void hold(Sitting *sitting, SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}};
    sitting_send(sitting, event, 0, true);
}

static const char *screen_after(Sitting *sitting, SDL_Scancode key, bool with_control)
{
    hold(sitting, SDL_SCANCODE_LCTRL, with_control);
    hold(sitting, key, true);
    hold(sitting, key, false);
    hold(sitting, SDL_SCANCODE_LCTRL, false);
    return sitting_screen(sitting);
}

static void open_editor(Sitting *sitting)
{
    Game *game = sitting->game;
    game_close_screens(game);
    game_push(game, editor_screen(game, own_level_open(game->profile, PATH)));
    sitting_send(sitting, (SDL_Event){0}, 0, true);
}

static void retitle(Editor *editor, const char *title)
{
    text_replace(&editor->document->level->title, title);
    document_commit(editor->document);
    editor_keep_draft(editor);
}

/* The file is dated long ago, so that any change to it shows. */
static Sitting sit_down(void)
{
    Level *level = random_level(&(Random){0}, 6, 2);
    assert_true(level_file_write(PATH, level, &(Error){0}));
    assert_int_equal(utime(PATH, &(struct utimbuf){1, 1}), 0);
    level_free(level);
    Sitting sitting = sitting_open();
    open_editor(&sitting);
    return sitting;
}

static void assert_titled(const char *path, const char *title)
{
    Level *level = level_file_read(path, &(Error){0});
    assert_non_null(level);
    assert_string_equal(level->title, title);
    level_free(level);
}

TEST(a_file_changed_outside_is_replaced_only_on_request_even_after_a_crash)
{
    Sitting sitting = sit_down();
    retitle((Editor *)sitting_top(&sitting), "Mine");
    write_text(PATH, THEIRS);
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_S, true), "Save it elsewhere?");
    open_editor(&sitting);
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_S, true), "Save it elsewhere?");
    assert_file_holds(PATH, THEIRS);

    screen_after(&sitting, SDL_SCANCODE_TAB, false);
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_RETURN, false), "Editor");
    assert_titled(PATH, "Mine");
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_S, true), "Editor");
    sitting_close(&sitting);
}

TEST(work_on_a_read_only_file_is_saved_elsewhere_on_the_way_out)
{
    Sitting sitting = sit_down();
    char *before = read_text(PATH);
    assert_int_equal(chmod(PATH, 0444), 0);
    retitle((Editor *)sitting_top(&sitting), "Mine");
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_ESCAPE, false), "Save before leaving?");
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_RETURN, false), "Save it elsewhere?");
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_RETURN, false), "Main menu");
    assert_file_holds(PATH, before);
    assert_titled("levels/mine.json", "Mine");
    assert_int_equal(count_files("drafts", ""), 0);
    free(before);
    sitting_close(&sitting);
}

TEST(leaving_asks_when_the_file_has_been_deleted)
{
    Sitting sitting = sit_down();
    assert_int_equal(remove(PATH), 0);
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_ESCAPE, false), "Save before leaving?");
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_RETURN, false), "Main menu");
    assert_true(os_file_exists(PATH));
    sitting_close(&sitting);
}

TEST(a_second_editor_of_a_file_leaves_the_draft_of_the_first_alone)
{
    Sitting sitting = sit_down();
    Game *game = sitting.game;
    retitle((Editor *)sitting_top(&sitting), "First");
    Editor *second = (Editor *)editor_screen(game, own_level_open(game->profile, PATH));
    assert_true(document_is_saved(second->document));
    game_push(game, &second->screen);
    retitle(second, "Second");
    editor_save(second);

    open_editor(&sitting);
    assert_string_equal(((Editor *)sitting_top(&sitting))->document->level->title, "First");
    assert_string_equal(screen_after(&sitting, SDL_SCANCODE_S, true), "Save it elsewhere?");
    assert_titled(PATH, "Second");
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_file_changed_outside_is_replaced_only_on_request_even_after_a_crash),
        IN_SCRATCH(work_on_a_read_only_file_is_saved_elsewhere_on_the_way_out),
        IN_SCRATCH(leaving_asks_when_the_file_has_been_deleted),
        IN_SCRATCH(a_second_editor_of_a_file_leaves_the_draft_of_the_first_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
