#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These evaluate their arguments more than once. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) ((value) < (low) ? (low) : MIN(value, high))

/* This gives -1, 0 or 1, as qsort wants. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Reads a text such as "-12", "12.0" or "1.2e3" with no rounding. Returns false, and leaves the
 * value alone, unless all of the text is a number that is exactly whole and fits in 64 bits. */
bool number_read_whole(const char *text, size_t length, int64_t *value);

#endif
