#include "screens/match/match_saver.h"

#include "base/random.h"
#include "gfx/image_file.h"
#include "view/portrait.h"

enum { PICTURE_WIDTH = 272 };

#define AUTOSAVE_SECONDS 4.0F

/* Returns a number that changes whenever there is something new to save. */
static uint64_t state_of(const MatchSaver *saver)
{
    PlaySettings play = saver->slot.play;
    uint64_t state = hash_mix(match_version(saver->match), saver->match->record->difficulty);
    state = hash_mix(state, (uint64_t)play.speed << 32 | (uint64_t)play.percent);
    return hash_mix(state, (uint64_t)play.lesson << 1 | play.halted);
}

MatchSaver match_saver_create(Game *game, MatchRunner *match, const Seat *seat, Scene *scene,
                              const MatchOptions *options)
{
    MatchSaver saver = {.game = game,
                        .match = match,
                        .scene = scene,
                        .slot = options->slot,
                        .record_path = options->record_path,
                        .watched = seat->tribe == NO_TRIBE,
                        .together = options->together,
                        .stakes = options->stakes,
                        .playtest = game->screens_under_playtest > 0};
    /* Saving a continued match at once makes it the newest, and so the next to be continued. */
    saver.saved_state =
        saver.slot.continues.text[0] || saver.together ? UINT64_MAX : state_of(&saver);
    return saver;
}

/* A match that never began is written nowhere, so it can replace nothing. */
static bool has_begun(const MatchSaver *saver)
{
    return match_version(saver->match) > 0;
}

static void save_if_changed(MatchSaver *saver)
{
    bool worth_saving = has_begun(saver) && !saver->playtest &&
                        (!saver->watched || saver->together || match_is_over(saver->match));
    saver->seconds_unsaved = 0;
    if (!worth_saving || !saver->game->profile || saver->saved_state == state_of(saver))
        return;
    saver->saved_state = state_of(saver);
    if (saver->stakes.held) {
        sagas_keep_battle(saver->game->profile, saver->stakes.saga, saver->match, saver->slot.play);
        return;
    }
    saver->wants_picture = true;
    (saver->together ? saves_keep_abandoned : saves_keep)(saver->game->profile, &saver->slot,
                                                          saver->match);
}

/* The picture would cost a running match a frame, so it waits for match_saver_save. */
void match_saver_update(MatchSaver *saver, float seconds)
{
    saver->seconds_unsaved += seconds;
    bool stands = saver->match->paused || match_is_over(saver->match);
    if (saver->seconds_unsaved >= AUTOSAVE_SECONDS || (stands && !saver->together))
        save_if_changed(saver);
}

static void save_picture(MatchSaver *saver, SaveSlot *slot)
{
    Image picture = portrait_of_scene(saver->scene, saver->match->sim, PICTURE_WIDTH);
    Bytes jpeg = image_to_jpeg(&picture);
    if (jpeg.count > 0)
        saves_keep_picture(saver->game->profile, slot, jpeg.items, (size_t)jpeg.count);
    LIST_FREE(&jpeg);
    image_free(&picture);
}

void match_saver_save(MatchSaver *saver)
{
    save_if_changed(saver);
    if (saver->wants_picture)
        save_picture(saver, &saver->slot);
    saver->wants_picture = false;
}

bool match_saver_save_as(MatchSaver *saver, const char *name)
{
    SaveSlot slot = saves_keep_named(saver->game->profile, name, saver->match, saver->slot.play);
    if (!saves_wait_for(saver->game->profile, &slot))
        return false;
    save_picture(saver, &slot);
    return true;
}

const char *match_saver_abandon(MatchSaver *saver)
{
    Profile *profile = saver->game->profile;
    if (match_is_over(saver->match))
        return NULL;
    if (!has_begun(saver) || (!saver->slot.file.text[0] && !saver->record_path))
        return saver->record_path;
    saver->saved_state = state_of(saver);
    saver->wants_picture = true;
    saves_keep_abandoned(profile, &saver->slot, saver->match);
    return saver->record_path && saves_wait_for(profile, &saver->slot) ? saver->record_path : NULL;
}

void match_saver_release(MatchSaver *saver)
{
    saver->stakes.held = false;
    saver->saved_state = UINT64_MAX;
}

void match_saver_write_record(MatchSaver *saver)
{
    Game *game = saver->game;
    if (!saver->record_path || !has_begun(saver))
        return;
    game->failure = (Error){0};
    if (!saves_write_to(saver->record_path, saver->match, &game->failure))
        toast_notice(&game->toast, &game->failure);
    else if (match_is_over(saver->match))
        saver->record_path = NULL; /* There is no more to write. */
}
