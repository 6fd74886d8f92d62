/* The system's own random numbers. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include <stdlib.h>
#include <unistd.h>

#include "base/os.h"

void os_random_bytes(void *bytes, size_t size)
{
    if (getentropy(bytes, size) != 0)
        abort();
}
