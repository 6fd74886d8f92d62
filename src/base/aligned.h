#ifndef BASE_ALIGNED_H
#define BASE_ALIGNED_H

/* These blocks of memory are made of whole cache lines, which are the quickest to copy. */

#include <string.h>

enum { CACHE_LINE = 64 };

/* The block is zeroed, and only aligned_free may release it. */
void *aligned_create(size_t size);
void aligned_free(void *block);

static inline size_t aligned_size(size_t size)
{
    return (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

/* Copies on to the end of the last line. Each pointer must start a line of such a block. */
static inline void aligned_copy(void *to, const void *from, size_t size)
{
    memcpy(to, from, aligned_size(size));
}

#endif
