/* The mixer of a desktop, on SDL_mixer. */
#include "platform/audio/mixer.h"

#include <SDL.h>
#include <math.h>

#include "base/memory.h"
#include "platform/audio/desktop/bank.h"
#include "platform/audio/limiter.h"

enum {
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 1024,
    FOREVER = -1,
    MS_PER_SECOND = 1000,
};

struct Mixer {
    char *asset_folder;
    Job *loader; /* Until it is idle, the device and the bank are its own. */
    bool device_open;
    AudioBank bank;
    Mix_Chunk voices[VOICE_COUNT]; /* Each is playing, or has ended since the last began. */
    SDL_atomic_t ambience_volumes[AMBIENCE_COUNT];

    /* Only the mixing thread touches these. */
    size_t next_samples[AMBIENCE_COUNT];
    PeakLimiter peaks;
};

static int sdl_volume(float level)
{
    return (int)lroundf(level * MIX_MAX_VOLUME / MIXING_HEADROOM);
}

static void finish_mix(void *argument, Uint8 *stream, int bytes)
{
    Mixer *mixer = argument;
    float *samples = (void *)stream;
    size_t frames = (size_t)bytes / FRAME_BYTES;
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++) {
        float volume = (float)SDL_AtomicGet(&mixer->ambience_volumes[loop]) / MIX_MAX_VOLUME;
        if (volume > 0)
            mixer->next_samples[loop] =
                ambience_add(mixer->bank.ambience[loop], mixer->next_samples[loop], volume, samples,
                             STEREO * frames);
    }
    peak_limiter_apply(&mixer->peaks, samples, frames);
}

static bool open_device(void)
{
    /* In floats the sum can pass full scale unharmed, for the peak limiter to bring back. */
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, STEREO, BUFFER_FRAMES, NULL, 0) != 0)
        return false;
    Mix_AllocateChannels(VOICE_COUNT);
    return true;
}

static bool load_next(Mixer *mixer)
{
    if (!mixer->device_open) {
        mixer->device_open = open_device();
        return mixer->device_open;
    }
    if (audio_bank_load_next(&mixer->bank))
        return true;
    Mix_SetPostMix(finish_mix, mixer);
    return false;
}

static bool take_loading_step(void *mixer)
{
    bool more = load_next(mixer);
    /* SDL keeps an error message for each thread, and frees only those of its own threads. */
    SDL_TLSCleanup();
    return more;
}

Mixer *mixer_open(const char *asset_folder, JobQueue *jobs)
{
    Mixer *mixer = NEW(Mixer);
    mixer->bank.asset_folder = mixer->asset_folder = text_copy(asset_folder);
    mixer->loader = job_create(jobs, take_loading_step, mixer);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        job_wake(mixer->loader);
    return mixer;
}

static void free_ended_voices(Mixer *mixer)
{
    for (int voice = 0; voice < VOICE_COUNT; voice++) {
        if (!Mix_Playing(voice)) {
            free(mixer->voices[voice].abuf);
            mixer->voices[voice] = (Mix_Chunk){0};
        }
    }
}

void mixer_close(Mixer *mixer)
{
    job_free(mixer->loader);
    if (mixer->device_open) {
        Mix_HaltMusic(); /* Freeing a tune would otherwise wait for its fade. */
        Mix_SetPostMix(NULL, NULL);
        Mix_HaltChannel(-1);
        free_ended_voices(mixer);
        audio_bank_free(&mixer->bank);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (SDL_WasInit(SDL_INIT_AUDIO)) /* The window would otherwise lose its events. */
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(mixer->asset_folder);
    free(mixer);
}

bool mixer_is_ready(const Mixer *mixer)
{
    return job_is_idle(mixer->loader) && mixer->device_open;
}

int mixer_sound_ms(Mixer *mixer, SoundVariant sound)
{
    return (int)(audio_bank_effect(&mixer->bank, sound).count * MS_PER_SECOND / SAMPLE_RATE);
}

static Uint8 side_level(float pan_away)
{
    return (Uint8)lroundf(UINT8_MAX * (1 - fmaxf(pan_away, 0)));
}

void mixer_play(Mixer *mixer, int voice, SoundVariant sound, float volume, float pan)
{
    Mix_HaltChannel(voice); /* This comes first, as a channel that stops forgets its panning. */
    free_ended_voices(mixer);
    mixer->voices[voice] = effect_to_chunk(audio_bank_effect(&mixer->bank, sound));
    Mix_SetPanning(voice, side_level(pan), side_level(-pan));
    Mix_Volume(voice, sdl_volume(volume));
    Mix_PlayChannel(voice, &mixer->voices[voice], 0);
}

void mixer_set_ambience_volume(Mixer *mixer, int ambience, float volume)
{
    SDL_AtomicSet(&mixer->ambience_volumes[ambience], sdl_volume(volume));
}

void mixer_start_tune(Mixer *mixer, int tune, int fade_ms)
{
    Mix_FadeInMusic(mixer->bank.tunes[tune], FOREVER, fade_ms);
}

void mixer_stop_tune(Mixer *mixer, int fade_ms)
{
    (void)mixer;
    Mix_FadeOutMusic(fade_ms);
}

bool mixer_is_playing_tune(const Mixer *mixer)
{
    (void)mixer;
    return Mix_PlayingMusic();
}

void mixer_set_tune_volume(Mixer *mixer, float volume)
{
    (void)mixer;
    Mix_VolumeMusic(sdl_volume(volume));
}
