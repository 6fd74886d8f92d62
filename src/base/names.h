#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/text.h"

/* The words that stand for an enum's values in files and on the command line, in the enum's
 * order and ending with NULL. */
typedef const char *const *Names;

/* Returns the index of a word, in any letter case, or -1. */
int names_find(Names names, const char *word);

/* Returns the name that takes the fewest edits to reach from a word. */
const char *names_nearest(Names names, const char *word);

/* Lists the names as in "a, b or c". */
Phrase names_listed(Names names);

#endif
