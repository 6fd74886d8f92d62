#include "platform/audio/audio.h"

#include <SDL.h>
#include <math.h>
#include <stdbool.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/audio/limiter.h"
#include "platform/audio/mixer.h"

enum { MUSIC_FADE_IN_MS = 600, MUSIC_FADE_OUT_MS = 900 };

#define LEAST_AUDIBLE 0.004F
#define PAN_WIDTH 0.7F /* a sound in one ear only is unpleasant on headphones */
#define DUCK_DEPTH 0.85F
#define DUCK_IN_MS 200.0F
#define DUCK_OUT_MS 2000.0F
#define AMBIENCE_GLIDE_MS 1200.0F

typedef enum { TUNE_NOT_ASKED_FOR, TUNE_WAITING, TUNE_PLAYING } TuneState;

struct Audio {
    char *asset_folder;
    JobQueue *jobs;
    Mixer *mixer; /* The first update opens it. */

    VoiceLimiter voices;
    int next_variant[SOUND_COUNT];
    float effects_volume;

    Music music;
    TuneState tune_state;
    int match_tunes_started;
    float music_volume;
    float duck; /* how far, from 0 to 1, the music has given way to a fanfare */
    uint64_t duck_until_ms;

    float ambience_wanted[AMBIENCE_COUNT];
    float ambience_level[AMBIENCE_COUNT];
    uint64_t updated_ms;
};

static float unit_clamp(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static float move_towards(float value, float goal, float step)
{
    return fminf(fmaxf(goal, value - step), value + step);
}

Audio *audio_open(const char *asset_folder, JobQueue *jobs)
{
    Audio *audio = NEW(Audio);
    audio->asset_folder = text_copy(asset_folder);
    audio->jobs = jobs;
    audio_set_volumes(audio, 1, 1);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio->mixer)
        mixer_close(audio->mixer);
    free(audio->asset_folder);
    free(audio);
}

static bool is_ready(const Audio *audio)
{
    return audio->mixer && mixer_is_ready(audio->mixer);
}

void audio_play(Audio *audio, Sound sound, float pan, float gain)
{
    float volume = unit_clamp(gain) * audio->effects_volume;
    if (!is_ready(audio) || volume < LEAST_AUDIBLE)
        return;
    SoundVariant chosen = {.sound = sound, .variant = audio->next_variant[sound]};
    uint64_t length_ms = (uint64_t)mixer_sound_ms(audio->mixer, chosen);
    if (length_ms == 0)
        return;

    uint64_t now_ms = SDL_GetTicks64();
    int voice = voice_limiter_claim(&audio->voices, sound, now_ms, length_ms);
    if (voice == VOICE_NONE)
        return;
    mixer_play(audio->mixer, voice, chosen, volume, PAN_WIDTH * fminf(fmaxf(pan, -1), 1));

    const SoundSpec *spec = sound_spec(sound);
    audio->next_variant[sound] = (audio->next_variant[sound] + 1) % spec->variants;
    if (spec->role == SOUND_ROLE_FANFARE)
        audio->duck_until_ms = now_ms + length_ms;
}

void audio_set_music(Audio *audio, Music music)
{
    if (audio->tune_state == TUNE_PLAYING) {
        if (music == audio->music)
            return;
        mixer_stop_tune(audio->mixer, MUSIC_FADE_OUT_MS);
    }
    audio->music = music;
    audio->tune_state = TUNE_WAITING;
}

void audio_set_ambience(Audio *audio, float forest, float river)
{
    audio->ambience_wanted[AMBIENCE_FOREST] = unit_clamp(forest);
    audio->ambience_wanted[AMBIENCE_RIVER] = unit_clamp(river);
}

void audio_set_volumes(Audio *audio, float music, float effects)
{
    audio->music_volume = unit_clamp(music);
    audio->effects_volume = unit_clamp(effects);
}

static void start_tune(Audio *audio)
{
    int tune = MENU_TUNE;
    if (audio->music == MUSIC_MATCH)
        tune = FIRST_MATCH_TUNE + audio->match_tunes_started++ % (TUNE_COUNT - FIRST_MATCH_TUNE);
    mixer_start_tune(audio->mixer, tune, MUSIC_FADE_IN_MS);
    audio->tune_state = TUNE_PLAYING;
}

static void update_music(Audio *audio, float elapsed_ms)
{
    if (audio->updated_ms < audio->duck_until_ms)
        audio->duck = move_towards(audio->duck, 1, elapsed_ms / DUCK_IN_MS);
    else
        audio->duck = move_towards(audio->duck, 0, elapsed_ms / DUCK_OUT_MS);
    mixer_set_tune_volume(audio->mixer, audio->music_volume * (1 - DUCK_DEPTH * audio->duck));

    if (audio->tune_state == TUNE_WAITING && !mixer_is_playing_tune(audio->mixer))
        start_tune(audio);
}

static void update_ambience(Audio *audio, float elapsed_ms)
{
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++) {
        float *level = &audio->ambience_level[loop];
        *level = move_towards(*level, audio->ambience_wanted[loop], elapsed_ms / AMBIENCE_GLIDE_MS);
        mixer_set_ambience_volume(audio->mixer, loop, *level * audio->effects_volume);
    }
}

void audio_update(Audio *audio)
{
    uint64_t now_ms = SDL_GetTicks64();
    float elapsed_ms = (float)(now_ms - audio->updated_ms);
    audio->updated_ms = now_ms;
    if (!audio->mixer)
        audio->mixer = mixer_open(audio->asset_folder, audio->jobs);
    if (!is_ready(audio))
        return;
    update_music(audio, elapsed_ms);
    update_ambience(audio, elapsed_ms);
}
