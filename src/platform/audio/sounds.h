#ifndef PLATFORM_AUDIO_SOUNDS_H
#define PLATFORM_AUDIO_SOUNDS_H

/* A sound's spec names its files, and says how much of the mix it may take. */

#include "base/text.h"
#include "platform/audio/audio.h"

enum { SOUND_MAX_VARIANTS = 4, SOUND_MAX_VOICES = 3 };

typedef enum {
    SOUND_ROLE_TEXTURE, /* It is one of many, and is dropped when its voices are busy. */
    SOUND_ROLE_SIGNAL,  /* It tells the player something, so it replaces its oldest voice. */
    SOUND_ROLE_FANFARE, /* It is a signal in a key of its own, so the music gives way. */
} SoundRole;

typedef struct {
    const char *name; /* The files are sounds/NAME_1.ogg and so on. */
    int variants;
    int voices;
    int gap_ms; /* At least this long passes between two starts. */
    SoundRole role;
} SoundSpec;

const SoundSpec *sound_spec(Sound sound);

typedef struct {
    Sound sound;
    int variant;
} SoundVariant;

enum { AMBIENCE_FOREST, AMBIENCE_RIVER, AMBIENCE_COUNT };

/* Every tune after the menu's is for matches. */
enum { MENU_TUNE, FIRST_MATCH_TUNE, TUNE_COUNT = 4 };

/* These are paths within the asset folder. */
Phrase sound_file(SoundVariant sound);
Phrase ambience_file(int ambience);
Phrase tune_file(int tune);

#endif
