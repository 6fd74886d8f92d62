/* What Unix and Windows do alike, and a browser does not. */
#include "base/os.h"

bool os_data_has_arrived(const char *path)
{
    (void)path;
    return true;
}
