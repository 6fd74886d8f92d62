#ifndef STORE_RECORD_FILE_H
#define STORE_RECORD_FILE_H

/* The match record format, which docs/records.md describes. */

#include "match/record.h"
#include "store/node.h"

enum { RECORD_FORMAT = 1 };

/* Reads a match record, or a level as the record of a match yet to start. On failure returns
 * NULL, and error names the file, the place and the cause. */
Record *record_file_read(const char *path, bool *was_record, Error *error);

bool record_file_write(const char *path, const Record *record, Error *error);

/* NULL after a complaint. */
Record *record_from_json(const Node *root);
json_t *record_to_json(const Record *record);

#endif
