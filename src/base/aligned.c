#include "base/aligned.h"

#include <stdint.h>

#include "base/memory.h"

/* Windows has no aligned_alloc. The byte before the block says how far back its memory begins. */
void *aligned_create(size_t size)
{
    unsigned char *memory = memory_zeroed(1, aligned_size(size) + CACHE_LINE);
    unsigned char *block = memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE;
    block[-1] = (unsigned char)(block - memory);
    return block;
}

void aligned_free(void *block)
{
    unsigned char *bytes = block;
    free(bytes - bytes[-1]);
}
