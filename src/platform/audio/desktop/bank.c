#include "platform/audio/desktop/bank.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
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

static Recording load_recording(const char *asset_folder, Phrase file)
{
    Mix_Chunk *chunk = load_sound(asset_folder, file);
    if (!chunk)
        return (Recording){0};
    const float *frames = (const void *)chunk->abuf;
    size_t count = chunk->alen / FRAME_BYTES;
    Recording recording = {.samples = NEW_ARRAY(Sint16, count), .count = count};
    for (size_t i = 0; i < count; i++)
        recording.samples[i] = (Sint16)(frames[STEREO * i] * SDL_MAX_SINT16);
    Mix_FreeChunk(chunk);
    return recording;
}

Mix_Chunk recording_to_chunk(Recording recording)
{
    float *frames = NEW_ARRAY(float, STEREO *recording.count);
    for (size_t i = 0; i < recording.count; i++)
        frames[STEREO * i] = frames[STEREO * i + 1] = (float)recording.samples[i] / SDL_MAX_SINT16;
    return (Mix_Chunk){.abuf = (Uint8 *)frames,
                       .alen = (Uint32)(recording.count * FRAME_BYTES),
                       .volume = MIX_MAX_VOLUME};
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
            bank->effects[step][variant] = load_recording(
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
            free(bank->effects[sound][variant].samples);
    }
}
