#include "platform/audio/desktop/bank.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

/* Frees the path. */
static void *finish_loading(void *loaded, char *path)
{
    if (!loaded)
        SDL_Log("Playing without %s: %s", path, SDL_GetError());
    free(path);
    return loaded;
}

static Recording load_recording(const AudioBank *bank, Phrase file, size_t channels)
{
    char *path = text_format("%s/%s", bank->asset_folder, file.text);
    Mix_Chunk *chunk = finish_loading(Mix_LoadWAV(path), path);
    Recording recording = {.was_sought = true};
    if (!chunk)
        return recording;
    const float *samples = (const void *)chunk->abuf;
    recording.count = chunk->alen / FRAME_BYTES * channels;
    recording.samples = NEW_ARRAY(Sint16, recording.count);
    for (size_t i = 0, step = STEREO / channels; i < recording.count; i++)
        recording.samples[i] = (Sint16)(samples[i * step] * SDL_MAX_SINT16);
    Mix_FreeChunk(chunk);
    return recording;
}

static Mix_Music *load_tune(const AudioBank *bank, Phrase file)
{
    char *path = text_format("%s/%s", bank->asset_folder, file.text);
    return finish_loading(Mix_LoadMUS(path), path);
}

bool audio_bank_load_next(AudioBank *bank)
{
    int loop = bank->steps_loaded++;
    if (loop < AMBIENCE_COUNT) {
        bank->ambience[loop] = load_recording(bank, ambience_file(loop), STEREO);
        return true;
    }
    for (int tune = 0; tune < TUNE_COUNT; tune++)
        bank->tunes[tune] = load_tune(bank, tune_file(tune));
    return false;
}

Recording audio_bank_effect(AudioBank *bank, SoundVariant sound)
{
    Recording *effect = &bank->effects[sound.sound][sound.variant];
    if (!effect->was_sought)
        *effect = load_recording(bank, sound_file(sound), MONO);
    return *effect;
}

void audio_bank_free(AudioBank *bank)
{
    for (int tune = 0; tune < TUNE_COUNT; tune++)
        Mix_FreeMusic(bank->tunes[tune]);
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++)
        free(bank->ambience[loop].samples);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < SOUND_MAX_VARIANTS; variant++)
            free(bank->effects[sound][variant].samples);
    }
}

Mix_Chunk effect_to_chunk(Recording effect)
{
    float *frames = NEW_ARRAY(float, STEREO *effect.count);
    for (size_t i = 0; i < effect.count; i++)
        frames[STEREO * i] = frames[STEREO * i + 1] = (float)effect.samples[i] / SDL_MAX_SINT16;
    return (Mix_Chunk){.abuf = (Uint8 *)frames,
                       .alen = (Uint32)(effect.count * FRAME_BYTES),
                       .volume = MIX_MAX_VOLUME};
}

size_t ambience_add(Recording loop, size_t first, float volume, float *samples, size_t count)
{
    float gain = volume / SDL_MAX_SINT16;
    while (count > 0 && loop.count > 0) {
        size_t stretch = MIN(count, loop.count - first);
        for (size_t i = 0; i < stretch; i++)
            samples[i] += gain * (float)loop.samples[first + i];
        samples += stretch;
        count -= stretch;
        first = (first + stretch) % loop.count;
    }
    return first;
}
