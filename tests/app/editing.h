#ifndef TESTS_APP_EDITING_H
#define TESTS_APP_EDITING_H

/* A sitting with the editor open. */

#include <utime.h>

#include "sitting.h"
#include "store/level_file.h"

#define LEVEL_PATH "level.json"

static inline void editing_open(Sitting *sitting, const char *path)
{
    Game *game = sitting->game;
    game_close_screens(game);
    game_push(game, editor_screen(game, own_level_open(game->profile, path)));
    sitting_do(sitting, (SDL_Event){0});
}

/* Takes the level. Its file is dated long ago, so that any change to it shows. */
static inline Sitting editing_start(Level *level)
{
    assert_true(level_file_write(LEVEL_PATH, level, &(Error){0}));
    assert_int_equal(utime(LEVEL_PATH, &(struct utimbuf){.actime = 1, .modtime = 1}), 0);
    level_free(level);
    Sitting sitting = sitting_open();
    editing_open(&sitting, LEVEL_PATH);
    return sitting;
}

/* Returns the level as the map shows it. */
static inline const Level *editing_level(Sitting *sitting)
{
    sitting_do(sitting, (SDL_Event){0});
    return editor_screen_stage(sitting_top(sitting))->level;
}

/* Replaces a field's text. The field is left first, so that it is entered with all selected. */
static inline void editing_type_in(Sitting *sitting, const char *field, const char *text)
{
    sitting_focus(sitting, "Save");
    sitting_focus(sitting, field);
    sitting_press(sitting, SDL_SCANCODE_BACKSPACE);
    sitting_type(sitting, text);
}

static inline const char *editing_shown(Sitting *sitting, const char *field)
{
    sitting_do(sitting, (SDL_Event){0});
    return control_named(&sitting->game->ui, field)->value;
}

#endif
