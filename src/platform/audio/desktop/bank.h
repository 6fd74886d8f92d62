#ifndef PLATFORM_AUDIO_DESKTOP_BANK_H
#define PLATFORM_AUDIO_DESKTOP_BANK_H

/* The sounds and tunes, loaded from the asset folder. The mixer must be open. A file that does not
 * load is logged and left empty. */

#include <SDL_mixer.h>
#include <stdbool.h>

#include "platform/audio/sounds.h"

enum { MONO = 1, STEREO = 2, FRAME_BYTES = STEREO * sizeof(float) };

/* A sound is kept as its file has it, in 16 bits, and an effect in one channel. In the device's two
 * channels of floats they would be half of the game's memory. */
typedef struct {
    Sint16 *samples;
    size_t count;
    bool was_sought;
} Recording;

/* Start with the folder, and zeros. */
typedef struct {
    const char *asset_folder;
    Recording effects[SOUND_COUNT][SOUND_MAX_VARIANTS];
    Recording ambience[AMBIENCE_COUNT];
    Mix_Music *tunes[TUNE_COUNT];
    int steps_loaded;
} AudioBank;

/* Loads a little more of the ambience and the tunes, and returns whether more remains. */
bool audio_bank_load_next(AudioBank *bank);

/* An effect is loaded when it is first wanted, as a match uses few of them and each is short. */
Recording audio_bank_effect(AudioBank *bank, SoundVariant sound);

void audio_bank_free(AudioBank *bank);

/* Returns a chunk that the device can play. Free its `abuf` once it has ended. */
Mix_Chunk effect_to_chunk(Recording effect);

/* Adds a loop to the device's samples, from one of its own on, and returns the next of those. */
size_t ambience_add(Recording loop, size_t first, float volume, float *samples, size_t count);

#endif
