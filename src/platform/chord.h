#ifndef PLATFORM_CHORD_H
#define PLATFORM_CHORD_H

/* A key or a button, with what is held down beside it. */

#include "base/text.h"
#include "platform/input.h"

enum { ALONE = 0, WITH_SHIFT = 1, WITH_CONTROL = 2, WITH_ALT = 4 };

typedef struct {
    Code code; /* 0 for no chord at all. */
    unsigned with;
} Chord;

static inline bool chord_equal(Chord a, Chord b)
{
    return a.code == b.code && a.with == b.with;
}

/* The code with whatever is held now. */
Chord chord_of(const Input *input, Code code);

/* Not a modifier, and not a key that has no name to be saved under. */
bool code_can_be_bound(Code code);

/* What is printed on it in the player's layout, or on a controller that has shapes or letters.
 * Valid until the next call. */
const char *code_label(Code code, bool shapes);

/* The same for the part of a chord that is pressed last, and for all of it. */
const char *chord_last_label(Chord chord, bool shapes);
Phrase chord_label(Chord chord, bool shapes);

/* As the settings file has it, whatever the layout and language: "Ctrl+Z", "Shift+Pad X". */
Phrase chord_id(Chord chord);

bool chord_from_id(const char *id, Chord *chord);

#endif
