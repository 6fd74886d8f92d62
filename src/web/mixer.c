/* The browser's mixer, which page/sound.js provides. */
#include "platform/audio/mixer.h"

#include "base/memory.h"
#include "web/page.h"

struct Mixer {
    Phrase folder;
};

static Phrase path_of(const Mixer *mixer, Phrase file)
{
    return phrase("%s/%s", mixer->folder.text, file.text);
}

Mixer *mixer_open(const char *asset_folder, JobQueue *jobs)
{
    (void)jobs;
    Mixer *mixer = NEW(Mixer);
    mixer->folder = phrase("%s", asset_folder);
    return mixer;
}

void mixer_close(Mixer *mixer)
{
    free(mixer);
}

bool mixer_is_ready(const Mixer *mixer)
{
    (void)mixer;
    return page_sound_is_ready();
}

int mixer_sound_ms(Mixer *mixer, SoundVariant sound)
{
    return (int)(1000 * page_sound_seconds(path_of(mixer, sound_file(sound)).text));
}

void mixer_play(Mixer *mixer, int voice, SoundVariant sound, float volume, float pan)
{
    page_play_sound(voice, path_of(mixer, sound_file(sound)).text, volume, pan);
}

void mixer_set_ambience_volume(Mixer *mixer, int ambience, float volume)
{
    page_set_loop_volume(path_of(mixer, ambience_file(ambience)).text, volume);
}

void mixer_start_tune(Mixer *mixer, int tune, int fade_ms)
{
    page_start_tune(path_of(mixer, tune_file(tune)).text, fade_ms);
}

void mixer_stop_tune(Mixer *mixer, int fade_ms)
{
    (void)mixer;
    page_stop_tune(fade_ms);
}

bool mixer_is_playing_tune(const Mixer *mixer)
{
    (void)mixer;
    return page_is_playing_tune();
}

void mixer_set_tune_volume(Mixer *mixer, float volume)
{
    (void)mixer;
    page_set_tune_volume(volume);
}
