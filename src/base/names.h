#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/text.h"

/* The words that stand for an enum's values in files and on the command line, in the enum's
 * order and ending with NULL. */
typedef const char *const *Names;

/* The index of word in any letter case, or -1. */
int names_find(Names names, const char *word);

/* The name that takes the fewest edits to reach from word. */
const char *names_nearest(Names names, const char *word);

/* "a, b or c" */
Phrase names_listed(Names names);

#endif
