#include "screens/match/match_screen_state.h"
#include "store/record_file.h"
#include "view/portrait.h"

enum { PICTURE_WIDTH = 408 };

#define AUTOSAVE_SECONDS 4.0F

void match_screen_autosave(MatchScreen *self, float seconds)
{
    self->seconds_unsaved += seconds;
    /* A match that is only being watched is worth keeping once it is whole. */
    bool worth_keeping = self->player != NO_TRIBE || self->over;
    if (self->seconds_unsaved < AUTOSAVE_SECONDS || self->options.playtest)
        return;
    self->seconds_unsaved = 0;
    if (!worth_keeping || self->saved_version == match_screen_version(self))
        return;
    self->saved_version = match_screen_version(self);
    self->wants_picture = true;
    saves_keep(self->game->profile, &self->options.slot, self->match);
}

void match_screen_save_picture(MatchScreen *self, SaveSlot *slot)
{
    Image picture = portrait_of_scene(self->scene, self->sim, PICTURE_WIDTH);
    size_t size = 0;
    void *png = image_to_png(&picture, &size);
    if (png)
        saves_keep_picture(self->game->profile, slot, png, size);
    free(png);
    image_free(&picture);
}

/* The picture would cost a running match a frame, so it waits for a pause. */
void match_screen_save(MatchScreen *self)
{
    match_screen_autosave(self, INFINITY);
    if (self->wants_picture)
        match_screen_save_picture(self, &self->options.slot);
    self->wants_picture = false;
}

/* An attempt that is given up becomes a replay, so that Continue never offers it. */
void match_screen_abandon(MatchScreen *self)
{
    SaveSlot *slot = &self->options.slot;
    if (!slot->file.text[0] || self->over)
        return;
    self->saved_version = match_screen_version(self);
    saves_keep_abandoned(self->game->profile, slot, self->match);
}

void match_screen_write_record(MatchScreen *self)
{
    const char *path = self->options.record_path;
    Game *game = self->game;
    if (!path)
        return;
    game->failure = (Error){0};
    if (!record_file_write(path, match_record(self->match), &game->failure))
        toast_notice(&game->toast, &game->failure);
    else if (self->over)
        self->options.record_path = NULL; /* A second attempt must not replace a whole match. */
}
