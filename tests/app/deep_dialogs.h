#ifndef TESTS_APP_DEEP_DIALOGS_H
#define TESTS_APP_DEEP_DIALOGS_H

/* Ways from the main menu to dialogs that take too many steps to be found by chance. */

#include <unistd.h>

#include "app/sitting.h"
#include "base/os.h"
#include "screens/library/sharing.h"
#include "screens/transfer/transfer.h"
#include "store/level_code.h"
#include "store/level_file.h"

static inline void open_library_of_two(Sitting *sitting)
{
    MatchRunner *match = random_match(1);
    text_replace(&match->record->level->title, "WAR");
    for (int i = 0; i < 2; i++)
        saves_keep(sitting->game->profile, &(SaveSlot){0}, match);
    match_free(match);
    game_push(sitting->game, library_screen(sitting->game));
}

static inline void ask_to_delete_a_match(Sitting *sitting)
{
    open_library_of_two(sitting);
    sitting_choose(sitting, tr("Delete"));
}

static inline void ask_to_delete_several_matches(Sitting *sitting)
{
    open_library_of_two(sitting);
    sitting_choose(sitting, tr("Delete several"));
    sitting_choose(sitting, tr("Select all"));
    sitting_choose(sitting, tr("Delete"));
}

/* Writes a level outside the player's folder, dated so that it comes first in any list. */
static inline void write_outside_level(Sitting *sitting, const char *path)
{
    const int64_t day = INT64_C(86400000000);
    Level *level = random_level(&(Random){0}, 4, 2);
    text_replace(&level->title, "OUTSIDE");
    profile_flush(sitting->game->profile);
    assert_true(level_file_write(path, level, &(Error){0}));
    level_free(level);
    os_set_file_time(path, os_now() + day);
}

static inline void ask_to_remove_a_link(Sitting *sitting)
{
    write_outside_level(sitting, "linked.json");
    assert_true(os_make_folder("levels", &(Error){0}));
    assert_int_equal(symlink("../linked.json", "levels/link.json"), 0);
    game_push(sitting->game, my_levels_screen(sitting->game));
    sitting_choose(sitting, tr("Delete"));
    assert_true(os_delete_file("levels/link.json", &(Error){0}));
}

static inline void ask_to_discard_a_draft(Sitting *sitting)
{
    Profile *profile = sitting->game->profile;
    write_outside_level(sitting, "drafted.json");
    OwnLevel own = own_level_open(profile, "drafted.json");
    text_replace(&own.saved->title, "DRAFTED");
    own_level_keep_draft(profile, &own, own.saved);
    profile_flush(profile);
    game_push(sitting->game, my_levels_screen(sitting->game));
    sitting_choose(sitting, tr("Delete"));
    own_level_drop_draft(profile, &own);
    own_level_free(&own);
}

static inline void load_a_level(Sitting *sitting)
{
    load_file(sitting->game, TESTS_FOLDER "/../docs/examples/ford.json");
}

static inline void receive_a_level(Sitting *sitting)
{
    Level *level = random_level(&(Random){0}, 4, 2);
    text_replace(&level->title, "SENT");
    char *code = level_to_code(level, &(Error){0});
    load_code(sitting->game, code);
    free(code);
    level_free(level);
}

static inline void ask_to_name_a_level(Sitting *sitting)
{
    Game *game = sitting->game;
    game_push(game, editor_screen(game, own_level_open(game->profile, NULL)));
    sitting_click_on(sitting, tr("Save"));
}

#endif
