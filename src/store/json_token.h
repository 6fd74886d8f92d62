#ifndef STORE_JSON_TOKEN_H
#define STORE_JSON_TOKEN_H

/* Splits any bytes, valid JSON or not, into tokens. Jansson does the parsing. Tokens tell what it
 * cannot: how much memory a text will take, how a number was written, and why a text is wrong.
 * Private to this folder. */

#include <stdbool.h>

/* A token is one of {}[]:, or a text in quotes, or a word, which is any other run up to a space.
 * After the last token comes an empty one. */
typedef struct {
    const char *start, *end;
} JsonToken;

/* Returns the first token that starts at or after `from`. */
JsonToken json_token_at(const char *from, const char *end);

/* Whether the token starts with one of these characters. */
bool json_token_starts(JsonToken token, const char *characters);

#endif
