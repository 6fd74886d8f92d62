#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "base/list.h"

typedef LIST(char) Bytes;

/* Adds bytes to the end, and after them a zero that is not counted. */
static inline void bytes_append(Bytes *bytes, const void *more, size_t size)
{
    LIST_RESERVE(bytes, bytes->count + (int)size + 1);
    memcpy(bytes->items + bytes->count, more, size);
    bytes->count += (int)size;
    bytes->items[bytes->count] = '\0';
}

#endif
