#ifndef SCREENS_SAGA_MEETING_TALES_H
#define SCREENS_SAGA_MEETING_TALES_H

/* How the beekeeper tells each meeting, as one row each. Pass every text through tr_story. None
 * says what an option does to the run: meeting_words.h words that from the rule. */

#include "saga/meetings.h"

typedef enum {
    SKY_DAWN,
    SKY_DAY,
    SKY_DUSK,
    SKY_NIGHT,
    SKY_FOREST,
    SKY_STORM,
    SKY_FIRE,
    SKY_WINTER,
    SKY_COUNT,
} Sky;

typedef struct {
    const char *label, *sequel;
    const char *mishap; /* Only a gamble has this, which is told when it is lost. */
} OptionTale;

typedef struct {
    const char *title, *tale;
    Sky sky;
    OptionTale options[MEETING_OPTIONS];
} MeetingTale;

extern const MeetingTale *const MEETING_TALES[MEETING_COUNT];

#endif
