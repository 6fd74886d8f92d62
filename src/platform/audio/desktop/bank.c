#include "platform/audio/desktop/bank.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/text.h"

/* Frees the path. */
static void *finish_loading(void *loaded, char *path)
{
    if (!loaded)
        SDL_Log("Playing without %s: %s", path, SDL_GetError());
    free(path);
    return loaded;
}

static Mix_Chunk *load_sound(const char *asset_folder, Phrase file)
{
    char *path = text_format("%s/%s", asset_folder, file.text);
    return finish_loading(Mix_LoadWAV(path), path);
}

static Mix_Music *load_tune(const char *asset_folder, Phrase file)
{
    char *path = text_format("%s/%s", asset_folder, file.text);
    return finish_loading(Mix_LoadMUS(path), path);
}

bool audio_bank_load_next(AudioBank *bank, const char *asset_folder)
{
    int step = bank->steps_loaded++;
    if (step < SOUND_COUNT) {
        const SoundSpec *spec = sound_spec((Sound)step);
        for (int variant = 0; variant < spec->variants; variant++)
            bank->effects[step][variant] = load_sound(
                asset_folder, sound_file((SoundVariant){.sound = (Sound)step, .variant = variant}));
        return true;
    }
    int loop = step - SOUND_COUNT;
    if (loop < AMBIENCE_COUNT) {
        bank->ambience[loop] = load_sound(asset_folder, ambience_file(loop));
        return true;
    }
    for (int tune = 0; tune < TUNE_COUNT; tune++)
        bank->tunes[tune] = load_tune(asset_folder, tune_file(tune));
    return false;
}

void audio_bank_free(AudioBank *bank)
{
    for (int tune = 0; tune < TUNE_COUNT; tune++)
        Mix_FreeMusic(bank->tunes[tune]);
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++)
        Mix_FreeChunk(bank->ambience[loop]);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < SOUND_MAX_VARIANTS; variant++)
            Mix_FreeChunk(bank->effects[sound][variant]);
    }
}
