#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <string.h>

#include "base/memory.h"

/* A growing array of Type. All zeros is an empty list. The macros take a pointer to the list
 * and evaluate their arguments more than once. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/* NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers. */
#define LIST_RESERVE(list, wanted)                                                                 \
    ((list)->items = list_grown((list)->items, &(list)->capacity, wanted, sizeof *(list)->items))

#define LIST_PUSH(list, ...)                                                                       \
    (LIST_RESERVE(list, (list)->count + 1), (list)->items[(list)->count] = (__VA_ARGS__),          \
     (void)(list)->count++)

/* The remaining items keep their order. */
#define LIST_REMOVE(list, index)                                                                   \
    ((list)->count--, (void)memmove((list)->items + (index), (list)->items + (index) + 1,          \
                                    (size_t)((list)->count - (index)) * sizeof *(list)->items))

#define LIST_SORT(list, compare)                                                                   \
    ((list)->count > 1                                                                             \
         ? qsort((list)->items, (size_t)(list)->count, sizeof *(list)->items, compare)             \
         : (void)0)
/* NOLINTEND(bugprone-sizeof-expression) */

/* Gives a list that was copied by assignment its own items. */
#define LIST_DETACH(list)                                                                          \
    ((list)->capacity = (list)->count,                                                             \
     (list)->items = memory_copy((list)->items, (size_t)(list)->count, sizeof *(list)->items))

#define LIST_FREE(list)                                                                            \
    (free((list)->items), (list)->items = NULL, (void)((list)->count = (list)->capacity = 0))

static inline void *list_grown(void *items, int *capacity, int wanted, size_t size)
{
    enum { SPARE = 8 };
    if (items && wanted <= *capacity)
        return items;
    *capacity = wanted + wanted / 2 + SPARE;
    return memory_resize(items, (size_t)*capacity, size);
}

#endif
