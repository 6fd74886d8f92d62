#ifndef PLATFORM_CHORD_H
#define PLATFORM_CHORD_H

/* A chord is a key or a button, with the modifiers that are held beside it. */

#include "base/text.h"
#include "platform/input.h"

enum { ALONE = 0, WITH_SHIFT = 1, WITH_CONTROL = 2, WITH_ALT = 4 };

typedef struct {
    Code code; /* With 0 there is no chord at all. */
    unsigned with;
} Chord;

static inline bool chord_equal(Chord a, Chord b)
{
    return a.code == b.code && a.with == b.with;
}

/* Returns the chord of this code and the modifiers that are now held. */
Chord chord_of(const Input *input, Code code);

/* A modifier cannot be bound, and nor can a key that has no name to be saved under. */
bool code_can_be_bound(Code code);

/* These return what is printed on the keys in the player's layout, or on a controller that has
 * shapes or else letters. The last part's label is valid only until the next call. */
Phrase chord_label(Chord chord, bool shapes);
const char *chord_last_label(Chord chord, bool shapes);
const char *chord_shift_label(Chord chord, bool shapes);

/* The settings file knows a chord by an id such as "Ctrl+Z" or "Shift+Pad X", which is the same in
 * every layout and language. */
Phrase chord_id(Chord chord);
bool chord_from_id(const char *id, Chord *chord);

#endif
