#ifndef STORE_JSON_FILE_H
#define STORE_JSON_FILE_H

/* Reads and writes JSON files. Only json_file_write puts the path in its error. Those who call the
 * others add it, to their own complaints as well. */

#include "base/os/files.h"
#include "store/json_parse.h"

/* The most that one kind of file may hold. */
typedef struct {
    int mebibytes;
    const char *kind; /* Messages call the file this, as in "a level". */
} SizeLimit;

bool size_limit_check(SizeLimit limit, size_t size, Error *error);

/* Reads a whole file and ends it with a zero, which is not counted. Free it even on failure. */
bool bytes_read(const char *path, SizeLimit limit, Bytes *bytes, Error *error);

/* Does the same with standard input. */
bool bytes_read_input(SizeLimit limit, Bytes *bytes, Error *error);

/* Returns NULL on failure. */
json_t *json_file_read(const char *path, SizeLimit limit, Error *error);

/* Returns an object of those members with these keys that lie within the first few kilobytes of a
 * file. It is empty if the file cannot be read. */
json_t *json_file_peek(const char *path, Names keys);

/* Returns text for the caller to free, and releases `value`. The text is laid out for people and
 * for diffs: each small object, such as a vertex or an order, has one line. */
char *json_tidy(json_t *value);

/* Does what json_tidy does, but on a single line with no ending, for programs to read. */
char *json_line(json_t *value);

/* Does what json_tidy does, but with no space outside its strings. */
char *json_dense(json_t *value);

/* Replaces a file safely with tidy text, unless that would be too large to read back.
 * Releases `value`. */
bool json_file_write(const char *path, json_t *value, SizeLimit limit, Error *error);

#endif
