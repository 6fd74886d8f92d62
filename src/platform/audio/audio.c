#include "platform/audio/audio.h"

#include <SDL.h>
#include <math.h>
#include <stdbool.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/audio/bank.h"
#include "platform/audio/limiter.h"

enum {
    SAMPLE_RATE = 44100,
    STEREO = 2,
    FRAME_BYTES = STEREO * sizeof(float),
    BUFFER_FRAMES = 1024,
    FIRST_AMBIENCE_CHANNEL = VOICE_COUNT,
    FOREVER = -1,
    MS_PER_SECOND = 1000,
    MUSIC_FADE_IN_MS = 600,
    MUSIC_FADE_OUT_MS = 900,
};

#define PAN_WIDTH 0.7F /* a sound in one ear only is unpleasant on headphones */
#define DUCK_DEPTH 0.85F
#define DUCK_IN_MS 200.0F
#define DUCK_OUT_MS 2000.0F
#define AMBIENCE_GLIDE_MS 1200.0F

typedef enum { PIECE_NOT_ASKED_FOR, PIECE_WAITING, PIECE_PLAYING } PieceState;

struct Audio {
    char *asset_folder;
    Job *loader; /* Until it is idle, the mixer and the bank are its alone. */
    bool device_open;
    AudioBank bank;
    PeakLimiter peaks; /* the mixing thread's alone */

    VoiceLimiter voices;
    int next_variant[SOUND_COUNT];
    float effects_volume;

    Music music;
    PieceState piece_state;
    int next_match_piece;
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

static int mixer_volume(float level)
{
    return (int)lroundf(level * MIX_MAX_VOLUME / MIXING_HEADROOM);
}

static bool is_ready(Audio *audio)
{
    return job_is_idle(audio->loader) && audio->device_open;
}

static void limit_peaks(void *peaks, Uint8 *stream, int bytes)
{
    peak_limiter_apply(peaks, (void *)stream, (size_t)bytes / FRAME_BYTES);
}

static bool open_device(Audio *audio)
{
    /* In floats the sum can pass full scale unharmed, for the peak limiter to bring back. */
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, STEREO, BUFFER_FRAMES, NULL, 0) != 0)
        return false;
    Mix_AllocateChannels(FIRST_AMBIENCE_CHANNEL + AMBIENCE_COUNT);
    Mix_SetPostMix(limit_peaks, &audio->peaks);
    return true;
}

static bool load_next(void *argument)
{
    Audio *audio = argument;
    if (!audio->device_open) {
        audio->device_open = open_device(audio);
        return audio->device_open;
    }
    if (audio_bank_load_next(&audio->bank, audio->asset_folder))
        return true;
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++) {
        Mix_Volume(FIRST_AMBIENCE_CHANNEL + loop, 0);
        Mix_PlayChannel(FIRST_AMBIENCE_CHANNEL + loop, audio->bank.ambience[loop], FOREVER);
    }
    return false;
}

Audio *audio_open(const char *asset_folder, JobQueue *jobs)
{
    Audio *audio = NEW(Audio);
    audio->asset_folder = text_copy(asset_folder);
    audio_set_volumes(audio, 1, 1);
    audio->loader = job_create(jobs, load_next, audio);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        job_wake(audio->loader);
    return audio;
}

void audio_close(Audio *audio)
{
    job_free(audio->loader);
    if (audio->device_open) {
        Mix_HaltMusic(); /* Freeing a piece would otherwise wait for its fade. */
        Mix_SetPostMix(NULL, NULL);
        audio_bank_free(&audio->bank);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (SDL_WasInit(SDL_INIT_AUDIO)) /* or the window would lose its events */
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio->asset_folder);
    free(audio);
}

static Uint8 side_level(float pan_away)
{
    return (Uint8)lroundf(UINT8_MAX * (1 - PAN_WIDTH * unit_clamp(pan_away)));
}

void audio_play(Audio *audio, Sound sound, float pan, float gain)
{
    int volume = mixer_volume(unit_clamp(gain) * audio->effects_volume);
    if (!is_ready(audio) || volume == 0)
        return;
    Mix_Chunk *chunk = audio->bank.effects[sound][audio->next_variant[sound]];
    if (!chunk)
        return;

    uint64_t now_ms = SDL_GetTicks64();
    uint64_t length_ms = (uint64_t)chunk->alen / FRAME_BYTES * MS_PER_SECOND / SAMPLE_RATE;
    int voice = voice_limiter_claim(&audio->voices, sound, now_ms, length_ms);
    if (voice == VOICE_NONE)
        return;

    Mix_HaltChannel(voice); /* first, because a channel that stops forgets its panning */
    Mix_SetPanning(voice, side_level(pan), side_level(-pan));
    Mix_Volume(voice, volume);
    Mix_PlayChannel(voice, chunk, 0);

    const SoundSpec *spec = sound_spec(sound);
    audio->next_variant[sound] = (audio->next_variant[sound] + 1) % spec->variants;
    if (spec->role == SOUND_ROLE_FANFARE)
        audio->duck_until_ms = now_ms + length_ms;
}

void audio_set_music(Audio *audio, Music music)
{
    if (audio->piece_state == PIECE_PLAYING) {
        if (music == audio->music)
            return;
        Mix_FadeOutMusic(MUSIC_FADE_OUT_MS);
    }
    audio->music = music;
    audio->piece_state = PIECE_WAITING;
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

static void start_piece(Audio *audio)
{
    Mix_Music *piece = audio->bank.menu_piece;
    if (audio->music == MUSIC_MATCH) {
        piece = audio->bank.match_pieces[audio->next_match_piece];
        audio->next_match_piece = (audio->next_match_piece + 1) % MATCH_PIECE_COUNT;
    }
    Mix_FadeInMusic(piece, FOREVER, MUSIC_FADE_IN_MS);
    audio->piece_state = PIECE_PLAYING;
}

static void update_music(Audio *audio, float elapsed_ms)
{
    if (audio->updated_ms < audio->duck_until_ms)
        audio->duck = move_towards(audio->duck, 1, elapsed_ms / DUCK_IN_MS);
    else
        audio->duck = move_towards(audio->duck, 0, elapsed_ms / DUCK_OUT_MS);
    Mix_VolumeMusic(mixer_volume(audio->music_volume * (1 - DUCK_DEPTH * audio->duck)));

    /* Starting a piece while another fades out would block until the fade is over. */
    if (audio->piece_state == PIECE_WAITING && !Mix_PlayingMusic())
        start_piece(audio);
}

static void update_ambience(Audio *audio, float elapsed_ms)
{
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++) {
        float *level = &audio->ambience_level[loop];
        *level = move_towards(*level, audio->ambience_wanted[loop], elapsed_ms / AMBIENCE_GLIDE_MS);
        Mix_Volume(FIRST_AMBIENCE_CHANNEL + loop, mixer_volume(*level * audio->effects_volume));
    }
}

void audio_update(Audio *audio)
{
    uint64_t now_ms = SDL_GetTicks64();
    float elapsed_ms = (float)(now_ms - audio->updated_ms);
    audio->updated_ms = now_ms;
    if (!is_ready(audio))
        return;
    update_music(audio, elapsed_ms);
    update_ambience(audio, elapsed_ms);
}
