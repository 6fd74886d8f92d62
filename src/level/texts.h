#ifndef LEVEL_TEXTS_H
#define LEVEL_TEXTS_H

/* Every text of a level that players read. */

#include <limits.h>

#include "level/level.h"

/* Only the size of a level's file limits its title. */
enum { MAX_TITLE_BYTES = INT_MAX };

enum { NO_INDEX = -1 };

typedef struct {
    char **text;
    int most_bytes;
    const char *list; /* The key of the file's list that it is in, or NULL. */
    int index;        /* Its item's place in that list, or NO_INDEX if the key holds only one. */
    const char *key;
} LevelText;

typedef LIST(LevelText) LevelTexts;

/* Lists those that the level has. The caller frees the list, which points into the level. */
LevelTexts level_texts(Level *level);

/* Puts a level's words into the player's language, so that an author goes on from what they have
 * read. Returns the same level. */
Level *level_translated(Level *level);

#endif
