#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_CONTEXT = 512 };

bool error_set(Error *error, const char *format, ...)
{
    if (error_is_set(error))
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    text_make_printable(error->message);
    return false;
}

bool error_prefix(Error *error, const char *context)
{
    /* A very long path loses its start, so that the cause still fits. */
    size_t length = strlen(context);
    size_t skipped = length > LONGEST_CONTEXT ? length - LONGEST_CONTEXT : 0;
    Error cause = *error;
    *error = (Error){0};
    return error_set(error, "%s%s: %s", skipped ? "..." : "", context + skipped, cause.message);
}
