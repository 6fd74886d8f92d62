/* The system's own random numbers. */
#include <stdlib.h>
#include <windows.h>

#include <ntsecapi.h>

#include "base/os.h"

void os_random_bytes(void *bytes, size_t size)
{
    if (!RtlGenRandom(bytes, (ULONG)size))
        abort();
}
