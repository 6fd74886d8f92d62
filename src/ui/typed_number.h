#ifndef UI_TYPED_NUMBER_H
#define UI_TYPED_NUMBER_H

/* These read numbers and times as people write them. A text is understood whole and exactly, or it
 * is refused: nothing is rounded, clamped or guessed. */

#include <stdint.h>

#include "base/text.h"

/* A value is a whole count of parts: of thousandths, say, or of the ticks in a second. */
typedef struct {
    int64_t least, most;
    int parts;    /* This many parts make 1. It must divide 1,000. */
    bool is_time; /* The unit is the second, and "3:07" is also understood. */
} NumberRule;

#define ANY_WHOLE_NUMBER ((NumberRule){.least = INT64_MIN, .most = INT64_MAX, .parts = 1})

/* This is room for any number with its separators, as a field's limit. */
enum { MAX_NUMBER_BYTES = 64 };

/* Writes a value in the player's language, so that typed_number_read gives it back. */
Phrase typed_number_write(int64_t value, NumberRule rule);

/* Sets `value` and returns no text, or else returns the reason for refusing, translated. */
Phrase typed_number_read(const char *text, NumberRule rule, int64_t *value);

#endif
