#ifndef STORE_RECORD_FILE_H
#define STORE_RECORD_FILE_H

/* The match record format, which docs/records.md describes. */

#include "match/match.h"
#include "store/json_file.h"
#include "store/node.h"

enum { RECORD_FORMAT = 1 };

extern const SizeLimit RECORD_SIZE_LIMIT;
extern const char *const RECORD_LONG_LISTS[];

/* Reads a match record, or a level as the record of a match yet to start. On failure returns
 * NULL, and error names the file, the place and the cause. */
Record *record_file_read(const char *path, bool *was_record, Error *error);

/* Reads a file as record_file_read does, and plays it to its last tick, ready to go on. */
MatchRunner *match_file_open(const char *path, bool *was_record, Error *error);

/* Checks that a record can be written at a path, and would replace nothing but another record. */
bool record_file_may_write(const char *path, Error *error);

/* Replaces a file safely, and only with what record_file_read accepts. */
bool record_file_write(const char *path, const Record *record, Error *error);

/* Writes a record as record_file_write does, with a summary at the top of the file for lists of
 * matches to read. It releases `summary`. */
bool record_file_write_with(const char *path, const Record *record, json_t *summary, Error *error);

/* Returns NULL after a complaint. */
Record *record_from_json(const Node *root);

/* Takes over the summary, which may be NULL. */
json_t *record_to_json(const Record *record, json_t *summary);

#endif
