#include "platform/audio/bank.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/text.h"

static const char *const AMBIENCE_NAMES[AMBIENCE_COUNT] = {
    [AMBIENCE_FOREST] = "forest",
    [AMBIENCE_RIVER] = "river",
};

static const char *const MATCH_PIECE_NAMES[MATCH_PIECE_COUNT] = {
    "amber_road",
    "high_pastures",
    "ember_dance",
};

/* Frees the path. */
static void *finish_loading(void *loaded, char *path)
{
    if (!loaded)
        SDL_Log("Playing without %s: %s", path, SDL_GetError());
    free(path);
    return loaded;
}

static Mix_Chunk *load_sound(const char *asset_folder, const char *name)
{
    char *path = text_format("%s/sounds/%s.ogg", asset_folder, name);
    return finish_loading(Mix_LoadWAV(path), path);
}

static Mix_Music *load_piece(const char *asset_folder, const char *name)
{
    char *path = text_format("%s/music/%s.ogg", asset_folder, name);
    return finish_loading(Mix_LoadMUS(path), path);
}

bool audio_bank_load_next(AudioBank *bank, const char *asset_folder)
{
    int step = bank->steps_loaded++;
    if (step < SOUND_COUNT) {
        const SoundSpec *spec = sound_spec((Sound)step);
        for (int variant = 0; variant < spec->variants; variant++)
            bank->effects[step][variant] =
                load_sound(asset_folder, phrase("%s_%d", spec->name, variant + 1).text);
        return true;
    }
    int loop = step - SOUND_COUNT;
    if (loop < AMBIENCE_COUNT) {
        bank->ambience[loop] = load_sound(asset_folder, AMBIENCE_NAMES[loop]);
        return true;
    }
    bank->menu_piece = load_piece(asset_folder, "menu");
    for (int piece = 0; piece < MATCH_PIECE_COUNT; piece++)
        bank->match_pieces[piece] = load_piece(asset_folder, MATCH_PIECE_NAMES[piece]);
    return false;
}

void audio_bank_free(AudioBank *bank)
{
    Mix_FreeMusic(bank->menu_piece);
    for (int piece = 0; piece < MATCH_PIECE_COUNT; piece++)
        Mix_FreeMusic(bank->match_pieces[piece]);
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++)
        Mix_FreeChunk(bank->ambience[loop]);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < SOUND_MAX_VARIANTS; variant++)
            Mix_FreeChunk(bank->effects[sound][variant]);
    }
}
