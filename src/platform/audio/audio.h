#ifndef PLATFORM_AUDIO_AUDIO_H
#define PLATFORM_AUDIO_AUDIO_H

/* An Audio plays effects, music and ambience. Call all of its functions from one thread. */

#include "base/jobs.h"

typedef struct Audio Audio;

typedef enum {
    SOUND_CLICK,
    SOUND_HOVER,
    SOUND_PAGE,
    SOUND_SELECT,
    SOUND_SEND,
    SOUND_SUPPLY,
    SOUND_REFUSE,
    SOUND_REINFORCE,
    SOUND_CLASH,
    SOUND_SIEGE,
    SOUND_ONSLAUGHT, /* A host charges. */
    SOUND_CAPTURE,
    SOUND_LOSS,
    SOUND_UPGRADE,
    SOUND_AIM,
    SOUND_THUNDER,
    SOUND_RUMBLE,
    SOUND_SPINDLE,
    SOUND_ALARM, /* A vertex is about to fall. */
    SOUND_TRIBE_OUT,
    SOUND_OMEN, /* The storm is announced. */
    SOUND_PAUSE,
    SOUND_RESUME,
    SOUND_VICTORY,
    SOUND_DEFEAT,
    SOUND_PALISADE, /* Walls are assaulted. */
    SOUND_VOLLEY,   /* A tower shoots. */
    SOUND_ANVIL,
    SOUND_FLOOD,
    SOUND_EBB,
    SOUND_BOAT,
    SOUND_LESHY,
    SOUND_RUSALKA,
    SOUND_DRAGON_ROAR,
    SOUND_DRAGON_RAID,
    SOUND_DRAGON_DEATH,
    SOUND_GUST,
    SOUND_ICE,
    SOUND_MESSAGE,
    SOUND_HORN, /* Reinforcements arrive. */
    SOUND_ROAD_OPEN,
    SOUND_ROAD_SHUT,
    SOUND_OBJECTIVE,  /* An objective is met. */
    SOUND_STAR,       /* A star is earned. */
    SOUND_INVOCATION, /* A great spell is announced. */
    SOUND_SHOUT,
    SOUND_STROKE,
    SOUND_THORNS,
    SOUND_DIGGING,
    SOUND_TUG,
    SOUND_GRAIN,
    SOUND_BLAST,
    SOUND_FUNNEL,
    SOUND_GLAZE,
    SOUND_BLIZZARD,
    SOUND_FLAMES,
    SOUND_HAMMER,
    SOUND_BLAZE,
    SOUND_COUNT
} Sound;

typedef enum { MUSIC_MENU, MUSIC_MATCH } Music;

/* Never returns NULL and never waits: after the first update, the device opens and the files load
 * in the background. With no sound device every call below does nothing. asset_folder holds sounds/
 * and music/. */
Audio *audio_open(const char *asset_folder, JobQueue *jobs);
void audio_close(Audio *audio);

/* Pan runs from -1 (left) to 1 (right) and gain from 0 to 1. Call it for every event: sounds that
 * come too fast or too many at once are dropped, and important ones always find a voice. */
void audio_play(Audio *audio, Sound sound, float pan, float gain);

/* Fades over to the music, or does nothing if it is already playing. Each start of MUSIC_MATCH
 * moves on to the next of the match pieces. */
void audio_set_music(Audio *audio, Music music);

/* Sets the levels, from 0 to 1, that the two loops glide towards. It may be called every frame. */
void audio_set_ambience(Audio *audio, float forest, float river);

/* Sets the player's volumes, from 0 to 1. Ambience follows the effects. Both start at 1. */
void audio_set_volumes(Audio *audio, float music, float effects);

/* Call once a frame: it starts the music and moves the fades on. */
void audio_update(Audio *audio);

#endif
