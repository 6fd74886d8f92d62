#ifndef PLATFORM_AUDIO_MIXER_H
#define PLATFORM_AUDIO_MIXER_H

/* A mixer loads the files and plays what audio.c chooses. A desktop's is built on SDL_mixer, and a
 * browser's on its own sound. Volumes run from 0 to 1. */

#include "platform/audio/sounds.h"

typedef struct Mixer Mixer;

/* Never returns NULL and never waits. */
Mixer *mixer_open(const char *asset_folder, JobQueue *jobs);
void mixer_close(Mixer *mixer);

/* Call none of those below until this is true, which may be never. */
bool mixer_is_ready(const Mixer *mixer);

/* Returns 0 for a sound that cannot be played. */
int mixer_sound_ms(Mixer *mixer, SoundVariant sound);

/* The sound takes the place of any that the voice is playing. Pan runs from -1 to 1. */
void mixer_play(Mixer *mixer, int voice, SoundVariant sound, float volume, float pan);

void mixer_set_ambience_volume(Mixer *mixer, int ambience, float volume);

/* A tune loops. Start one only when none is playing, and one that is fading out still plays. */
void mixer_start_tune(Mixer *mixer, int tune, int fade_ms);
void mixer_stop_tune(Mixer *mixer, int fade_ms);
bool mixer_is_playing_tune(const Mixer *mixer);
void mixer_set_tune_volume(Mixer *mixer, float volume);

#endif
