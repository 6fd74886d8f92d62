#ifndef STORE_VOICE_FILE_H
#define STORE_VOICE_FILE_H

/* Reads and writes who says a level's texts. */

#include "level/cast.h"
#include "store/node.h"

/* A missing value is CHARACTER_NONE, which is written as NULL. */
Character character_from_json(Node node);
json_t *character_to_json(Character character);

/* A briefing or an ending is a string, or an object that also has a speaker and a mood. The text
 * is for the caller to free, and is NULL if there is none. */
char *story_from_json(Node node, Voice *voice);
json_t *story_to_json(const char *text, Voice voice);

#endif
