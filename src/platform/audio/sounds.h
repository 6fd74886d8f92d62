#ifndef PLATFORM_AUDIO_SOUNDS_H
#define PLATFORM_AUDIO_SOUNDS_H

/* What the mixer knows of each sound: its files, and how much room it may take. */

#include "base/text.h"
#include "platform/audio/audio.h"

enum { SOUND_MAX_VARIANTS = 4, SOUND_MAX_VOICES = 3 };

typedef enum {
    SOUND_ROLE_TEXTURE, /* one of many: dropped when its voices are busy */
    SOUND_ROLE_SIGNAL,  /* tells the player something: replaces its own oldest voice */
    SOUND_ROLE_FANFARE, /* a signal in a key of its own, so the music gives way to it */
} SoundRole;

typedef struct {
    const char *name; /* the files are sounds/NAME_1.ogg and so on */
    int variants;
    int voices;
    int gap_ms; /* the least time from one start to the next */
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
