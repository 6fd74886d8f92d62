#ifndef PLATFORM_AUDIO_DESKTOP_BANK_H
#define PLATFORM_AUDIO_DESKTOP_BANK_H

/* Every sound and tune, loaded from the asset folder. */

#include <SDL_mixer.h>
#include <stdbool.h>

#include "platform/audio/sounds.h"

enum { STEREO = 2, FRAME_BYTES = STEREO * sizeof(float) };

/* An effect is kept as its file has it, in one channel of 16 bits. In the device's two channels of
 * floats, the effects would be a quarter of the game's memory. */
typedef struct {
    Sint16 *samples;
    size_t count;
} Recording;

typedef struct {
    Recording effects[SOUND_COUNT][SOUND_MAX_VARIANTS];
    Mix_Chunk *ambience[AMBIENCE_COUNT];
    Mix_Music *tunes[TUNE_COUNT];
    int steps_loaded;
} AudioBank;

/* Loads a little more into a bank that began as zeros, and returns whether more remains. The mixer
 * must be open. A file that does not load is logged and left empty. */
bool audio_bank_load_next(AudioBank *bank, const char *asset_folder);
void audio_bank_free(AudioBank *bank);

/* Returns a chunk that the device can play. Free its `abuf` once it has ended. */
Mix_Chunk recording_to_chunk(Recording recording);

#endif
