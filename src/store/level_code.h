#ifndef STORE_LEVEL_CODE_H
#define STORE_LEVEL_CODE_H

/* A level as one short line of text, to send in a message or a link. See docs/sharing.md. */

#include "level/level.h"

/* Returns the code for the caller to free, or NULL if the level would be too large to read back.
 * The level may be unfinished. */
char *level_to_code(const Level *level, Error *error);

/* Both look for the code anywhere in a text, such as a link or a quoted message. The first says
 * only whether one begins there. The second returns NULL on failure. */
bool text_holds_level_code(const char *text);
Level *unfinished_level_from_code(const char *text, Error *error);

#endif
