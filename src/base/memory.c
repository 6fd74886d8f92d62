#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

void memory_exhausted(void)
{
    fputs("vistulans: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

static void *checked(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size));
}

void *memory_copy(const void *block, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count ? memcpy(copy, block, count * size) : copy;
}
