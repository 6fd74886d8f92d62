/* The openings in and around the editor. */

#include <stdio.h>

#include "app/monkey/openings.h"
#include "base/language.h"
#include "store/level_file.h"

static OwnLevel unsaved_level(Game *game)
{
    OwnLevel own = own_level_open(game->profile, NULL);
    own.unsaved = level_file_read(TESTS_FOLDER "/../docs/examples/everything.json", &(Error){0});
    return own;
}

void open_editor(Monkey *monkey, Opening opening)
{
    static const char *const BUTTONS[] = {[AT_SAVING_ELSEWHERE] = "Save",
                                          [AT_LEAVING_EDITOR] = "Leave the editor",
                                          [AT_FAIRNESS] = "Fairness"};
    Game *game = monkey->sitting.game;
    OwnLevel own = unsaved_level(game);
    assert_true(os_make_folder("levels", &(Error){0}));
    own.path = text_copy("levels/changed-outside.json");
    write_text(own.path, "");
    game_push(game, editor_screen(game, own));
    monkey_settle(monkey);
    if (opening != AT_EDITOR)
        sitting_click_on(&monkey->sitting, tr(BUTTONS[opening]));
}

static void empty_levels_folder(void)
{
    static const char *const FOLDERS[] = {"levels", "drafts"};
    for (int f = 0; f < COUNT_OF(FOLDERS); f++) {
        PathList files = os_list_folder(FOLDERS[f], ".json");
        for (int i = 0; i < files.count; i++)
            assert_int_equal(remove(files.items[i]), 0);
        os_free_paths(&files);
    }
}

void open_own_levels(Monkey *monkey, Opening opening)
{
    Game *game = monkey->sitting.game;
    empty_levels_folder();
    OwnLevel own = unsaved_level(game);
    assert_true(own_level_save(game->profile, &own, own.unsaved, &(Error){0}));
    own_level_free(&own);
    game_push(game, main_menu_screen(game));
    game_push(game, opening == AT_NEW_LEVEL ? new_level_screen(game) : my_levels_screen(game));
    if (opening != AT_LEVEL_DELETION)
        return;
    monkey_settle(monkey);
    sitting_choose(&monkey->sitting, "Delete");
}
