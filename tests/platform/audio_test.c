#include <SDL.h>
#include <math.h>

#include "base/memory.h"
#include "base/os.h"
#include "platform/audio/desktop/bank.h"
#include "platform/audio/limiter.h"
#include "support/support.h"

enum { LONG_MS = 60000, POLL_MS = 5, MOST_POLLS = 6000 };

TEST(a_sound_waits_out_its_gap)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        VoiceLimiter limiter = {0};
        uint64_t gap = (uint64_t)sound_spec(sound)->gap_ms;
        assert_int_not_equal(voice_limiter_claim(&limiter, sound, 0, 1), VOICE_NONE);
        assert_int_equal(voice_limiter_claim(&limiter, sound, gap - 1, 1), VOICE_NONE);
        assert_int_not_equal(voice_limiter_claim(&limiter, sound, gap, 1), VOICE_NONE);
    }
}

TEST(a_texture_is_dropped_until_a_voice_ends)
{
    VoiceLimiter limiter = {0};
    int started = 0;
    for (uint64_t now = 0; now < LONG_MS; now += 10)
        started += voice_limiter_claim(&limiter, SOUND_CLASH, now, LONG_MS) != VOICE_NONE;
    assert_int_equal(started, sound_spec(SOUND_CLASH)->voices);
    assert_int_not_equal(voice_limiter_claim(&limiter, SOUND_CLASH, LONG_MS, 1), VOICE_NONE);
}

TEST(a_signal_replaces_its_oldest_voice)
{
    VoiceLimiter limiter = {0};
    int first = voice_limiter_claim(&limiter, SOUND_CAPTURE, 0, LONG_MS);
    int second = voice_limiter_claim(&limiter, SOUND_CAPTURE, 1000, LONG_MS);
    assert_int_not_equal(first, second);
    assert_int_equal(voice_limiter_claim(&limiter, SOUND_CAPTURE, 2000, LONG_MS), first);
    assert_int_equal(voice_limiter_claim(&limiter, SOUND_CAPTURE, 3000, LONG_MS), second);
}

TEST(no_sound_takes_the_voice_of_another)
{
    VoiceLimiter limiter = {0};
    bool taken[VOICE_COUNT] = {0};
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const SoundSpec *spec = sound_spec(sound);
        assert_in_range(spec->voices, 1, SOUND_MAX_VOICES);
        for (int start = 0; start < spec->voices; start++) {
            int voice = voice_limiter_claim(&limiter, sound, (uint64_t)start * 5000, LONG_MS);
            assert_in_range(voice, 0, VOICE_COUNT - 1);
            assert_false(taken[voice]);
            taken[voice] = true;
        }
    }
}

TEST(peaks_are_held_down_and_the_rest_brought_back_to_its_level)
{
    PeakLimiter limiter = {0};
    float samples[] = {0.25F, -0.125F, 1, -2, 0.25F, 0};
    peak_limiter_apply(&limiter, samples, 3);
    assert_true(samples[0] == 0.5F && samples[1] == -0.25F);
    assert_float_equal(samples[2], PEAK_CEILING / 2, 1e-6);
    assert_float_equal(samples[3], -PEAK_CEILING, 1e-6);
    assert_true(samples[4] < 0.125F);

    float frame[2] = {0};
    for (int count = 0; count < 44100; count++) {
        frame[0] = 0.25F;
        peak_limiter_apply(&limiter, frame, 1);
    }
    assert_true(frame[0] == 0.5F);
}

static int count_files(const char *folder)
{
    PathList paths = os_list_folder(folder, ".ogg");
    int count = paths.count;
    os_free_paths(&paths);
    return count;
}

TEST(every_file_loads_and_none_is_unused)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    assert_int_equal(Mix_OpenAudio(44100, AUDIO_F32SYS, 2, 1024), 0);
    AudioBank bank = {.asset_folder = DATA_FOLDER};
    while (audio_bank_load_next(&bank))
        continue;

    int sound_files = AMBIENCE_COUNT;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        assert_in_range(sound_spec(sound)->variants, 1, SOUND_MAX_VARIANTS);
        for (int variant = 0; variant < sound_spec(sound)->variants; variant++, sound_files++)
            assert_non_null(
                audio_bank_effect(&bank, (SoundVariant){.sound = sound, .variant = variant})
                    .samples);
    }
    for (int loop = 0; loop < AMBIENCE_COUNT; loop++)
        assert_non_null(bank.ambience[loop].samples);
    for (int tune = 0; tune < TUNE_COUNT; tune++)
        assert_non_null(bank.tunes[tune]);
    assert_int_equal(count_files(DATA_FOLDER "/sounds"), sound_files);
    assert_int_equal(count_files(DATA_FOLDER "/music"), TUNE_COUNT);

    audio_bank_free(&bank);
    Mix_CloseAudio();
    SDL_Quit();
}

TEST(an_effect_is_played_as_its_file_has_it)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    assert_int_equal(Mix_OpenAudioDevice(44100, AUDIO_F32SYS, STEREO, 1024, NULL, 0), 0);
    AudioBank bank = {.asset_folder = DATA_FOLDER};
    Mix_Chunk played =
        effect_to_chunk(audio_bank_effect(&bank, (SoundVariant){.sound = SOUND_CLICK}));
    Mix_Chunk *file = Mix_LoadWAV(DATA_FOLDER "/sounds/click_1.ogg");
    assert_int_equal(played.alen, file->alen);
    const float *heard = (const void *)played.abuf;
    const float *written = (const void *)file->abuf;
    for (size_t i = 0; i < file->alen / sizeof(float); i++)
        assert_true(fabsf(heard[i] - written[i]) < 2.0F / SDL_MAX_SINT16);
    free(played.abuf);
    Mix_FreeChunk(file);
    audio_bank_free(&bank);
    Mix_CloseAudio();
    SDL_Quit();
}

TEST(the_ambience_is_added_to_the_mix_and_loops)
{
    Sint16 wave[] = {SDL_MAX_SINT16, 0, -SDL_MAX_SINT16, 0};
    Recording loop = {.samples = wave, .count = COUNT_OF(wave)};
    float mix[] = {1, 1, 1, 1, 1, 1, 1};
    const float expected[] = {0.5F, 1, 1.5F, 1, 0.5F, 1, 1.5F};
    assert_int_equal(ambience_add(loop, 2, 0.5F, mix, COUNT_OF(mix)), 1);
    for (int i = 0; i < COUNT_OF(mix); i++)
        assert_float_equal(mix[i], expected[i], 1e-6);
}

static void update_until(Audio *audio, Mix_Fading fading)
{
    for (int poll = 0; !Mix_PlayingMusic() || Mix_FadingMusic() != fading; poll++) {
        assert_true(poll < MOST_POLLS);
        SDL_Delay(POLL_MS);
        audio_update(audio);
    }
}

TEST(the_mixer_plays_what_it_is_asked_to)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    Audio *audio = audio_open(DATA_FOLDER, test_jobs());
    audio_set_music(audio, MUSIC_MENU);
    update_until(audio, MIX_NO_FADING);
    audio_set_music(audio, MUSIC_MENU);
    assert_int_equal(Mix_FadingMusic(), MIX_NO_FADING);

    audio_set_volumes(audio, 0.5F, 0);
    audio_update(audio);
    assert_int_equal(Mix_VolumeMusic(-1), MIX_MAX_VOLUME / 4);
    audio_play(audio, SOUND_TRIBE_OUT, 0, 1);
    assert_int_equal(Mix_Playing(-1), 0);

    audio_set_volumes(audio, 1, 1);
    audio_play(audio, SOUND_TRIBE_OUT, 0, 1);
    assert_int_equal(Mix_Playing(-1), 1);

    audio_set_music(audio, MUSIC_MATCH);
    assert_int_equal(Mix_FadingMusic(), MIX_FADING_OUT);
    update_until(audio, MIX_NO_FADING);
    audio_close(audio);
    assert_int_equal(SDL_WasInit(0), 0);
}

static void call_everything(Audio *audio)
{
    assert_non_null(audio);
    audio_set_music(audio, MUSIC_MENU);
    audio_update(audio);
    audio_set_music(audio, MUSIC_MATCH);
    audio_set_ambience(audio, 2, NAN);
    audio_set_volumes(audio, -1, 1);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        audio_play(audio, sound, -3, 1);
    audio_update(audio);
    audio_close(audio);
}

TEST(with_no_driver_or_no_device_every_call_is_harmless)
{
    /* The disk driver starts, but cannot open a folder as its output. */
    SDL_setenv("SDL_DISKAUDIOFILE", DATA_FOLDER, true);
    const char *const drivers[] = {"missing", "disk"};
    for (int driver = 0; driver < COUNT_OF(drivers); driver++) {
        SDL_setenv("SDL_AUDIODRIVER", drivers[driver], true);
        assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
        call_everything(audio_open(DATA_FOLDER, test_jobs()));
        assert_int_equal(SDL_WasInit(0), SDL_INIT_EVENTS);
        SDL_Quit();
    }
}

static void count_message(void *count, int category, SDL_LogPriority priority, const char *message)
{
    (void)category;
    (void)priority;
    *(int *)count += SDL_strstr(message, "/nowhere/") != NULL;
}

TEST(each_missing_file_is_named_once_and_done_without)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    int named = 0;
    SDL_LogSetOutputFunction(count_message, &named);
    Audio *audio = audio_open(DATA_FOLDER "/nowhere", test_jobs());
    /* The volume reaches the mixer only once loading is over. */
    audio_set_volumes(audio, 0.25F, 1);
    for (int poll = 0; Mix_VolumeMusic(-1) != MIX_MAX_VOLUME / 8; poll++) {
        assert_true(poll < MOST_POLLS);
        SDL_Delay(POLL_MS);
        audio_update(audio);
    }
    audio_play(audio, SOUND_CLICK, 0, 1);
    call_everything(audio);
    SDL_LogSetOutputFunction(NULL, NULL);
    assert_int_equal(named, SOUND_COUNT + AMBIENCE_COUNT + TUNE_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_waits_out_its_gap),
        cmocka_unit_test(a_texture_is_dropped_until_a_voice_ends),
        cmocka_unit_test(a_signal_replaces_its_oldest_voice),
        cmocka_unit_test(no_sound_takes_the_voice_of_another),
        cmocka_unit_test(peaks_are_held_down_and_the_rest_brought_back_to_its_level),
        cmocka_unit_test(every_file_loads_and_none_is_unused),
        cmocka_unit_test(an_effect_is_played_as_its_file_has_it),
        cmocka_unit_test(the_ambience_is_added_to_the_mix_and_loops),
        cmocka_unit_test(the_mixer_plays_what_it_is_asked_to),
        cmocka_unit_test(with_no_driver_or_no_device_every_call_is_harmless),
        cmocka_unit_test(each_missing_file_is_named_once_and_done_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
