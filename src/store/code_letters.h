#ifndef STORE_CODE_LETTERS_H
#define STORE_CODE_LETTERS_H

/* Spells bytes in letters and digits alone, which no chat program takes for markup. A code adds
 * their length and a checksum. docs/sharing.md describes the format. Private to this folder. */

#include "base/bytes.h"
#include "base/error.h"

/* Both append. The bytes that are read back may have a few zeros after them. */
void letters_spell(const Bytes *bytes, Bytes *text);
bool letters_read(const char *letters, Bytes *bytes);

/* Returns the code for the caller to free. */
char *code_spell(const Bytes *content);

/* Whether a code at least begins somewhere in a text. */
bool code_begins_in(const char *text);

/* Finds a code in a text, and reads its content, after which there may be a few zeros. The caller
 * frees the bytes even after a failure. */
bool code_read(const char *text, Bytes *content, Error *error);

/* Sets the error for a code that has been changed on its way, and returns false. */
bool code_is_damaged(Error *error);

#endif
