#ifndef PLATFORM_AUDIO_DESKTOP_BANK_H
#define PLATFORM_AUDIO_DESKTOP_BANK_H

/* Every sound and tune, loaded from the asset folder. */

#include <SDL_mixer.h>
#include <stdbool.h>

#include "platform/audio/sounds.h"

typedef struct {
    Mix_Chunk *effects[SOUND_COUNT][SOUND_MAX_VARIANTS];
    Mix_Chunk *ambience[AMBIENCE_COUNT];
    Mix_Music *tunes[TUNE_COUNT];
    int steps_loaded;
} AudioBank;

/* Loads a little more into a bank that began as zeros, and returns whether more remains. The mixer
 * must be open. A file that does not load is logged and left NULL. */
bool audio_bank_load_next(AudioBank *bank, const char *asset_folder);
void audio_bank_free(AudioBank *bank);

#endif
