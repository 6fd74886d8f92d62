#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/text.h"

/* Why something failed, in words for a person. Start with `Error error = {0}`. */
typedef struct {
    char message[1024];
} Error;

/* Records a failure unless one is already recorded, as the first is the cause of the rest.
 * The message is made safe to print. Returns false, for `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "context: " before the message. Returns false. */
bool error_prefix(Error *error, const char *context);

static inline bool error_is_set(const Error *error)
{
    return error->message[0] != '\0';
}

#endif
