#ifndef SCREENS_SAGA_MEETING_WORDS_H
#define SCREENS_SAGA_MEETING_WORDS_H

/* Words what a meeting does to a run, in the player's language. All of it comes from the rules. */

#include "base/text.h"
#include "gfx/colour.h"
#include "saga/meetings.h"

const char *meeting_title(Meeting meeting);

/* Says what can be had there. */
Phrase meeting_hint(Meeting meeting);

/* One thing that is gained or lost. Its sign is a keepsake, or else an icon. */
typedef struct {
    Phrase text;
    bool welcome;
    Keepsake keepsake;
    const char *icon;
    Colour tint;
} Change;

enum { MOST_CHANGES = 7 + MOST_WARES };

typedef struct {
    Change items[MOST_CHANGES];
    int count;
} Changes;

/* The terms are one part of the bargain, which names their keepsakes. Costs come first. */
Changes changes_of(Terms terms, const Bargain *bargain);

/* It must not be LACKS_NOTHING. */
const char *words_for_lack(Lack lack);

#endif
