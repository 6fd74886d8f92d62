#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stdint.h>

#include "base/list.h"

/* A priority queue that gives its smallest key first. Callers pack a priority into the high
 * bits and an index into the low ones, which also makes ties fall the same way everywhere.
 * All zeros is an empty heap; release it with LIST_FREE. */
typedef LIST(uint64_t) Heap;

static inline void heap_push(Heap *heap, uint64_t key)
{
    LIST_RESERVE(heap, heap->count + 1);
    int at = heap->count++;
    for (; at > 0 && heap->items[(at - 1) / 2] > key; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = key;
}

/* The heap must not be empty. */
static inline uint64_t heap_pop(Heap *heap)
{
    uint64_t *keys = heap->items;
    uint64_t smallest = keys[0];
    int count = --heap->count;
    uint64_t last = keys[count];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += keys[child + 1] < keys[child];
        if (last <= keys[child])
            break;
        keys[at] = keys[child];
        at = child;
    }
    keys[at] = last;
    return smallest;
}

#endif
