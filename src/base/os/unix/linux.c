/* All that is particular to Linux. The rest of this folder suits any Unix. */
#define _XOPEN_SOURCE 700

#include <limits.h>
#include <malloc.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/os.h"

int64_t os_resident_bytes(void)
{
    char line[LINE_MAX] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file)
        return 0;
    const char *second_field = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    return second_field ? strtoll(second_field, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

void os_return_free_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); /* The heaps of other threads could not be trimmed. */
    malloc_trim(0);
#endif
}

bool os_has_graphics_card(void)
{
    return os_file_exists("/dev/dri/renderD128") || os_file_exists("/dev/nvidiactl") ||
           os_file_exists("/dev/dxg");
}
