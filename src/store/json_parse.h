#ifndef STORE_JSON_PARSE_H
#define STORE_JSON_PARSE_H

/* Turns text into JSON values, in bounded memory and with messages for the person who wrote it. */

#include <jansson.h>

#include "base/error.h"
#include "base/names.h"

/* Skips a byte-order mark and refuses repeated keys. A number that is exactly whole becomes an
 * integer, however it is written. Returns NULL on failure. */
json_t *json_parse(const char *text, size_t size, Error *error);

/* A list that stays as text, to be parsed one item at a time. A parsed order takes fifteen times
 * the memory of its text, and there can be millions. */
typedef struct {
    const json_t *stand_in; /* The empty array that takes its place among the parsed values. */
    const char *text, *end; /* The whole text, which must outlive this. */
    const char *opening;    /* Its opening bracket. */
    const char *next;       /* How far it has been read. */
} LongList;

/* Does what json_parse does, but leaves one list unparsed: the first member of the top object that
 * has one of these keys or, if `keys` is NULL, the list that the whole text should be. */
json_t *json_parse_but_list(const char *text, size_t size, Names keys, LongList *list,
                            Error *error);

/* Parses the next item, for the caller to release. Returns NULL at the end and on failure. */
json_t *long_list_next(LongList *list, Error *error);

/* Parses only the member of the top object that has this key. The text may be cut short anywhere
 * after it. Returns NULL if there is no such member. */
json_t *json_parse_member(const char *text, size_t size, const char *key);

#endif
