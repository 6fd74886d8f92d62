#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

/* Input limits bound every allocation, so running out of memory ends the program here and
 * callers never see NULL. Release with free(). */
void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
void *memory_copy(const void *block, size_t count, size_t size);
_Noreturn void memory_exhausted(void);

#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed((size_t)(count), sizeof(Type)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
