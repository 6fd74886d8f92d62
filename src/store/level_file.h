#ifndef STORE_LEVEL_FILE_H
#define STORE_LEVEL_FILE_H

/* The level format, which docs/levels.md describes. */

#include "level/level.h"
#include "store/json_file.h"
#include "store/node.h"

enum { LEVEL_FORMAT = 1, MAX_SCHEMA_BYTES = 4096 };

extern const SizeLimit LEVEL_SIZE_LIMIT;

/* On failure returns NULL, and error names the file, the place and the cause. */
Level *level_file_read(const char *path, Error *error);

/* Tells a match record from a level, even when part of it is missing. */
bool json_is_record(const json_t *file);

/* Returns NULL after a complaint. */
Level *level_from_json(const Node *root);

/* The editor reads levels with these three, which allow any problem in level/validate.h except too
 * many edges. */
Level *unfinished_level_file_read(const char *path, Error *error);
Level *unfinished_level_parse(const char *text, size_t size, Error *error);
Level *unfinished_level_from_json(const Node *root);

/* Replaces a file safely. The level may be unfinished. */
bool level_file_write(const char *path, const Level *level, Error *error);

/* Leaves out what is at its default, but states every rule. */
json_t *level_to_json(const Level *level);

#endif
